import { adviseMethods, type AdviseMethods, type AdviseOptions } from "./steps/advise.js";
import { auditMethods, type AuditMethods, type AuditOptions } from "./steps/audit.js";
import { checkMethods, type CheckMethods } from "./steps/check.js";
import { hookMethods, type HookMethods, type HookOptions } from "./steps/hook.js";
import { proveMethods, type ProveMethods, type ProveOptions } from "./steps/prove.js";
import { reviewMethods, type ReviewMethods, type ReviewOptions } from "./steps/review.js";
import { rewriteMethods, type RewriteMethods, type RewriteOptions } from "./steps/rewrite.js";
import { runMethods, type RunMethods, type RunOptions } from "./steps/run.js";

/** The project, and any adapters that replace the defaults. */
export type TruegreenOptions = RunOptions &
  AuditOptions &
  ProveOptions &
  ReviewOptions &
  RewriteOptions &
  AdviseOptions &
  HookOptions;

export type Truegreen = CheckMethods &
  RunMethods &
  AuditMethods &
  ProveMethods &
  ReviewMethods &
  RewriteMethods &
  AdviseMethods &
  HookMethods;

/** Wires the default adapters. Nothing is read or loaded until a method is called. */
export const createTruegreen = (options: TruegreenOptions = {}): Truegreen => ({
  ...checkMethods(options),
  ...runMethods(options),
  ...auditMethods(options),
  ...proveMethods(options),
  ...reviewMethods(options),
  ...rewriteMethods(options),
  ...adviseMethods(options),
  ...hookMethods(options),
});
