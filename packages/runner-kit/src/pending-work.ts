import type { EventLog } from "./event-log.js";

/** Timers, child processes and requests under way. An idle server or socket is open, but waits for nothing of its own. */
const WORK = /^(Timeout|Immediate|ProcessWrap|FSReq\w+|GetAddrInfoReqWrap|ConnectWrap)$/;
// A test may replace it.
const activeResources = process.getActiveResourcesInfo.bind(process);

/** Whether this process would go on working if nothing ended it. */
export const hasPendingWork = (): boolean => activeResources().some((kind) => WORK.test(kind));

/** The event for a forced exit that has cut off such work. */
export const FORCED_EXIT = {
  type: "warning",
  code: "forced-exit",
  message:
    "A forced exit cut off a timer or a request that the tests left pending, so an error in it would not be seen. Await it or clear it.",
} as const;

/** Call this where the runner is about to force its process to exit. */
export function warnOfPendingWork(log: EventLog): void {
  if (hasPendingWork()) log(FORCED_EXIT);
}
