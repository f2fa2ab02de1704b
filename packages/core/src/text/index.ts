export * from "./lists.js";
export * from "./markdown-text.js";
export * from "./shown-text.js";
