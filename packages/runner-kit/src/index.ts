export type { RunnerError, RunnerEvent, Session, TestRunner } from "@truegreen/core";
export { describeError, lastPrinted } from "./describe-error.js";
export { claimProcess, type EventLog } from "./event-log.js";
export { findInstalled } from "./installed.js";
export { warnOfPendingWork } from "./pending-work.js";
export { isSelected, shuffled } from "./selection.js";
export { withdraw } from "./withdraw.js";
