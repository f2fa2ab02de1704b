export * from "./coverage.js";
export * from "./event.js";
export * from "./reply.js";
export * from "./stop.js";
