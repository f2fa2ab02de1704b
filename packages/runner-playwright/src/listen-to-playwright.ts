import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import {
  claimProcess,
  handOver,
  isNarrowed,
  isSelected,
  onModuleLoad,
  withdraw,
  type EventLog,
  type Session,
} from "@truegreen/runner-kit/internal";
import type { Suite } from "./playwright-internals.js";
import { reporterClass } from "./reporter.js";

const PROGRAM = /[\\/](\.bin[\\/]playwright|(playwright|@playwright[\\/][\w-]+)[\\/]cli\.js)$/;
const RUNS_NO_TESTS = /^(--list|--help|-h)$/;
const NARROWS = /^(-[gG]|--grep|--last-failed|--only-changed|--test-list)|^[^-].*\.\w+:\d+$/;

/** Adds our reporter through a variable. A `--reporter` flag would replace the project's own reporters. */
export function listenToPlaywright(session: Session): void {
  const [, program = "", command, ...args] = process.argv;
  if (!PROGRAM.test(program) || command !== "test" || args.some((arg) => RUNS_NO_TESTS.test(arg))) return;
  const { env } = process;
  env.PW_TEST_REPORTER = fileURLToPath(new URL("../dist/playwright-reporter.cjs", import.meta.url));
  // The HTML reporter would serve its page, and wait for ever.
  env.PLAYWRIGHT_HTML_OPEN = env.PW_TEST_HTML_REPORT_OPEN = "never";
  if (isNarrowed(session)) process.argv.splice(3, 0, "--pass-with-no-tests");

  let log: EventLog | undefined;
  let version = "";
  onModuleLoad(/[\\/]playwright[\\/]lib[\\/]common[\\/](test|index)\.js$/, ({ exports, filename }) => {
    const { test, Suite = test?.Suite } = exports as { Suite?: SuiteClass; test?: { Suite?: SuiteClass } };
    ({ version } = createRequire(filename)("../../package.json") as { version: string });
    if (Suite) leaveOutFiles(Suite, session, (leftOut) => log?.({ type: "plan", files: [], leftOut }));
  });

  // Playwright may start itself anew to load ES modules, so the run is the process that makes the reporter.
  function claim(): EventLog | undefined {
    delete env.PW_TEST_REPORTER;
    withdraw(session);
    log = claimProcess(session, { name: "playwright", version });
    if (args.some((arg) => NARROWS.test(arg))) {
      const message = "Playwright is narrowed by a flag, which may hide other tests.";
      log?.({ type: "warning", code: "focused", message });
    }
    if (args.includes("--ignore-snapshots")) {
      const message = "Playwright is told to ignore snapshots, so none was compared.";
      log?.({ type: "warning", code: "snapshots-written", message });
    }
    return log;
  }
  handOver("playwright-reporter", reporterClass(claim));
}

interface SuiteClass {
  prototype: Suite;
}

/**
 * File arguments are patterns, and would add to the script's own. So files are dropped as each project joins the run.
 * A project that others depend on, such as a log-in, is put in front by another method first, and stays whole.
 */
function leaveOutFiles(
  { prototype }: SuiteClass,
  session: Session,
  onLeftOut: (files: string[]) => void,
): void {
  const add = prototype._addSuite;
  prototype._addSuite = function (suite) {
    if (this._type === "root" && suite._fullProject && !suite.parent) {
      const fileOf = ({ location }: Suite) => location?.file ?? "";
      onLeftOut(suite.suites.map(fileOf).filter((file) => !isSelected(session, file)));
      suite._entries = suite.suites.filter((file) => isSelected(session, fileOf(file)));
      // An empty project would still bring in those that it depends on.
      if (suite._entries.length === 0) return;
    }
    add.call(this, suite);
  };
}
