import { openSync, writeSync } from "node:fs";
import path from "node:path";
import type { RunnerEvent, Session } from "@truegreen/core/run";
import { onFinalExit } from "./final-exit.js";
import { reportVariables } from "./report-variables.js";

/** Records an event at once, so that it survives any exit. */
export type EventLog = (event: RunnerEvent) => void;

const CLAIMED = Symbol.for("truegreen.claimed");
// Tests may replace these before we next need them.
const write = writeSync;
const { stringify } = JSON;

/**
 * Declares this process to be a runner's, and opens its event log, which records the exit code by itself.
 * Gives undefined where another runner came first: this one is then part of a test, not of the run.
 */
export function claimProcess(
  session: Session,
  runner: { name: string; version: string; evidence?: "report" },
): EventLog | undefined {
  if (CLAIMED in process) return undefined;
  Object.defineProperty(process, CLAIMED, { value: true });
  const name = `${String(process.hrtime.bigint()).padStart(20, "0")}-${process.pid}.jsonl`;
  const descriptor = openSync(path.join(session.logDirectory, name), "a");
  const log: EventLog = (event) => write(descriptor, `${stringify(event)}\n`);
  const { version, evidence } = runner;
  log({ type: "start", runner: runner.name, version, node: process.versions.node, evidence });
  reportVariables(session.logDirectory);
  onFinalExit((code) => {
    reportVariables(session.logDirectory);
    log({ type: "exit", code });
  });
  return log;
}
