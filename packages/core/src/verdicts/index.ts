export * from "./catalog.js";
export * from "./code-verdicts.js";
export * from "./edits.js";
export * from "./judge-code.js";
export * from "./judge-test.js";
export * from "./test-verdicts.js";
export * from "./link-build.js";
