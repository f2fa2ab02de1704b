import type { ChangedFile } from "@truegreen/core/diff";
import type { Remark, Segment, Tone } from "../remarks/remark.js";

/** One step's result at a glance. */
export interface Card {
  step: string;
  status: string;
  tone: Tone;
  figure: string;
  caption: string;
  segments: Segment[];
}

/** A remark with the number that links to it, counted from 1. */
export type ReportFinding = Remark & { id: number };

export interface ReportFile {
  path: string;
  /** For a test file: the worst that any step says of it. */
  score?: { text: string; tone: Tone };
  segments: Segment[];
  change?: Omit<ChangedFile, "file">;
  /** Redacted. */
  source?: string;
  /** Why there is no source. */
  withheld?: string;
}

export interface Shape {
  /** Absent where there are too few tests to tell. */
  name?: string;
  /** From the top of the pyramid down. */
  layers: { name: string; time?: string; segments: Segment[] }[];
  problems: { message: string; remedy: string }[];
}

export interface Table {
  title: string;
  columns: string[];
  rows: string[][];
}

/** All that the page's script is given. It shows this, and judges nothing. */
export interface ReportData {
  project: string;
  status: string;
  tone: Tone;
  headline: string;
  facts: string[];
  /** What limits the result, such as a run of only part of the suite. */
  cautions: string[];
  cards: Card[];
  /** Worst first. */
  files: ReportFile[];
  findings: ReportFinding[];
  shape?: Shape;
  tables: Table[];
  /** The head and tail of what the tests printed. */
  output?: string;
}
