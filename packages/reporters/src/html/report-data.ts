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

export interface ReportFile {
  path: string;
  isTest: boolean;
  /** Its effectiveness; without an audit, the share of its tests that are proven or that passed. */
  score?: { percent: number; label: string; tone: Tone };
  segments: Segment[];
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
  remarks: Remark[];
  shape?: Shape;
  tables: Table[];
  /** The head and tail of what the tests printed. */
  output?: string;
}
