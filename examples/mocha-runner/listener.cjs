// Loaded into every Node process of the test command. It does nothing until one of them loads Mocha.
const Module = require("node:module");
const { claimProcess, describeError, isSelected, shuffled, withdraw } = require("truegreen/runner-kit");

exports.listen = (session) => {
  const { load } = Module.prototype;
  Module.prototype.load = function (filename) {
    load.call(this, filename);
    if (/[\\/]mocha[\\/]lib[\\/]mocha\.js$/.test(filename)) join(this.exports.prototype, session);
  };
};

function join(prototype, session) {
  const { loadFilesAsync, run } = prototype;
  let log;

  /** Narrows the files to those that the session wants, before any is loaded. */
  function plan(mocha) {
    withdraw(session);
    const claimed = claimProcess(session, { name: "mocha", version: mocha.version });
    if (!claimed) return;
    log = claimed;
    const files = mocha.files.filter((file) => isSelected(session, file));
    log({ type: "plan", files, leftOut: mocha.files.filter((file) => !files.includes(file)) });
    mocha.files = session.seed === undefined ? files : shuffled(files, session.seed);
  }

  prototype.loadFilesAsync = function (...args) {
    plan(this);
    return loadFilesAsync.apply(this, args);
  };
  prototype.run = function (...args) {
    // In parallel mode, only the workers load files.
    plan(this);
    const runner = run.apply(this, args);
    if (log) report(runner, this, log);
    // A Mocha that a test starts is no part of the run.
    log = undefined;
    return runner;
  };
}

function report(runner, { files, suite, options }, log) {
  const record = (test, status, error) => {
    const titles = test.titlePath();
    const retries = test.currentRetry?.();
    const place = { file: test.file, suites: titles.slice(0, -1), name: test.title };
    log({ type: "test", ...place, status, durationMs: test.duration ?? 0, retries, error });
  };

  if (suite.hasOnly()) log({ type: "warning", code: "focused", message: "`.only` leaves other tests out." });
  // A dry run reports every test as passed without running it.
  if (!options.dryRun) runner.on("pass", (test) => record(test, "passed"));
  runner.on("pending", (test) => record(test, "skipped"));
  runner.on("fail", (runnable, thrown) => {
    const error = describeError(thrown);
    // Mocha makes the paths in a stack relative, and a failure's line is found by absolute ones.
    error.stack &&= error.stack.replace(/\((?!\/|\w+:)(?=.+:\d+\)$)/gm, () => `(${process.cwd()}/`);
    if (runnable.type === "test") record(runnable, "failed", error);
    else
      log({
        type: "failure",
        of: runnable.type === "hook" ? "hook" : "unhandled",
        file: runnable.file,
        error,
      });
  });
  runner.once("end", () => {
    for (const file of files) log({ type: "file-end", file });
    log({ type: "end" });
  });
}
