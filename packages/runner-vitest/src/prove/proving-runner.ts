import {
  FileProver,
  realClearTimeout,
  realSetImmediate,
  realSetTimeout,
  testErrorOf,
  type DeclaredTest,
  type Round,
  type TestError,
} from "@truegreen/runner-kit/proving";
import { hookTimer } from "./hook-timer.js";
import { rememberLibraryHooks } from "./library-hooks.js";
import { rememberSnapshots } from "./snapshot-numbers.js";
import type { BaseRunner, Task, VitestParts } from "./vitest-internals.js";

/** What Vitest wraps to tell its main process. Thousands of repeats would only keep that busy. */
const REPORTING = ["onTaskUpdate", "onCollectStart", "onCollected", "onAfterRunTask"];

const ENDLESS = 2 ** 30;
/** Vitest retries only a test that has an error. */
const REPEAT = { message: "truegreen repeats this test." };

/** The options under which Vitest runs a test until we stop it. */
const LOOPS = {
  // An `aroundEach` hook can fail a try that we never hear of, which must not be retried for ever.
  "after-retry": { retry: { count: ENDLESS, condition: (error: unknown) => error === REPEAT }, repeats: 0 },
  "on-finished": { retry: ENDLESS, repeats: 0 },
  "at-next-try": { retry: 0, repeats: ENDLESS },
};

const testsIn = (task: Task): Task[] => task.tasks?.flatMap(testsIn) ?? [task];

let currentRound: Round | undefined;
let replayLibraryHooks: (() => void) | undefined;

