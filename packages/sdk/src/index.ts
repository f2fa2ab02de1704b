// Every name here is a promise for all later releases.
export type { CustomRule, TestView } from "@truegreen/analyzer";
export type {
  Advisory,
  AnalysisName,
  AnalysisReport,
  Analyzer,
  Audit,
  AuditedFile,
  Bundle,
  CaughtBug,
  Check,
  Confidence,
  Config,
  ConfigInput,
  Design,
  Feature,
  Finding,
  HookReply,
  JudgedFunction,
  JudgedMutant,
  JudgedTest,
  Lens,
  Model,
  ModelCall,
  ModelReply,
  ModelRequest,
  Operation,
  Priority,
  ProgressEvent,
  Proof,
  Quorum,
  Receipt,
  Review,
  Rewrite,
  RewriteAttempt,
  RewrittenFile,
  Shard,
  Specification,
  StagedAudit,
  Status,
  TestConcern,
  TestRunner,
  TruegreenError,
  UiProbe,
  Verdict,
  Verification,
  Witness,
} from "@truegreen/core";
export { briefOf, briefSchema } from "@truegreen/engine";
export type {
  AdviseRequest,
  AnalyzeRequest,
  AuditRequest,
  Brief,
  CheckRequest,
  DesignRequest,
  Envelope,
  MergeRequest,
  ProveRequest,
  RunRequest,
  UiTarget,
  VerifyRequest,
} from "@truegreen/engine";
export type { AiSdkModel } from "@truegreen/llm-adapters";
export { browserProbe, type BrowserProbeOptions } from "@truegreen/probe-ui";
export { createTruegreen, type Truegreen, type TruegreenOptions } from "./create-truegreen.js";
export { render, type RenderOptions } from "./render.js";
export type { Outcome } from "./step.js";
export type { HookRequest } from "./steps/hook.js";
export type { ReviewRequest } from "./steps/review.js";
export type { RewriteRequest } from "./steps/rewrite.js";
