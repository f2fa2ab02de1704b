// Every name here is a promise for all later releases.
export {
  advisorySchema,
  assignReports,
  designSchema,
  judgeShape,
  prescribe,
  toSmell,
  featureSchema,
  parseAdvisory,
  placeFeature,
  synthesize,
  writeAdvisory,
} from "./advisory/index.js";
export type {
  Advisory,
  AdvisoryError,
  Design,
  Feature,
  Lens,
  MasterAdvisory,
  Signal,
  Smell,
  SpecialistAdvisory,
  Specification,
  TestConcern,
} from "./advisory/index.js";
export {
  analysisReportSchema,
  auditSchema,
  baselineSchema,
  effectiveness,
  isFirm,
  judgeAudit,
  twoGate,
} from "./audit/index.js";
export type {
  AnalysisName,
  AnalysisReport,
  AnalysisRequest,
  Analyzer,
  Audit,
  AuditedFile,
  AuditFacts,
  AuditPolicy,
  Baseline,
  Confidence,
  Directive,
  FileAnalysis,
  FileProblem,
  Finding,
  Layer,
  Priority,
  RuleDescription,
} from "./audit/index.js";
export {
  completionDecision,
  createReceiptBinding,
  FLASH_STATE,
  laneOf,
  missingProof,
  syncFinalize,
} from "./closeout/index.js";
export type {
  CompletionDecision,
  CompletionInput,
  Lane,
  ProofKind,
  Provenance,
  ReceiptBinding,
  Surface,
  TaskPolicy,
  TaskRegistry,
  TaskState,
} from "./closeout/index.js";
export { decideStop, isCovered } from "./hook/index.js";
export type { Cover, HookReply, StopFacts } from "./hook/index.js";
export { applyProof, proofSchema, proofStatus } from "./proof/index.js";
export type { JudgedFunction, JudgedMutant, JudgedTest, Proof, Witness } from "./proof/index.js";
export { consensus, parseReviewReply, quorumSchema, selectMode } from "./review/index.js";
export type {
  Model,
  ModelCall,
  ModelLimits,
  ModelReply,
  ModelRequest,
  Quorum,
  Review,
  StagedAudit,
  Verdict,
} from "./review/index.js";
export { rewriteSchema } from "./rewrite/index.js";
export type { CaughtBug, Rewrite, RewriteAttempt, RewrittenFile } from "./rewrite/index.js";
export {
  bundleSchema,
  checkSchema,
  checkStatus,
  detectRunner,
  isWholeSuite,
  parseReceiptText,
  receiptSchema,
  runStatus,
  validateReceipt,
  verificationSchema,
} from "./run/index.js";
export type {
  Bundle,
  Check,
  Failure,
  Receipt,
  ReceiptClaim,
  RunnerError,
  RunnerEvent,
  Scope,
  Session,
  TestResult,
  TestRunner,
  Verification,
  Weakening,
} from "./run/index.js";
export type { UiProbe, UiProof, UiRequest } from "./ui/index.js";
export { configSchema, type Config, type ConfigInput } from "./config.js";
export type { Shard, Status } from "./document.js";
export type { TruegreenError } from "./errors.js";
export type { Operation, Port, ProgressEvent, Step } from "./port.js";
