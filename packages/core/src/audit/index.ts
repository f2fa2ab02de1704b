export { fileAnalysisSchema } from "./analyzer.js";
export type {
  AnalysisRequest,
  Analyzer,
  FileAnalysis,
  FileProblem,
  Layer,
  RuleDescription,
} from "./analyzer.js";
export {
  analysisReportSchema,
  type AnalysisEntry,
  type AnalysisName,
  type AnalysisReport,
} from "./analysis-report.js";
export { auditSchema, type Audit, type AuditedFile, type AuditedTest, type Directive } from "./audit.js";
export { baselineOf, baselineSchema, type Baseline } from "./baseline.js";
export { byFile } from "./by-file.js";
export { affectedLines, effectiveness } from "./effectiveness.js";
export { isFirm, type Confidence, type Finding, type Priority } from "./finding.js";
export { judgeAudit, type AuditFacts, type AuditPolicy } from "./judge.js";
export { mergeAudits } from "./merge.js";
export { groupByCause, type Cause } from "./causes.js";
export { auditSummary, gateName, roundedPercent } from "./summary.js";
export { twoGate } from "./two-gate.js";
