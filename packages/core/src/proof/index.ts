export * from "./apply-proof.js";
export * from "./excuses.js";
export * from "./merge-proofs.js";
export * from "./proof-status.js";
export * from "./proof.js";
export * from "./budget.js";
export * from "./score.js";
export * from "./survivors.js";
