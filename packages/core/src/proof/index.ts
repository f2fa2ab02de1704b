export { applyProof } from "./apply-proof.js";
export { mergeProofs } from "./merge-proofs.js";
export { proofStatus } from "./proof-status.js";
export { proofSchema } from "./proof.js";
export type { JudgedFunction, JudgedMutant, JudgedTest, Proof, Witness } from "./proof.js";
