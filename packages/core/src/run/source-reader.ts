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
  /** It starts processes or lists folders, and so may depend on a file of a kind that it never names. */
  searches?: boolean;
}

/** Reads source for the run step: what a change can affect. */
export interface SourceReader extends Port {
  open(project: { root: string; files: readonly string[] }): Promise<{
    importsOf(file: string): Imports;
    /** The source file behind a path from a manifest, which may name its compiled form. */
    sourceOf(path: string): string | undefined;
  }>;
}
