export * from "./diff-status.js";
export * from "./diff.js";
