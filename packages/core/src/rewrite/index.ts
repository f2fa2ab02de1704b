export { compareFindings } from "./compare-findings.js";
export { compareProofs, type CodeChange } from "./compare-proofs.js";
export { compareRuns, compareTests } from "./compare-runs.js";
export type { Repair, Repairer, RepairRequest, TextEdit } from "./repairer.js";
export { rewriteSchema, rewriteStatus } from "./rewrite.js";
export type {
  CaughtBug,
  RewriteObjection,
  Rewrite,
  RewriteAttempt,
  RewriteEvidence,
  RewrittenFile,
} from "./rewrite.js";
