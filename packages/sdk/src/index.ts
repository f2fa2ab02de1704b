// Every name here is a promise for all later releases.
export {
  sourceAnalyzer,
  sourceInstrumenter,
  sourceReader,
  sourceRepairer,
  subjectReader,
} from "@truegreen/analyzer";
export type { CustomRule, TestView } from "@truegreen/analyzer";
export { avaRunner } from "@truegreen/runner-ava";
export { jasmineRunner } from "@truegreen/runner-jasmine";
export { jestRunner } from "@truegreen/runner-jest";
export { mochaRunner } from "@truegreen/runner-mocha";
export { nodeRunner } from "@truegreen/runner-node";
export { playwrightRunner } from "@truegreen/runner-playwright";
export { vitestRunner } from "@truegreen/runner-vitest";
export { briefOf, briefSchema, type Brief, type Format, type ReportContext } from "@truegreen/reporters";
export type * from "@truegreen/core";
export type {
  AdviseRequest,
  AnalyzeRequest,
  AuditRequest,
  BundleRequest,
  CheckRequest,
  DesignRequest,
  DiffRequest,
  HookRequest,
  InitRequest,
  MergeRequest,
  ProvenanceRequest,
  ProveRequest,
  ReviewRequest,
  RewriteRequest,
  RunRequest,
  SignRequest,
  VerifyRequest,
} from "./requests.js";
export type { Envelope, UiTarget } from "@truegreen/engine";
export type { AiSdkModel } from "@truegreen/llm-adapters";
export { browserProbe, type BrowserProbeOptions } from "@truegreen/probe-ui";
export { createTruegreen, type Outcome, type Truegreen } from "./create-truegreen.js";
export { render, type FormatName, type RenderOptions } from "./render.js";
export type { TruegreenOptions } from "./options.js";
