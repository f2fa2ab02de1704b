import { adviseMethods, type AdviseMethods, type AdviseOptions } from "./steps/advise.js";
import { auditMethods, type AuditMethods, type AuditOptions } from "./steps/audit.js";
import { checkMethods, type CheckMethods } from "./steps/check.js";
import { hookMethods, type HookMethods } from "./steps/hook.js";
import { proveMethods, type ProveMethods } from "./steps/prove.js";
import { reviewMethods, type ReviewMethods } from "./steps/review.js";
import { rewriteMethods, type RewriteMethods } from "./steps/rewrite.js";
import { runMethods, type RunMethods, type RunOptions } from "./steps/run.js";

/** The project, and any adapters that replace the defaults. */
export type TruegreenOptions = RunOptions & AuditOptions & AdviseOptions;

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
