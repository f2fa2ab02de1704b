export * from "./changes.js";
export * from "./claims.js";
export * from "./evidence.js";
export * from "./in-place-search.js";
export * from "./journal.js";
export * from "./next-round.js";
export * from "./probes.js";
export * from "./reading.js";
