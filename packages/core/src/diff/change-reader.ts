import type { Port } from "../contract/port.js";
import type { ChangedFile } from "./diff.js";

export type Version = "old" | "new";

/** Both versions of a changed file. A text is absent where the file is, or where it is binary or too large. */
export interface ChangedText extends Pick<ChangedFile, "file" | "kind" | "side"> {
  /** Its path in the base. */
  from: string;
  before?: string;
  after?: string;
}

export interface AssertionOutline {
  line: number;
  endLine: number;
  /** The code of the asserted value. */
  subject: string;
  /** The matcher and its arguments. */
  check: string;
  /** 3 for an exact value, 2 for part of one or a bound, 1 for mere existence. */
  strength: 1 | 2 | 3;
}

/** One `it` or `test` call, as far as a comparison of two versions needs it. */
export interface TestOutline {
  file: string;
  name: string;
  suites: string[];
  line: number;
  endLine: number;
  /** A test that is expected to fail guards no more than a skipped one, and counts as such. */
  mode: "run" | "skip" | "only" | "todo";
  /** Its code without layout or comments. In an old test, whatever was renamed has its new name. */
  body: string;
  /** The numbers and texts in it, and in the table that it runs over. */
  literals: string[];
  /** The production functions that it calls. */
  calls: string[];
  assertions: AssertionOutline[];
  /** What it uses that the other version of the code lacks. */
  missing: { imports: string[]; members: string[] };
}

/** Puts `text` in place of a stretch of a file's new version. Offsets leave out a byte order mark. */
export interface TextEdit {
  file: string;
  start: number;
  end: number;
  text: string;
}

/** A statement that the change adds, alters or removes, as the edit that undoes it. */
export interface Part extends TextEdit {
  line: number;
  /** A removed declaration or import. It comes back with any other part, which may need it. */
  isSupport?: boolean;
}

/** A function in which the change adds or alters expressions. Code that only moved is not among them. */
export interface ChangedFunction {
  file: string;
  /** Absent for code outside every named function. */
  name?: string;
  line: number;
  isNew: boolean;
  expressions: { start: number; end: number; line: number }[];
}

/** New production code that may be right only for a test. Running the tests with `edit` made shows whether it is. */
export interface Suspect {
  /** It asks if it is under test, equals anything, compares with one input, counts calls, or has a constant branch. */
  kind: "asks" | "equals" | "input" | "counts" | "branch";
  line: number;
  code: string;
  /** Takes the special case away. */
  edit: TextEdit;
  /** For `asks`, the name that it reads. For `input`, the value that it compares with. For `branch`, a text that its test must hold. */
  value?: string | number;
  /** The other values of the list or table that `value` stands in. */
  siblings?: (string | number)[];
  /** It is a branch of its own that answers with a constant. */
  answersByHeart?: boolean;
}

export interface Comparison {
  /** The tests of a file, by its path in that version. Undefined where it cannot be parsed. */
  outline(version: Version, file: string): TestOutline[] | undefined;
  /** The files that a file of the new version imports or names, directly or not. */
  reach(file: string): ReadonlySet<string>;
  parts(): Part[];
  functions(): ChangedFunction[];
  suspects(): Suspect[];
  /**
   * The texts that let one version's tests load on other code: tests that follow what moved or was renamed, and
   * modules with a stand-in for each missing export. `code` holds the changed files' texts, or null for none.
   */
  bridge(tests: Version, code: Readonly<Record<string, string | null>>): Record<string, string>;
}

/** The name of every stand-in for a missing export, and a word in the error that a call of one throws. */
export const MISSING_EXPORT = "truegreen_missing_export";

/** Compares two versions of a project's source. It never executes project code. */
export interface ChangeReader extends Port {
  /** `files` are those of the new version, which lies at `root`. */
  compare(change: {
    root: string;
    files: readonly string[];
    changes: readonly ChangedText[];
  }): Promise<Comparison>;
}
