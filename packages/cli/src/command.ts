import type { Operation, Outcome, Status, Truegreen, TruegreenError } from "@truegreen/sdk";
import type { Option } from "commander";
import type { Terminal } from "./terminal/terminal.js";

export type ExitCode = 0 | 1 | 2;

export function exitCodeOf(status: Status, isStrict = false): ExitCode {
  if (status === "BLOCKED") return 2;
  return status === "FAIL" || (status === "PASS_WITH_WARNINGS" && isStrict) ? 1 : 0;
}

/** The flags that every command takes. */
export interface SharedFlags {
  cwd?: string;
  format: string;
  output?: string;
  outDir?: string;
  cache: boolean;
  since?: string;
  timeout?: number;
  strict?: boolean;
  config?: string;
}

export interface Invocation<Flags> {
  truegreen: Truegreen;
  /** The project's absolute path. */
  root: string;
  paths: string[];
  /** A flag's path as the SDK takes it. Like `paths`, it may be from the project or from the caller's folder. */
  locate: (file: string | undefined) => string | undefined;
  /** What follows `--`. */
  passthrough: string[];
  flags: Flags & SharedFlags;
  /** Ctrl-C and the progress display, to hand to the SDK. */
  operation: Required<Operation>;
  /** Prints a step's document in the chosen format, or its error, and gives the exit code. */
  present: <Document extends { kind: string }>(
    outcome: Outcome<Document>,
    view: View<Document>,
  ) => Promise<ExitCode>;
  /** Prints an error and gives its exit code. */
  fail: (error: TruegreenError) => ExitCode;
}

export interface View<Document> {
  pretty: (document: Document, terminal: Terminal) => string | Promise<string>;
  exitCode: (document: Document) => ExitCode;
  /** Formats that need more than the document. */
  formats?: Record<string, (document: Document) => Outcome<string>>;
}

/** A command's module is loaded for `--help`, so it imports its terminal report lazily and the SDK as types only. */
export interface CommandDefinition<Flags = never> {
  /** The name and arguments, as commander reads them: `audit [paths...]`. */
  usage: string;
  description: string;
  /** The formats that it has beside `pretty`, `json` and `yaml`. */
  formats?: readonly string[];
  options?: () => Option[];
  /** Whether the words after `--` are a test command. Otherwise they are arguments like any other. */
  takesCommand?: boolean;
  /** The shared flags that mean nothing to it. One set of flags may serve a whole script, so each is only remarked on. */
  unusedFlags?: readonly (keyof SharedFlags)[];
  execute(invocation: Invocation<Flags>): Promise<ExitCode>;
}
