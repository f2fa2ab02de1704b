/** From the most to the least pressing. */
export const GROUPS = [
  "failure",
  "P0",
  "P1",
  "P2",
  "weakening",
  "gap",
  "witness",
  "skipped",
  "lead",
  "inconclusive",
  "uncovered",
  "accepted",
] as const;
export type Group = (typeof GROUPS)[number];

/** One thing that any step has to say about a place in the project. */
export interface Remark {
  group: Group;
  /** A rule's name, or a like word for what is not a finding. */
  rule: string;
  /** Absent where it is about the whole run. */
  file?: string;
  /** Absent where it is about the whole file. */
  line?: number;
  endLine?: number;
  /** For a finding of `diff`: its line in the file as it was, where the file as it is has none. */
  baseLine?: number;
  /** True for a finding of `diff`. */
  isOfChange?: boolean;
  message: string;
  /** Good news has a short form, so that it does not bury the bad. */
  inOneLine?: string;
  /** True where running the code showed it, and not only reading. */
  isProven?: boolean;
  tests?: string[];
  /** Labelled sentences, such as Why and Fix. */
  points?: [label: string, text: string][];
  /** Two texts side by side: a change to the code, or the expected and the actual value. */
  diff?: { caption: string; removed: string; added: string; file?: string; line?: number; column?: number };
  /** Of a failure: where it was thrown, and what its test printed. */
  stack?: string[];
  output?: string;
  /** Shown where the source cannot be. */
  evidence?: string;
}

export type Tone = "good" | "warn" | "bad" | "idle";

/** One part of a stacked bar. */
export interface Segment {
  label: string;
  count: number;
  tone: Tone;
}
