// Jest's results have no room for these facts, so they reach the reporter through files.
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { hasPendingWork } from "@truegreen/runner-kit/internal";

const EXPECTED_FAILURES = "jest-expected-failures";
const CUT_OFF = "jest-cut-off";
/** jest-worker's message that tells a worker to end. Half a second later, it kills the worker. */
const END_MESSAGE = 2;
const BEFORE_THE_KILL_MS = 400;

interface Declared {
  name: string;
  failing?: boolean;
  parent?: Declared;
}
export interface CircusEnvironment {
  handleTestEvent?(event: { name: string; test?: Declared }, state: unknown): unknown;
}

/** The outermost block is the file's, and has no title. */
const titlesOf = ({ name, parent }: Declared): string[] => (parent ? [...titlesOf(parent), name] : []);

/** Only from Jest 30 does a result say that its test was declared with `test.failing`. */
export function noteExpectedFailures(logs: string, file: string, environment: CircusEnvironment): void {
  const own = environment.handleTestEvent?.bind(environment);
  environment.handleTestEvent = (event, state) => {
    if (event.name === "test_done" && event.test?.failing)
      appendFileSync(
        path.join(logs, EXPECTED_FAILURES),
        `${JSON.stringify([file, ...titlesOf(event.test)])}\n`,
      );
    return own?.(event, state);
  };
}

export function expectedFailures(logs: string, file: string): (titles: string[]) => boolean {
  const notes = path.join(logs, EXPECTED_FAILURES);
  const lines = new Set(existsSync(notes) ? readFileSync(notes, "utf8").split("\n") : []);
  return (titles) => lines.has(JSON.stringify([file, ...titles]));
}

let isNotingCutOff = false;

/** A worker that is still busy when the run ends is killed, with or without `--forceExit`. */
export function noteCutOffWork(logs: string): void {
  if (isNotingCutOff || process.listenerCount("message") === 0) return;
  isNotingCutOff = true;
  process.on("message", function onMessage(message: unknown) {
    if (!Array.isArray(message) || message[0] !== END_MESSAGE) return;
    // A listener would keep the worker alive.
    process.off("message", onMessage);
    setTimeout(
      () => hasPendingWork() && appendFileSync(path.join(logs, CUT_OFF), ""),
      BEFORE_THE_KILL_MS,
    ).unref();
  });
}

export const wasWorkCutOff = (logs: string): boolean => existsSync(path.join(logs, CUT_OFF));
