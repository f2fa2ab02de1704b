export {
  analyseTests,
  auditTests,
  judgeFacts,
  type AnalyzeRequest,
  type AuditPorts,
  type AuditRequest,
} from "./audit.js";
export { auditFormats } from "./formats.js";
export { gatherFacts } from "./gather-facts.js";
