export { bundleSchema, receiptSchema } from "./receipt.js";
export type {
  Blocker,
  Bundle,
  Command,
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
  type ProvingRunner,
  type RunnerError,
  type RunnerEvent,
  type Session,
  type TestRunner,
} from "./runner.js";
export { detectRunner } from "./detect-runner.js";
export { checkSchema, checkStatus, type Check } from "./check.js";
export { parseReceiptText, parseStatus, receiptText } from "./receipt-text.js";
export type { Imports, SourceReader, TestOutline } from "./source-reader.js";
export { countTests, isGreen, runStatus } from "./status.js";
export { triage } from "./triage.js";
export { validateReceipt, type ReceiptClaim } from "./validate-receipt.js";
export { verificationSchema, type Verification } from "./verification.js";
export { rewrittenSnapshots, weakenedSettings } from "./weakened-settings.js";
export { weakenedTests } from "./weakening.js";
export { describeScope, isWholeSuite } from "./scope.js";
export { LONGEST_SECONDS } from "./settings.js";
