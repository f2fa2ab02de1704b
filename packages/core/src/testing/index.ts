export * from "./audit.js";
export * from "./proof.js";
export * from "./review.js";
export * from "./advisory.js";
export * from "./run.js";
export * from "./ui.js";
export * from "./rewrite.js";
export * from "./diff.js";
