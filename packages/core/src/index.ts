// Every name here is a promise for all later releases.
export {
  advisorySchema,
  assignReports,
  designSchema,
  featureSchema,
  judgeShape,
  parseAdvisory,
  placeFeature,
  prescribe,
  specialistAdvisories,
  synthesize,
  toSmell,
  writeAdvisory,
} from "./advisory/index.js";
export type {
  AdviceFacts,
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
  SubjectReader,
  TestConcern,
} from "./advisory/index.js";
export {
  analysisReportSchema,
  auditSchema,
  baselineSchema,
  effectiveness,
  isFirm,
  judgeAudit,
  mergeAudits,
  selectMode,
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
  RuleName,
  RuleTraits,
  StagedAudit,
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
  OpenTaskCode,
  ProofKind,
  Provenance,
  ReceiptBinding,
  Surface,
  TaskPolicy,
  TaskRegistry,
  TaskState,
} from "./closeout/index.js";
export { decideStop, isCovered, type Cover, type HookReply, type StopFacts } from "./hook/index.js";
export {
  applyProof,
  mergeProofs,
  proofSchema,
  proofStatus,
  survivorsOf,
  type Survivor,
} from "./proof/index.js";
export type { JudgedFunction, JudgedMutant, JudgedTest, Proof, Witness } from "./proof/index.js";
export { consensus, parseReviewReply, quorumSchema } from "./review/index.js";
export type { Quorum, Review, Verdict } from "./review/index.js";
export type { Model, ModelCall, ModelLimits, ModelReply, ModelRequest } from "./models/index.js";
export { rewriteSchema } from "./rewrite/index.js";
export type { CaughtBug, Repairer, Rewrite, RewriteAttempt, RewrittenFile } from "./rewrite/index.js";
export {
  bundleSchema,
  detectRunner,
  isWholeSuite,
  joinRepeats,
  judgeExecution,
  mergeReceipts,
  parseReceiptText,
  readEvents,
  receiptSchema,
  runStatus,
  validateReceipt,
  verificationSchema,
} from "./run/index.js";
export type {
  Bundle,
  EventReader,
  Execution,
  Failure,
  Receipt,
  ReceiptClaim,
  RunnerError,
  RunnerEvent,
  Scope,
  Session,
  SourceReader,
  TestResult,
  TestRunner,
  Verification,
  Weakening,
} from "./run/index.js";
export { diffSchema, diffStatus } from "./diff/index.js";
export type { ChangedFile, Diff, DiffFinding } from "./diff/index.js";
export { checkSchema, checkStatus, type Check } from "./check/index.js";
export { setupSchema, type Setup } from "./setup/index.js";
export type { UiProbe, UiProof, UiRequest } from "./ui/index.js";
export { configSchema, type Config, type ConfigInput } from "./config/index.js";
export type {
  BlockerCode,
  ErrorCode,
  ObjectionCode,
  Operation,
  Port,
  ProgressEvent,
  ProofNoteCode,
  RejectionCode,
  Shard,
  Status,
  Step,
  TruegreenError,
  WarningCode,
} from "./contract/index.js";
export { fullTitle, roleOf, testKey, type FileRole, type TestId } from "./project/index.js";
export type { Instrumenter } from "./trials/index.js";
