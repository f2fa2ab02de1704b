import type { DocumentKind } from "@truegreen/reporters";
import type { Operation, Outcome, Status, Truegreen, TruegreenError } from "@truegreen/sdk";
import type { Option } from "commander";

export type ExitCode = 0 | 1 | 2;

export function exitCodeOf(status: Status, isStrict = false): ExitCode {
  if (status === "BLOCKED") return 2;
  return status === "FAIL" || (status === "PASS_WITH_WARNINGS" && isStrict) ? 1 : 0;
}

/** The flags that every command takes, and those that only say how much a report shows. */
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
  plugin?: boolean;
  all?: boolean;
  leads?: boolean;
}

export interface Invocation<Flags> {
  truegreen: Truegreen;
  /** The paths, the flags that are fields of the step's request, Ctrl-C and the progress display. */
  request: Omit<Flags, "paths"> &
    Pick<SharedFlags, "since" | "timeout"> & { paths: string[] } & Required<Operation>;
  /** A flag's path as the SDK takes it. Like a path among the arguments, it may be from the project or from the caller's folder. */
  locate: (file: string | undefined) => string | undefined;
  /** What follows `--`, if anything does. */
  command: string[] | undefined;
  flags: SharedFlags;
  /** Prints a step's document in the chosen format, or its error, and gives the exit code. */
  present: <Document extends { kind: string }>(
    outcome: Outcome<Document>,
    exitCode: (document: Document) => ExitCode,
  ) => Promise<ExitCode>;
  /** Prints an error and gives its exit code. */
  fail: (error: TruegreenError) => ExitCode;
}

/** A command's module is loaded for `--help`, so it imports the SDK as types only. */
export interface CommandDefinition<Flags = never> {
  /** The name and arguments, as commander reads them: `audit [paths...]`. */
  usage: string;
  description: string;
  /** The kinds of document that it prints, which decide its formats. */
  prints: readonly DocumentKind[];
  options?: () => Option[];
  /** Whether the words after `--` are a test command. Otherwise they are arguments like any other. */
  takesCommand?: boolean;
  /** Whether an agent chooses its steps. An agent can also edit the plugin, so none is loaded without --plugin. */
  servesAgent?: boolean;
  /** The shared flags that mean nothing to it. One set of flags may serve a whole script, so each is only remarked on. */
  unusedFlags?: readonly (keyof SharedFlags)[];
  execute(invocation: Invocation<Flags>): Promise<ExitCode>;
}
