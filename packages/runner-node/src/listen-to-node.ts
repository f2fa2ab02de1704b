import { readFileSync, realpathSync } from "node:fs";
import type { Readable } from "node:stream";
import {
  claimProcess,
  describeError,
  isSelected,
  warnOfPendingWork,
  withdraw,
  type EventLog,
  type Session,
} from "@truegreen/runner-kit";
import { exitAfterTests } from "./exit-after-tests.js";
import { leaveOutFiles } from "./leave-out-files.js";
import { onTestCreated } from "./on-test-created.js";
import { reportOutput } from "./report-output.js";
import { reportTests } from "./report-tests.js";
import { shuffleTests } from "./shuffle-tests.js";
import { isFileEvent, onTestsStream, type TestEvent } from "./tests-stream.js";

const RUNNER = { name: "node", version: process.versions.node };

const FOCUSED = {
  type: "warning",
  code: "focused",
  message: "node:test is narrowed by `only`, a name pattern or a tag, which may hide other tests.",
} as const;

/** Called in each process that runs tests itself, as opposed to starting a process per file. */
export type OnTestProcess = (stream: Readable, log: EventLog) => void;

export function listenToNode(session: Session, onTestProcess?: OnTestProcess): void {
  const runsTests = (stream: Readable, log: EventLog, file?: string) => {
    reportTests(stream, log, file);
    if (process.execArgv.includes("--test-force-exit")) process.once("exit", () => warnOfPendingWork(log));
    if (onTestProcess) onTestProcess(stream, log);
    else if (file) exitAfterTests(log, file);
  };
  if (process.env.NODE_TEST_CONTEXT) listenToFile(session, runsTests);
  else onTestsStream((stream) => listenToStarter(session, stream, runsTests));
}

/** One test file, in the process that node:test started for it. */
function listenToFile(
  session: Session,
  runsTests: (stream: Readable, log: EventLog, file: string) => void,
): void {
  const log = claimProcess(session, RUNNER);
  if (!log) return;
  withdraw(session);
  const file = realpathSync(process.argv[1] ?? "");
  log({ type: "plan", files: [file] });
  // `run()` takes its filters as options, and passes them on as flags.
  if (isFiltered()) log(FOCUSED);
  if (session.seed !== undefined) shuffleTests(session.seed);

  const finish = () => {
    log({ type: "file-end", file });
    log({ type: "end" });
  };
  const onCrash = (error: unknown) => {
    log({ type: "failure", of: "file", file, error: describeError(error) });
    finish();
  };
  // A helper or a plain script may exit as it likes. A file that uses node:test hides its tests by doing so.
  const onExit = () => {
    const { moduleLoadList } = process as unknown as { moduleLoadList: string[] };
    const usesTests =
      moduleLoadList.includes("NativeModule test") || readFileSync(file, "utf8").includes("node:test");
    if (!usesTests) finish();
  };
  process.once("uncaughtExceptionMonitor", onCrash).once("beforeExit", finish).once("exit", onExit);

  onTestsStream((stream) => {
    process.off("uncaughtExceptionMonitor", onCrash).off("beforeExit", finish).off("exit", onExit);
    runsTests(stream, log, file);
    onRootPlan(stream, finish);
  });
}

/** `node --test` or `run()`, which start a process per file; or `node file.js`, which runs the tests itself. */
function listenToStarter(session: Session, stream: Readable, runsTests: OnTestProcess): void {
  const log = claimProcess(session, RUNNER);
  if (!log) return;
  onRootPlan(stream, () => log({ type: "end" }));
  warnOfFocus(stream, log);
  const isInProcess = /test-isolation[= ]none/.test(process.execArgv.join(" "));
  if (session.seed !== undefined) shuffleTests(session.seed);

  stream.once("test:enqueue", (first: TestEvent) => {
    if (isFileEvent(first) && !isInProcess) {
      planFiles(session, stream, log, first);
      reportOutput(stream, log);
      return;
    }
    withdraw(session);
    const file = process.argv[1];
    if (file && file === first.file && !isInProcess && !isSelected(session, file)) {
      log({ type: "plan", files: [], leftOut: [file] });
      log({ type: "end" });
      process.exit(0);
    }
    runsTests(stream, log);
  });
}

/** From Node 22, the tests that `only` or a name pattern leaves out vanish without a skip. */
function warnOfFocus(stream: Readable, log: EventLog): void {
  const tests: { only?: boolean }[] = [];
  // Node 20 obeys `only` under the flag alone, and without the flag marks every test with it.
  if (Number.parseInt(RUNNER.version) >= 22) onTestCreated((test) => tests.push(test));
  onRootPlan(stream, () => {
    if (isFiltered() || tests.some(({ only }) => only)) log(FOCUSED);
  });
}

const isFiltered = () =>
  /(^|\s)--(experimental-)?test-(only|\w+-pattern|tag-filter)/.test(
    [...process.execArgv, process.env.NODE_OPTIONS].join(" "),
  );

function planFiles(session: Session, stream: Readable, log: EventLog, first: TestEvent): void {
  const leaveOut = leaveOutFiles(stream);
  const plan = (event: TestEvent) => {
    if (!isFileEvent(event)) return;
    const file = realpathSync(event.name);
    if (isSelected(session, file)) log({ type: "plan", files: [file] });
    else {
      log({ type: "plan", files: [], leftOut: [file] });
      leaveOut(event.name);
    }
  };
  plan(first);
  stream.on("test:enqueue", plan);
}

function onRootPlan(stream: Readable, callback: () => void): void {
  stream.on("test:plan", ({ nesting }: TestEvent) => {
    if (nesting === 0) callback();
  });
}
