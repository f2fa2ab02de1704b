import { appendFileSync } from "node:fs";
import path from "node:path";
import type { EventLog } from "./event-log.js";

// Tests may replace these before we next need them.
const append = appendFileSync;
const { stringify } = JSON;

/**
 * The log of a runner's worker, for what its main process does not hear. A worker may be killed once its work is done,
 * so this log is whole after each event.
 */
export const workerLog =
  (logDirectory: string): EventLog =>
  (event) => {
    const lines = [event, { type: "end" }, { type: "exit", code: 0 }].map((one) => `${stringify(one)}\n`);
    append(path.join(logDirectory, `worker-${process.pid}.jsonl`), lines.join(""));
  };
