export type { CustomRule, TestView } from "@truegreen/analyzer";
export type {
  AnalysisName,
  AnalysisReport,
  Analyzer,
  Audit,
  AuditedFile,
  Confidence,
  Finding,
  Priority,
} from "@truegreen/core";
export type { AnalysisQuery, AuditRequest } from "@truegreen/engine";
