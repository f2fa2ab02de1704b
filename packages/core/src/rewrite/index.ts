export { compareFindings } from "./compare-findings.js";
export {
  changesCaughtIn,
  compareProofs,
  unprovenTargets,
  type CodeChange,
  type Gain,
} from "./compare-proofs.js";
export { compareRuns, compareTests } from "./compare-runs.js";
export type { Repair, Repairer, RepairRequest, TextEdit } from "./repairer.js";
export { surplus } from "./surplus.js";
export { titleOf } from "./title-of.js";
export { testsNamedBy, touchedTests } from "./touched-tests.js";
export { rewriteSchema, rewriteStatus } from "./rewrite.js";
export type {
  CaughtBug,
  RewriteObjection,
  Rewrite,
  RewriteAttempt,
  RewriteEvidence,
  RewrittenFile,
} from "./rewrite.js";
