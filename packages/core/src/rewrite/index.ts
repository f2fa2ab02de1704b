export { compareFindings } from "./compare-findings.js";
export { compareProofs, unprovenTargets, type CodeChange } from "./compare-proofs.js";
export { compareRuns, compareTests } from "./compare-runs.js";
export type { Repair, Repairer, RepairRequest, TextEdit } from "./repairer.js";
export { titleOf } from "./title-of.js";
export { rewriteSchema, rewriteStatus } from "./rewrite.js";
export type {
  CaughtBug,
  RewriteObjection,
  Rewrite,
  RewriteAttempt,
  RewriteEvidence,
  RewrittenFile,
} from "./rewrite.js";
