export { fileAnalysisSchema } from "./analyzer.js";
export type {
  AnalysisRequest,
  Analyzer,
  FileAnalysis,
  FileProblem,
  Layer,
  RuleDescription,
} from "./analyzer.js";
export { auditSchema, type Audit, type AuditedFile, type Directive } from "./audit.js";
export { affectedLines, effectiveness } from "./effectiveness.js";
export { isFirm, type Confidence, type Finding, type Priority } from "./finding.js";
export { twoGate } from "./two-gate.js";