/** Extends a Vitest runner. A test is repeated by Vitest's retry loop, and a file by queueing it again. */
export function provingRunner(Base: typeof BaseRunner, parts: VitestParts): typeof BaseRunner {
  const noteStrayError = (error: unknown) => currentRound?.noteStrayError(error);
  process.on("unhandledRejection", noteStrayError).on("uncaughtException", noteStrayError);

  return class extends Base {
    readonly #identities = new WeakMap<Task, DeclaredTest>();
    #file: { path: string; prover: FileProver; env: NodeJS.ProcessEnv } | undefined;
    #running: { timeoutMs: number | undefined; timer?: NodeJS.Timeout } | undefined;
    #hookFailure: TestError | undefined;
    #forgetSnapshots: (() => void) | undefined;
    #isReloaded = false;
    #isReloading = false;

    override async onBeforeCollect(paths: string[]): Promise<void> {
      const [path = ""] = paths;
      this.#isReloaded = this.#file?.path === path;
      if (this.#file?.path !== path) {
        this.#file?.prover.close();
        const prover = new FileProver(parts.directory, path, this.config.name);
        this.#file = { path, prover, env: { ...process.env } };
      }
      for (const name of REPORTING) Reflect.deleteProperty(this, name);
      replayLibraryHooks ??= rememberLibraryHooks();
      this.#hookFailure = undefined;
      currentRound = this.#file.prover.beginRound({ global: globalThis });
      await super.onBeforeCollect?.(paths);
    }

    override importFile(file: string, source: string): unknown {
      if (this.#isReloaded) replayLibraryHooks?.();
      this.#isReloaded = false;
      return currentRound?.isIdle ? undefined : super.importFile(file, source);
    }

    /** The one hook that Vitest calls as each test is declared. */
    override extendTaskContext(context: { task: Task }): unknown {
      const identity = currentRound?.declare(context.task.name, []);
      if (identity) this.#identities.set(context.task, identity);
      return super.extendTaskContext(context);
    }

    override async onBeforeRunSuite(suite: Task): Promise<void> {
      this.#endSkipped();
      for (const task of suite.tasks ?? []) task.concurrent = false;
      if (suite.mode === "run" && !testsIn(suite).some((test) => this.#wants(test))) suite.mode = "skip";
      await super.onBeforeRunSuite(suite);
    }

    override async onBeforeRunTask(test: Task): Promise<void> {
      this.#endSkipped();
      Object.assign(test, this.#wants(test) ? LOOPS[parts.endsTry] : { mode: "skip" });
      await super.onBeforeRunTask(test);
      if (parts.endsTry === "at-next-try") this.#forgetSnapshots = rememberSnapshots(this);
    }

    override async onBeforeTryTask(test: Task, options: unknown): Promise<unknown> {
      if (parts.endsTry === "at-next-try" && this.#running) await this.#endLastTry(test);
      if (test.result) test.result.errors = undefined;
      // These run in reverse, so ours is the last thing in each try.
      if (parts.endsTry === "on-finished") test.onFinished = [() => this.#endTry(test)];
      const identity = this.#identities.get(test);
      const timerOf = () => this.#running?.timer ?? hookTimer(this.config.hookTimeout);
      this.#running = identity && {
        timeoutMs: currentRound?.begin({ ...identity, suites: suitesOf(test) }, timerOf),
      };
      return super.onBeforeTryTask(test, options);
    }

    override async runTask(test: Task): Promise<void> {
      const run = async () => (super.runTask ? super.runTask(test) : parts.getFn(test)());
      const running = this.#running;
      if (running?.timeoutMs === undefined) return run();
      const timeout = new Promise<never>((_, reject) => {
        running.timer = realSetTimeout(() => reject(new Error("Test timed out.")), running.timeoutMs);
      });
      await Promise.race([run(), timeout]).finally(() => {
        realClearTimeout(running.timer);
        running.timer = undefined;
      });
    }

    override async onAfterRetryTask(test: Task, options: unknown): Promise<void> {
      await super.onAfterRetryTask?.(test, options);
      if (parts.endsTry === "after-retry") await this.#endTry(test);
    }

    /** Only a test that skips itself leaves Vitest's loop of repeats. */
    async #endLastTry(test: Task): Promise<void> {
      for (const hook of test.onFinished?.splice(0).reverse() ?? []) await hook(test.result);
      await this.#endTry(test);
      super.onAfterRunTask(test);
      if (test.result?.state !== "fail") {
        test.pending = true;
        throw new Error("truegreen is done with this test.");
      }
      test.result.state = "run";
      this.#forgetSnapshots?.();
      // Vitest 1 and 2 clear mocks here, and not before each try.
      await super.onBeforeRunTask(test);
    }

    async #endTry(test: Task): Promise<void> {
      const { result } = test;
      if (!result || result.pending || result.state === "skip") {
        this.#endSkipped();
        return;
      }
      // Node reports unhandled rejections only between turns of the event loop.
      await new Promise((resolve) => realSetImmediate(resolve));
      this.#running = undefined;
      const isRepeated = currentRound?.end(
        result.state === "fail" ? testErrorOf(result.errors?.[0]) : undefined,
      );
      Object.assign(
        result,
        isRepeated ? { state: "fail", errors: [REPEAT] } : { state: "pass", errors: undefined },
      );
      test.promises = undefined;
    }

    override async onAfterRunSuite(suite: Task): Promise<void> {
      this.#endSkipped();
      // Read first: with no snapshot to be written, Vitest goes on to fail a file for those left unchecked.
      const [error] = suite.result?.errors ?? [];
      if (error) this.#hookFailure ??= testErrorOf(error);
      if (suite.result) suite.result.errors = undefined;
      await super.onAfterRunSuite(suite);
      if (suite.result) suite.result.errors = undefined;
    }

    override async onAfterRunFiles(files: Task[]): Promise<void> {
      await super.onAfterRunFiles(files);
      const error = files.flatMap(withDescendants).find(({ result }) => result?.errors?.length)?.result
        ?.errors?.[0];
      currentRound?.finish(
        this.#hookFailure ?? (error && !currentRound.isIdle ? testErrorOf(error) : undefined),
      );
      if (!this.#isReloading) await this.#reload();
    }

    async #reload(): Promise<void> {
      if (!this.#file) return;
      const { path, prover, env } = this.#file;
      const { vi, startTests } = parts;
      const { ctx, config, moduleCache, mockMap } = this.workerState;
      while (prover.wantsRound("warm")) {
        vi.useRealTimers().restoreAllMocks().unstubAllEnvs().unstubAllGlobals().resetConfig();
        for (const name of Object.keys(process.env))
          if (!(name in env)) Reflect.deleteProperty(process.env, name);
        Object.assign(process.env, env);
        if (!startTests) {
          // Vitest 4 and 5 walk this very list, and reset modules before each entry when they isolate.
          const position = ctx.files.findLastIndex(({ filepath }) => filepath === path);
          ctx.files.splice(position + 1, 0, { ...ctx.files[position], filepath: path });
          config.isolate = true;
          return;
        }
        this.__vitest_executor?.mocker.reset?.();
        mockMap?.clear();
        for (const id of moduleCache?.keys() ?? []) if (id.startsWith("mock:")) moduleCache?.delete(id);
        vi.resetModules();
        this.#isReloading = true;
        await startTests([path], this);
        this.#isReloading = false;
      }
    }

    #wants(test: Task): boolean {
      const identity = this.#identities.get(test);
      return (
        identity !== undefined && test.mode === "run" && !test.fails && currentRound?.wants(identity) === true
      );
    }

    /** A test that skips itself leaves the retry loop without a further call. */
    #endSkipped(): void {
      if (this.#running) currentRound?.end("skipped");
      this.#running = undefined;
    }
  };
}

const suitesOf = ({ suite }: Task): string[] =>
  suite?.name && !suite.filepath ? [...suitesOf(suite), suite.name] : [];
const withDescendants = (task: Task): Task[] => [task, ...(task.tasks ?? []).flatMap(withDescendants)];
