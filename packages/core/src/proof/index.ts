export * from "./apply-proof.js";
export * from "./merge-proofs.js";
export * from "./proof-status.js";
export * from "./proof.js";
