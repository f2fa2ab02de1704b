export * from "./concerns.js";
export * from "./coverage.js";
export * from "./event.js";
export * from "./lines.js";
export * from "./reply.js";
export * from "./stop-reply.js";
export * from "./stop.js";
