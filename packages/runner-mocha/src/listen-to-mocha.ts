import { inspect } from "node:util";
import {
  claimProcess,
  describeError,
  exitWhenDone,
  isNarrowed,
  isSelected,
  planFiles,
  reportVariables,
  shuffled,
  warnOfPendingWork,
  withdraw,
  type EventLog,
  type Session,
} from "@truegreen/runner-kit/internal";
import { declaredLines } from "./declared-lines.js";
import { reportIgnoredRejections } from "./ignored-rejections.js";
import { placeWorkerListener } from "./listen-to-worker.js";
import {
  filesOf,
  isParallel,
  keepTestsOf,
  onCommand,
  onMocha,
  suitesIn,
  type Mocha,
} from "./mocha-internals.js";
import { describeMochaError, reportRun } from "./report-run.js";

/** One run of Mocha, from the moment that it knows its files. */
interface Run {
  mocha: Mocha;
  log: EventLog;
  planned: string[];
  /** How many of the planned files did not load. */
  broken: number;
}

/** Joins Mocha in its class, so that a program which drives Mocha itself is heard too. */
export function listenToMocha(session: Session): void {
  let version = "";
  let log: EventLog | undefined;
  let active: Run | undefined;
  let hasPlanned = false;
  /** A program that drives Mocha itself may have more to do after a run. */
  let ofCommand: Mocha | undefined;

  function claim(): EventLog | undefined {
    if (log) return log;
    withdraw(session);
    log = claimProcess(session, { name: "mocha", version });
    if (!log) return undefined;
    process.on("uncaughtExceptionMonitor", (error) => {
      if (!active) log?.({ type: "failure", of: "unhandled", error: describeMochaError(error) });
    });
    return log;
  }

  /** Gives undefined for a Mocha that a test starts, which is no part of the run. */
  function runOf(mocha: Mocha): Run | undefined {
    const own = claim();
    if (own && !active) {
      active = { mocha, log: own, planned: plan(mocha, session, own), broken: 0 };
      hasPlanned = true;
    }
    return active?.mocha === mocha ? active : undefined;
  }

  onCommand((command) => {
    const { runMocha } = command;
    command.runMocha = (mocha, options) => {
      const own = claim();
      ofCommand ??= mocha;
      // Where it finds no file, Mocha exits before it makes a run.
      process.once("exit", () => hasPlanned || own?.({ type: "end" }));
      return runMocha(mocha, own ? { ...options, watch: false } : options);
    };
  });

  onMocha((Class, loadedVersion) => {
    version = loadedVersion;
    reportIgnoredRejections((event) => log?.(event));
    const lines = declaredLines(Class);
    const { prototype } = Class;
    const { loadFilesAsync, run, _runGlobalFixtures: runFixtures } = prototype;

    prototype.loadFilesAsync = function (...args) {
      const own = runOf(this);
      const load = () => loadFilesAsync.apply(this, args);
      return own ? loadInTurn(own, session, load) : load();
    };

    prototype.run = function (done) {
      const own = runOf(this);
      if (!own) return run.call(this, done);
      // A program may leave the loading to `run`, so the tests are known only once the runner is made.
      const runner = run.call(this, (failures) => {
        if (this === ofCommand) exitWhenDone(own.log, "Mocha");
        if (this.options.exit) process.once("exit", () => warnOfPendingWork(own.log));
        done?.(failures + own.broken);
      });
      reportVariables(session.logDirectory);
      arrange(own, session);
      reportRun(runner, own, lines);
      runner.prependOnceListener("end", () => (active = undefined));
      return runner;
    };

    // Before Mocha 12, a global set-up or teardown that throws leaves the exit code at 0.
    if (!runFixtures) return;
    prototype._runGlobalFixtures = function (...args) {
      const isOurs = !active || active.mocha === this;
      return runFixtures.apply(this, args).catch((error: unknown) => {
        if (isOurs) log?.({ type: "failure", of: "hook", error: describeError(error) });
        throw error;
      });
    };
  });
}

function plan(mocha: Mocha, session: Session, log: EventLog): string[] {
  const { specs } = filesOf(mocha);
  const files = planFiles(session, log, specs);
  if (isParallel(mocha)) {
    // No file can count on another here.
    mocha.files = files;
    mocha.options.require = [placeWorkerListener(session), ...(mocha.options.require ?? [])];
  } else if (files.length === 0 && specs.length > 0) mocha.files = [];
  return files;
}

/**
 * In one process, any file may set up hooks or globals for all the others. So even the files that are left out are
 * loaded, and only their tests are dropped. One by one, because an error does not say which file was loading.
 */
async function loadInTurn(run: Run, session: Session, load: () => Promise<void>): Promise<void> {
  const { mocha, log } = run;
  const { all, specs } = filesOf(mocha);
  const { files } = mocha;
  mocha._lazyLoadFiles = true;
  for (const file of all) {
    const suites = mocha.suite.suites.length;
    mocha.files = [file];
    try {
      await load();
    } catch (error) {
      // A `describe` that throws stays open, and would take in the next file's tests.
      const goesOn = isNarrowed(session) && specs.includes(file) && mocha.suite.suites.length === suites;
      if (goesOn && !isSelected(session, file)) continue;
      log({ type: "failure", of: "file", file, error: describeMochaError(error) });
      if (!goesOn) throw error;
      process.stderr.write(`${inspect(error)}\n`);
      run.broken++;
    } finally {
      mocha.files = files;
    }
  }
}

function arrange({ mocha }: Run, session: Session): void {
  const leftOut = new Set(filesOf(mocha).specs.filter((file) => !isSelected(session, file)));
  keepTestsOf(mocha.suite, (file) => !leftOut.has(file));
  const { seed } = session;
  if (seed === undefined) return;
  for (const suite of suitesIn(mocha.suite)) {
    suite.tests = shuffled(suite.tests, seed);
    suite.suites = shuffled(suite.suites, seed);
  }
}
