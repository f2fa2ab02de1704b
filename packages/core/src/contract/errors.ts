import type { BlockerCode } from "./codes.js";

/** Later releases may add codes. Treat one that you do not know as "could not judge". */
export type ErrorCode =
  // The input cannot be used.
  | "bad-config"
  | "bad-event"
  | "bad-feature"
  | "bad-key"
  | "bad-manifest"
  | "bad-option"
  | "no-model"
  // There is nothing to judge, or too much.
  | "missing-path"
  | "no-source"
  | "not-a-test"
  | "too-large"
  // A step needs a run, and the run was blocked.
  | BlockerCode
  // A change cannot be measured.
  | "git-failed"
  | "no-repository"
  | "unknown-ref"
  // A stored document cannot be used.
  | "damaged-document"
  | "edited"
  | "missing-document"
  | "newer-document"
  | "stale-proof"
  // The parts do not make a whole.
  | "advisories-disagree"
  | "foreign-shard"
  | "invalid-advisory"
  | "missing-shard"
  | "no-advisory"
  | "repeated-shard"
  // `syncFinalize` leaves the task as it is.
  | "not-flash"
  | "not-promoted"
  // The step was stopped, or broke.
  | "aborted"
  | "bundled"
  | "does-not-run"
  | "internal"
  | "io"
  | "model-unavailable";

/** Why a step could not judge. Red tests, timeouts and silent models are outcomes, not errors. */
export interface TruegreenError {
  /** For programs to branch on. */
  readonly code: ErrorCode;
  readonly message: string;
  /** What to do next. */
  readonly hint: string;
}
