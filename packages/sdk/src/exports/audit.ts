export type { Analyzer, Audit, AuditedFile, Confidence, Finding, Priority } from "@truegreen/core";
export type { AuditRequest } from "@truegreen/engine";
