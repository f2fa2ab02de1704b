export * from "./batches.js";
export * from "./consensus.js";
export * from "./detection.js";
export * from "./quorum.js";
export * from "./reply.js";
export * from "./reply-text.js";
export * from "./rules-review.js";
