export * from "./audit/index.js";
export * from "./changes/index.js";
export * from "./instrument/index.js";
export * from "./repair/index.js";
export * from "./subject/index.js";
