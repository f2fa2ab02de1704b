export * from "./compare-findings.js";
export * from "./compare-proofs.js";
export * from "./compare-runs.js";
export * from "./losses.js";
export * from "./repairer.js";
export * from "./rewrite.js";
export * from "./surplus.js";
export * from "./touched-tests.js";
