// Every name here is a promise for all later releases.
export {
  sourceAnalyzer,
  sourceInstrumenter,
  sourceReader,
  sourceRepairer,
  subjectReader,
} from "@truegreen/analyzer";
export type { CustomRule, TestView } from "@truegreen/analyzer";
export { jestRunner } from "@truegreen/runner-jest";
export { nodeRunner } from "@truegreen/runner-node";
export { vitestRunner } from "@truegreen/runner-vitest";
export { briefOf, briefSchema, type Brief, type Format, type ReportContext } from "@truegreen/reporters";
export type * from "@truegreen/core";
export type {
  AdviseRequest,
  AnalyzeRequest,
  AuditRequest,
  CheckRequest,
  DesignRequest,
  Envelope,
  MergeRequest,
  ProveRequest,
  ReviewRequest,
  RewriteRequest,
  RunRequest,
  UiTarget,
  VerifyRequest,
} from "@truegreen/engine";
export type { AiSdkModel } from "@truegreen/llm-adapters";
export { browserProbe, type BrowserProbeOptions } from "@truegreen/probe-ui";
export { createTruegreen, type Outcome, type Truegreen, type TruegreenOptions } from "./create-truegreen.js";
export { render, type RenderOptions } from "./render.js";
export type { HookRequest } from "./hook.js";
