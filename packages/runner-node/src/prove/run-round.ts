import {
  realClearTimeout,
  realSetImmediate,
  realSetTimeout,
  testErrorOf,
  type DeclaredTest,
  type Round,
  type TestError,
} from "@truegreen/runner-kit/proving";
import { onRootTest, type Test } from "./node-internals.js";

/** How long a process with no test left may linger after a failure, which often leaves a server open. */
const LINGER_MS = 400;

const suitesOf = ({ parent }: Test): string[] => (parent?.parent ? [...suitesOf(parent), parent.name] : []);

function failureIn({ error }: Test): TestError | undefined {
  if (!error || error.failureType === "subtestsFailed") return undefined;
  return testErrorOf(error.cause ?? error);
}

function untilAborted(work: Promise<void>, signal: AbortSignal | undefined): Promise<void> {
  if (!signal || signal.aborted) return work;
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason as Error);
    signal.addEventListener("abort", abort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** Calls back when the event loop runs dry. True keeps that from node:test, which would cancel every test. */
function interceptIdleness(isHandled: () => boolean): void {
  const internals = process as unknown as { emit: (...args: unknown[]) => unknown };
  const { emit } = internals;
  internals.emit = (...args) => (args[0] === "beforeExit" && isHandled()) || emit.apply(process, args);
}

/** Drives one round in this process, and calls back as the process ends. */
export function runRound(round: Round, onEnd: () => void): void {
  const identities = new Map<Test, DeclaredTest>();
  const suites: Test[] = [];
  let unfinished = 0;
  let running = 0;
  let crash: TestError | undefined;
  let lingering: NodeJS.Timeout | undefined;
  /** Ends the repeat that is running. */
  let repeat: AbortController | undefined;
  /** Ends the hooks of the test that is running, in its first run too. */
  let hooks: AbortController | undefined;

  function onStrayError(error: unknown): void {
    if (running > 0) round.noteStrayError(error);
    else crash ??= testErrorOf(error);
  }
  process.on("uncaughtExceptionMonitor", onStrayError);
  process.once("exit", () => {
    const early =
      unfinished > 0 ? testErrorOf(new Error("The process ended before its tests did.")) : undefined;
    round.finish(crash ?? suites.map(failureIn).find(Boolean) ?? early);
    onEnd();
  });

  // With nothing left to wait for, a repeat will never end, so it need not sit out its time.
  interceptIdleness(() => {
    const stalled = repeat;
    if (stalled) realSetImmediate(() => stalled.abort(new Error("Test timed out.")));
    return stalled !== undefined && !stalled.signal.aborted;
  });

  onRootTest((root) => {
    const prototype = Object.getPrototypeOf(root) as Test;
    const { createSubtest, run } = prototype;
    suites.push(root);
    process.on("unhandledRejection", onStrayError);

    prototype.createSubtest = function (...args) {
      this.concurrency = 1;
      const test = createSubtest.apply(this, args);
      if (test.constructor.name !== "Test") suites.push(test);
      else identities.set(test, round.declare(test.name, suitesOf(test), enclosingTest(test)));
      return test;
    };

    prototype.run = function () {
      const identity = identities.get(this);
      // A hook takes no notice of its test's signal.
      if (!identity) return untilAborted(run.call(this), hooks?.signal);
      const isJudged = !this.skipped && !this.isTodo && !this.expectFailure;
      if (isJudged && round.wants(identity)) return runRepeatedly(this, identity, run);
      return run.call(
        Object.assign(this, { skipped: true, fn: () => undefined, expectedAssertions: undefined }),
      );
    };
  });

  const enclosingTest = ({ parent }: Test): DeclaredTest | undefined =>
    parent ? (identities.get(parent) ?? enclosingTest(parent)) : undefined;

  async function runRepeatedly(test: Test, identity: DeclaredTest, run: Test["run"]): Promise<void> {
    const { parent, fn, name, only, timeout, expectedAssertions: plan, postRun } = test;
    if (!parent) return;
    unfinished++;
    realClearTimeout(lingering);
    // Holds the test's place, so that the next one waits for all its repeats.
    parent.activeSubtests++;
    // The rest of the module, and the hooks that serve all tests, must not count as this test's.
    if (!enclosingTest(test)) await new Promise((resolve) => realSetImmediate(resolve));
    if (parent.hooks.before.length > 0)
      await parent.runHook("before", parent.getRunArgs()).catch(() => undefined);

    let next = test;
    while (await runOnce(next, identity, run)) {
      next.finished = next !== test;
      repeat = new AbortController();
      const { signal } = repeat;
      next = new test.constructor({ fn, name, parent, only, timeout: timeout ?? undefined, plan, signal });
    }
    unfinished--;
    postRun.call(test);
    if (round.hasFailure && unfinished === 0)
      lingering = realSetTimeout(() => process.exit(), LINGER_MS).unref();
  }

  async function runOnce(test: Test, identity: DeclaredTest, run: Test["run"]): Promise<boolean> {
    const own = repeat;
    const limit = (hooks = own ?? new AbortController());
    const timeoutMs = round.begin(identity, () => own && timer);
    if (timeoutMs !== undefined) test.timeout = timeoutMs;
    // node:test's own timer is out of reach, and would let the process end under a promise that never settles.
    const timer: NodeJS.Timeout = realSetTimeout(
      () => timeoutMs && limit.abort(new Error("Test timed out.")),
      (timeoutMs ?? 0) + 50,
    );
    if (own) timer.unref();
    test.postRun = () => undefined;
    running++;
    await run.call(test);
    repeat = hooks = undefined;
    test.mock?.reset();
    if (test.parent) test.parent.activeSubtests--;
    running--;
    realClearTimeout(timer);
    return round.end(test.skipped || test.isTodo ? "skipped" : failureIn(test));
  }
}
