import {
  realSetImmediate,
  testErrorOf,
  type DeclaredTest,
  type Round,
  type TestError,
} from "@truegreen/runner-kit/proving";
import {
  keepTestsOf,
  suitesIn,
  type Mocha,
  type MochaClass,
  type Runnable,
  type Runner,
  type Suite,
  type Test,
} from "../mocha-internals.js";

export interface TestFile {
  file: string;
  /** The files to load, in order. The test file is among them. */
  loads: string[];
}

/** Drives one round with a Mocha of its own. A test is repeated by handing a copy of it to Mocha's loop over tests. */
export class MochaRound {
  readonly #identities = new Map<Test, DeclaredTest>();
  /** The run of a test, with its hooks, that is under way. */
  #attempt: { test: Test; failure?: TestError } | undefined;
  /** The first error that belongs to no test. */
  #error: TestError | undefined;

  constructor(
    private readonly round: Round,
    private readonly Class: MochaClass,
    private readonly testFile: TestFile,
  ) {}

  /** `optionsOf` may load the project's code, and so may fail. */
  async run(optionsOf: () => object | Promise<object>): Promise<void> {
    try {
      if (!this.round.isIdle) await this.#runTests(await this.#load(await optionsOf()));
    } catch (error) {
      this.#error ??= testErrorOf(error);
    }
    this.finish();
  }

  finish(error?: TestError): void {
    this.round.finish(this.#error ?? error);
  }

  noteStrayError(error: unknown): void {
    if (this.#attempt) this.round.noteStrayError(error);
    else this.#error ??= testErrorOf(error);
  }

  async #load(options: object): Promise<Mocha> {
    const { file, loads } = this.testFile;
    const mocha = Object.assign(new this.Class(options), { files: loads });
    const { prototype } = this.Class.Suite;
    const { addTest } = prototype;
    const declare = (test: Test) =>
      this.#identities.set(test, this.round.declare(test.title, test.titlePath().slice(0, -1)));
    prototype.addTest = function (test) {
      addTest.call(this, test);
      if (test.file === file) declare(test);
      return this;
    };
    await mocha.loadFilesAsync().finally(() => (prototype.addTest = addTest));
    keepTestsOf(mocha.suite, (other) => other === file);
    // Mocha passes over a suite with no test left, and over its hooks.
    for (const suite of suitesIn(mocha.suite)) suite.tests = suite.tests.filter((test) => this.#wanted(test));
    return mocha;
  }

  #wanted(test: Test): DeclaredTest | undefined {
    const identity = this.#identities.get(test);
    return identity && !test.isPending() && this.round.wants(identity) ? identity : undefined;
  }

  async #runTests(mocha: Mocha): Promise<void> {
    let runner: Runner | undefined;
    await new Promise((resolve) => {
      runner = mocha.run(resolve);
      this.#takeOver(runner);
    });
    runner?.dispose();
  }

  #takeOver(runner: Runner): void {
    const runTests = runner.runTests.bind(runner);
    const runOnce = (test: Test) => new Promise((resolve) => runTests({ tests: [test] }, resolve));
    runner.abort = () => runner;
    runner.fail = (runnable, error) => this.#noteFailure(runnable, error);
    // A hook that has timed out once would never end again.
    runner.on("hook", (hook: Runnable) => (hook.timedOut = false));
    runner.runTests = (suite, done) => void this.#runSuite(suite, runner, runOnce).then(() => done());
  }

  async #runSuite(
    { tests }: Pick<Suite, "tests">,
    runner: Runner,
    runOnce: (test: Test) => Promise<unknown>,
  ) {
    for (const declared of [...tests]) {
      const identity = this.#wanted(declared);
      // A suite of this one test tells whether `--grep` lets it run.
      const alone = { eachTest: (visit: (test: Test) => void) => visit(declared) };
      if (!identity || runner.grepTotal(alone) === 0) continue;
      for (let isWanted = true; isWanted;) {
        // Libraries such as mocha-steps keep their own fields on a test.
        const test = Object.assign(declared.clone(), { ...declared, _events: {} });
        // `this.retries(3)` in a test would have Mocha hide the failure.
        test.retries = () => 0;
        const attempt = (this.#attempt = { test } as { test: Test; failure?: TestError });
        const limitMs = this.round.begin(identity, () => runner.currentRunnable?.timer);
        if (limitMs !== undefined) test.timeout(limitMs);
        await runOnce(test);
        // An error that the test left behind comes between turns of the event loop.
        await new Promise((resolve) => realSetImmediate(resolve));
        this.#attempt = undefined;
        isWanted = this.round.end(test.isPending() ? "skipped" : attempt.failure);
      }
    }
  }

  #noteFailure(runnable: Runnable, thrown: unknown): void {
    const error = testErrorOf(thrown);
    const attempt = this.#attempt;
    // An earlier test may call `done` again, long after its end.
    if (runnable.type === "test" && runnable !== attempt?.test) this.round.noteStrayError(thrown);
    else if (attempt) attempt.failure ??= error;
    else this.#error ??= error;
  }
}
