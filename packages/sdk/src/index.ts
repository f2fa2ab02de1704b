export * from "./exports/advise.js";
export * from "./exports/audit.js";
export * from "./exports/hook.js";
export * from "./exports/prove.js";
export * from "./exports/review.js";
export * from "./exports/rewrite.js";
export * from "./exports/run.js";
export type {
  Config,
  ConfigInput,
  Operation,
  ProgressEvent,
  Shard,
  Status,
  TruegreenError,
} from "@truegreen/core";
export { createTruegreen, type Truegreen, type TruegreenOptions } from "./create-truegreen.js";
export { briefOf, briefSchema, type Brief } from "@truegreen/engine";
export { render, type RenderOptions } from "./render.js";
export type { Outcome } from "./step.js";
