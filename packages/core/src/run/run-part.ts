import type { Failure, Receipt } from "./receipt.js";
import { triage } from "./triage.js";

/** The part of a receipt that each stage of a run adds to. */
export type RunPart = Pick<
  Receipt,
  "commands" | "runners" | "tests" | "failures" | "blockers" | "warnings"
> & {
  ran: string[];
  leftOut: string[];
};

export const combine = (...parts: readonly Partial<RunPart>[]): RunPart => ({
  commands: parts.flatMap((part) => part.commands ?? []),
  runners: parts.flatMap((part) => part.runners ?? []),
  tests: parts.flatMap((part) => part.tests ?? []),
  failures: parts.flatMap((part) => part.failures ?? []),
  blockers: parts.flatMap((part) => part.blockers ?? []),
  warnings: parts.flatMap((part) => part.warnings ?? []),
  ran: parts.flatMap((part) => part.ran ?? []),
  leftOut: parts.flatMap((part) => part.leftOut ?? []),
});

export const failureOf = (of: Failure["of"], message: string, file?: string): Failure => ({
  of,
  file,
  message,
  ...triage({ of, message }),
});
