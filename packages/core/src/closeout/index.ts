export * from "./adequate-proof.js";
export * from "./binding.js";
export * from "./completion-decision.js";
export * from "./lane.js";
export * from "./sync-finalize.js";
