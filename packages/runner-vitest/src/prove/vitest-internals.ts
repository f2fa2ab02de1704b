// The parts of Vitest 1 to 5 that the prover touches. Their published types differ from version to version.
import type { VitestUtils } from "vitest";

export interface Task {
  name: string;
  mode: string;
  suite?: Task;
  tasks?: Task[];
  filepath?: string;
  fails?: boolean;
  concurrent?: boolean;
  promises?: unknown[];
  onFinished?: ((result?: unknown) => unknown)[];
  pending?: boolean;
  result?: { state: string; pending?: boolean; errors?: object[] };
}

export declare class BaseRunner {
  constructor(config: unknown);
  config: { name?: string; hookTimeout: number };
  workerState: {
    config: { isolate: boolean };
    ctx: { files: { filepath: string }[] };
    /** Up to Vitest 3. */
    moduleCache?: Map<string, unknown>;
    /** Before Vitest 2.1, whose mocker has no `reset`. */
    mockMap?: Map<string, unknown>;
  };
  /** Before Vitest 3, which numbers the snapshots of a test's second try on from those of its first. */
  snapshotClient: { snapshotState?: { _counters: Map<string, number>; _inlineSnapshotStacks?: object[] } };
  /** Up to Vitest 3. */
  __vitest_executor?: { mocker: { reset?(): void } };
  importFile(file: string, source: string): unknown;
  extendTaskContext(context: { task: Task }): unknown;
  onBeforeCollect?(paths: string[]): Promise<void>;
  onBeforeRunSuite(suite: Task): Promise<void>;
  onBeforeRunTask(test: Task): Promise<void>;
  onBeforeTryTask(test: Task, options: unknown): unknown;
  runTask?(test: Task): Promise<void>;
  onAfterRetryTask?(test: Task, options: unknown): Promise<void>;
  onAfterRunTask(test: Task): unknown;
  onAfterRunSuite(suite: Task): Promise<void>;
  onAfterRunFiles(files: Task[]): Promise<void>;
}

/** What the generated runner module imports from the project's own Vitest. */
export interface VitestParts {
  vi: VitestUtils;
  getFn: (test: Task) => () => Promise<void>;
  /** Up to Vitest 3, whose list of files cannot be added to. */
  startTests?: (files: string[], runner: BaseRunner) => Promise<unknown>;
  /**
   * Where a try of a test can be ended. Since Vitest 4.1 there is `onAfterRetryTask`, with a condition on retries.
   * Since Vitest 3, `onFinished` hooks run after each try. Before, the first sure sign is the start of the next try.
   */
  endsTry: "after-retry" | "on-finished" | "at-next-try";
  directory: string;
}
