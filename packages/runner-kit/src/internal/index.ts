// All of the kit, for the built-in runners. Only what ../index.ts exports is promised to users.
export * from "../index.js";
export type { ProvingRunner } from "@truegreen/core/internal";
export { handOver, takeOver } from "../hand-over.js";
export { COVERAGE_UNCHECKED, isNarrowed, SELF_NARROWED } from "../selection.js";
export { reportVariables } from "../report-variables.js";
