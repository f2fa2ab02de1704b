// The codes inside documents. Those of errors are in errors.ts.
import * as z from "zod";

/** The compiler knows the codes, and the schema takes any: a later release may have stored one that this one lacks. */
export const codeSchema = <Code extends string>() => z.string() as z.ZodType as z.ZodType<Code, string>;

/** Why a green run or a diff is only PASS_WITH_WARNINGS. */
export type WarningCode =
  | "coverage-unchecked"
  | "expected-failure"
  | "focused"
  | "forced-exit"
  | "ignored-rejection"
  | "no-negative-path"
  | "no-tests-declared"
  | "open-handle"
  | "not-broken"
  | "not-run"
  | "partial"
  | "passed-on-retry"
  | "replayed"
  | "skipped"
  | "snapshots-written"
  | "stale-build"
  | "todo"
  | "tree-changed"
  | "unjudged-test"
  | "weakening"
  // From a runner adapter of your own, such as `mocha/pending`.
  | `${string}/${string}`;

/** Why a run or a diff is BLOCKED. */
export type BlockerCode =
  | "base-does-not-run"
  | "incomplete"
  | "missing-artifact"
  | "missing-runner"
  | "missing-target"
  | "no-base"
  | "no-tests"
  | "nothing-executed"
  | "reachability-unknown"
  | "refused"
  | "target-not-run"
  | "timeout"
  | "ui"
  | "uncovered-requirement"
  | "unmerged"
  | "unsupported-runner";

/** Why a receipt is no evidence of a green run. */
export type RejectionCode =
  | "artifact-changed"
  | "artifact-outside"
  | "artifact-unhashed"
  | "bad-signature"
  | "conflict"
  | "edited"
  | "empty-command"
  | "exit"
  | "failures"
  | "missing-provenance"
  | "not-green"
  | "nothing-executed"
  | "partial"
  | "placeholder"
  | "stale"
  | "unsigned";

/** What a proof says of its own making. */
export type ProofNoteCode = "fresh-processes" | "no-fast-loop" | "stale-build" | "unparsable";

/** Why a rewritten test was not accepted. */
export type ObjectionCode =
  | "bad-edit"
  | "catches-less"
  | "catches-nothing-new"
  | "does-not-run"
  | "fails"
  | "fails-precheck"
  | "finding-remains"
  | "flaky"
  | "manual-only-value"
  | "new-finding"
  | "not-exported"
  | "not-proven"
  | "other-file-changed"
  | "runs-on-import"
  | "still-proves-nothing"
  | "suspected-bug"
  | "test-dropped"
  | "test-skipped"
  | "unreadable";
