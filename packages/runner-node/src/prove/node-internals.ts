import { onTestCreated } from "../on-test-created.js";

/** The parts of node:test's own `Test` class, in Node 20 to 24, that the prover touches. */
export interface Test {
  constructor: new (options: object) => Test;
  name: string;
  parent: Test | null;
  fn: () => unknown;
  concurrency: number;
  activeSubtests: number;
  timeout: number | null;
  only?: boolean;
  expectedAssertions?: number;
  expectFailure?: unknown;
  skipped: boolean;
  isTodo: boolean;
  finished: boolean;
  error: { failureType?: string; cause?: unknown } | null;
  mock: { reset(): void } | null;
  hooks: { before: unknown[] };
  createSubtest: (this: Test, ...args: unknown[]) => Test;
  getRunArgs(): unknown;
  runHook(name: string, args: unknown): Promise<void>;
  run: (this: Test) => Promise<void>;
  postRun: (this: Test) => void;
}

/** Calls back with the root test while it is being constructed. */
export function onRootTest(callback: (root: Test) => void): void {
  const hook = onTestCreated((root) => {
    hook.disable();
    callback(root as Test);
  });
}
