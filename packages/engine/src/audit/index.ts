export { auditTests, judgeFacts, type AuditPorts, type AuditRequest } from "./audit.js";
export { gatherFacts } from "./gather-facts.js";
