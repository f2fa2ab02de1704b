export { bundleSchema, receiptSchema } from "./receipt.js";
export type {
  Blocker,
  Bundle,
  Command,
  Counts,
  Failure,
  FeatureProof,
  Note,
  Receipt,
  Scope,
  TestResult,
  Weakening,
} from "./receipt.js";
export {
  runnerEventSchema,
  type RunnerError,
  type RunnerEvent,
  type Session,
  type TestRunner,
} from "./runner.js";
export { detectRunner } from "./detect-runner.js";
