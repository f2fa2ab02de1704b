import type { Audit } from "../../audit/audit.js";
import type { Stretch } from "../../project/paths.js";
import type { Proof } from "../../proof/proof.js";
import type { Receipt } from "../../run/receipt.js";
import type { SubjectFacts } from "../subject.js";

/** What advice was asked about. */
export interface AdviceScope {
  /** For the heading. */
  readonly target: string;
  readonly isWhole: boolean;
  readonly projectFiles: readonly string[];
  /** All of the project's tests. */
  readonly testFiles: readonly string[];
  /** The source files in scope, tests and production alike. */
  readonly files: readonly string[];
  readonly since?: {
    readonly commit: string;
    readonly changedLines: Readonly<Record<string, readonly Stretch[]>>;
  };
}

/** The facts that every lens reads. The receipt and the audit are absent where the code in scope has no tests. */
export interface AdviceFacts {
  readonly scope: AdviceScope;
  readonly tests: readonly string[];
  readonly subjects: SubjectFacts;
  readonly receipt?: Receipt | undefined;
  readonly audit?: Audit | undefined;
  readonly proof?: Proof | undefined;
}

/** Whether a change touches these lines. With no change in question, everything counts as touched. */
export const isTouched = (
  { since }: AdviceScope,
  file: string,
  { line, endLine = line }: { line: number; endLine?: number },
): boolean =>
  !since || (since.changedLines[file]?.some(([first, last]) => first <= endLine && line <= last) ?? false);
