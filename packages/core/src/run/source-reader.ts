import type { Port } from "../contract/port.js";

/** What one file loads. */
export interface Imports {
  /** The project's files that it imports, requires or mocks. */
  files: string[];
  /** The project's files whose paths it holds as text. */
  mentioned: string[];
  /** It imports something that no reading can name. */
  loadsUnknown: boolean;
  /** It starts processes or finds files by path, and so may depend on any file. */
  usesPaths: boolean;
}

export interface TestOutline {
  name: string;
  suites: string[];
  line: number;
  mode: "run" | "skip" | "only" | "todo";
  /** The test's code without layout or comments, by which a renamed or moved test is known. */
  body: string;
  assertions: {
    line: number;
    /** The code of the asserted value. */
    subject: string;
    /** The matcher and its arguments. */
    check: string;
    /** 3 for an exact value, 2 for part of one or a bound, 1 for mere existence. */
    strength: 1 | 2 | 3;
  }[];
}

/** Reads source for the run step: what a change can affect, and whether it weakened a test. */
export interface SourceReader extends Port {
  open(project: { root: string; files: readonly string[] }): Promise<{
    importsOf(file: string): Imports;
    /** The source file behind a path from a manifest, which may name its compiled form. */
    sourceOf(path: string): string | undefined;
    /** The tests in one version of a file; undefined where it cannot be parsed. */
    outline(file: string, text: string): TestOutline[] | undefined;
  }>;
}
