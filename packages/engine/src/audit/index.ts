export { analyseTests, auditTests, judgeFacts, type AnalyzeRequest, type AuditRequest } from "./audit.js";
export { auditFormats } from "./formats.js";
