import type { Receipt, TestResult } from "../run/receipt.js";
import type { ChangedText, Comparison, TestOutline } from "./change-reader.js";
import type { Diff, DiffFinding } from "./diff.js";
import type { TestMatching } from "./match-tests.js";
import { declarationFinder, Replay, type Replayer } from "./replay.js";

/** A finding before it has an id. Its `key` says what it is about, in words that hold when lines move. */
export type DraftFinding = Omit<DiffFinding, "id" | "accepted"> & { key: string };

export interface Judgement {
  findings: DraftFinding[];
  warnings: Diff["warnings"];
  blockers: Diff["blockers"];
}

export const joinJudgements = (parts: readonly Partial<Judgement>[]): Judgement => ({
  findings: parts.flatMap(({ findings = [] }) => findings),
  warnings: parts.flatMap(({ warnings = [] }) => warnings),
  blockers: parts.flatMap(({ blockers = [] }) => blockers),
});

/** What is known of a change before anything is replayed, and the means to find out more. */
export interface ChangeFacts {
  changes: readonly ChangedText[];
  comparison: Comparison;
  /** Of the test files that changed, or whose helpers or snapshots did. */
  matching: TestMatching;
  /** Those files, by their new paths. */
  touchedFiles: readonly string[];
  /** A lockfile or a file outside the project changed, and no replay can undo that. */
  hasNewSurroundings: boolean;
  /** The new tests on the new code. */
  run: Pick<Receipt, "tests" | "failures">;
  /** The new text of a file that serves the tests; empty for any other. */
  testText: (file: string) => string;
  replay: Replayer;
}

export interface ChangeEvidence extends ChangeFacts {
  now: Replay;
  oldDeclaration: (test: TestResult) => TestOutline | undefined;
  newDeclaration: (test: TestResult) => TestOutline | undefined;
}

export const evidenceOf = (facts: ChangeFacts): ChangeEvidence => ({
  ...facts,
  now: new Replay(facts.run),
  oldDeclaration: declarationFinder(facts.matching.old),
  newDeclaration: declarationFinder(facts.matching.now),
});

export const changesCode = ({ changes }: Pick<ChangeFacts, "changes">): boolean =>
  changes.some(({ side }) => side === "code");
