export * from "./file-role.js";
export * from "./paths.js";
export * from "./test-id.js";
