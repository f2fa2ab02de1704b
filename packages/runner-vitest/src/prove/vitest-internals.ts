// The parts of Vitest 3 to 5 that the prover touches. Their published types differ from version to version.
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
  onFinished?: (() => unknown)[];
  result?: { state: string; pending?: boolean; errors?: object[] };
}

export declare class BaseRunner {
  constructor(config: unknown);
  config: { name?: string };
  workerState: {
    config: { isolate: boolean };
    ctx: { files: { filepath: string }[] };
    /** Vitest 3 only. */
    moduleCache?: Map<string, unknown>;
  };
  /** Vitest 3 only. */
  __vitest_executor?: { mocker: { reset(): void } };
  importFile(file: string, source: string): unknown;
  extendTaskContext(context: { task: Task }): unknown;
  onBeforeCollect?(paths: string[]): Promise<void>;
  onBeforeRunSuite(suite: Task): Promise<void>;
  onBeforeRunTask(test: Task): Promise<void>;
  onBeforeTryTask(test: Task, options: unknown): unknown;
  runTask?(test: Task): Promise<void>;
  onAfterRetryTask?(test: Task, options: unknown): Promise<void>;
  onAfterRunSuite(suite: Task): Promise<void>;
  onAfterRunFiles(files: Task[]): Promise<void>;
}

/** What the generated runner module imports from the project's own Vitest. */
export interface VitestParts {
  vi: VitestUtils;
  getFn: (test: Task) => () => Promise<void>;
  /** Vitest 3 only, whose list of files cannot be added to. */
  startTests?: (files: string[], runner: BaseRunner) => Promise<unknown>;
  /** Since Vitest 4.1: `onAfterRetryTask`, and a condition on retries. */
  hasRetryHooks: boolean;
  directory: string;
}
