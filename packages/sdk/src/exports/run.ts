export type { Bundle, Check, Receipt, TestRunner, UiProbe, Verification } from "@truegreen/core";
export type { Envelope, MergeRequest, RunRequest, UiTarget, VerifyRequest } from "@truegreen/engine";
export { browserProbe, type BrowserProbeOptions } from "@truegreen/probe-ui";
export type { CheckRequest } from "../steps/check.js";
