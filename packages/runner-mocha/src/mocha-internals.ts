// The parts of Mocha 8 to 12 that the listener and the prover touch.
import type { EventEmitter } from "node:events";
import { createRequire } from "node:module";
import path from "node:path";
import { onModuleLoad } from "@truegreen/runner-kit/internal";

/** A test or a hook. With `--parallel`, it is a copy that has only `type`, `file`, `duration` and what names it. */
export interface Runnable {
  type?: "test" | "hook";
  title: string;
  file?: string;
  parent?: Suite;
  duration?: number;
  timedOut: boolean;
  timer?: NodeJS.Timeout;
  titlePath(): string[];
  isPending(): boolean;
  timeout(ms?: number): number;
}

export interface Test extends Runnable {
  currentRetry(): number;
  retries(): number;
  /** The declared test, where this one is a retry of it. */
  retriedTest(): Test | null | undefined;
  clone(): Test;
}

export interface Suite extends EventEmitter {
  title: string;
  file?: string;
  tests: Test[];
  suites: Suite[];
  _onlyTests: Test[];
  _onlySuites: Suite[];
  _beforeAll: Runnable[];
  _beforeEach: Runnable[];
  _afterEach: Runnable[];
  _afterAll: Runnable[];
  addTest: (this: Suite, test: Test) => Suite;
  hasOnly(): boolean;
}

export interface Runner extends EventEmitter {
  failures: number;
  currentRunnable?: Runnable;
  _abort: boolean;
  abort(): unknown;
  dispose(): void;
  fail(runnable: Runnable, error: unknown): void;
  grepTotal(suite: { eachTest(visit: (test: Test) => void): void }): number;
  /** Runs the suite's own tests, each between its hooks. Gives the suite whose hook failed. */
  runTests(suite: Pick<Suite, "tests">, done: (failed?: Suite) => void): void;
}

export interface Options {
  /** The modules of `--require`. */
  require?: string[];
  /** The files of `--file`, which load ahead of the test files. */
  file?: string[];
  grep?: RegExp;
  dryRun?: boolean;
  exit?: boolean;
  parallel?: boolean;
  jobs?: number;
  watch?: boolean;
  globalSetup?: unknown[];
}

export interface Mocha {
  files: string[];
  suite: Suite;
  options: Options;
  _lazyLoadFiles?: boolean;
  loadFilesAsync: (this: Mocha, ...args: unknown[]) => Promise<void>;
  run: (this: Mocha, done?: (failures: number) => void) => Runner;
  _runGlobalFixtures?: (this: Mocha, ...args: unknown[]) => Promise<unknown>;
}

export interface MochaClass {
  new (options: object): Mocha;
  prototype: Mocha;
  Suite: { prototype: Suite };
  Runner: { prototype: Runner };
}

/** The steps of Mocha's own command. */
export interface Command {
  /** Loads the modules of `--require`, and gives the options that they export, such as root hooks. */
  handleRequires: (modules?: string[]) => Promise<object>;
  /** Finds the test files, and runs them. */
  runMocha: (mocha: Mocha, options: Options) => Promise<unknown>;
}

/** Calls back as soon as this process has loaded Mocha, before anything has used it. */
export function onMocha(callback: (Class: MochaClass, version: string) => void): void {
  onModuleLoad(/[\\/]mocha[\\/]lib[\\/]mocha\.c?js$/, ({ exports, filename }) => {
    const { version } = createRequire(filename)("../package.json") as { version: string };
    callback(exports as MochaClass, version);
  });
}

export function onCommand(callback: (command: Command) => void): void {
  onModuleLoad(/[\\/]mocha[\\/]lib[\\/]cli[\\/]run-helpers\.c?js$/, ({ exports }) =>
    callback(exports as Command),
  );
}

/** Has `load` stand in wherever Mocha loads a test file or a module of `--require`. */
export function loadFilesBy(load: (id: string, mochasWay: () => Promise<unknown>) => Promise<unknown>): void {
  onModuleLoad(/[\\/]mocha[\\/]lib[\\/](nodejs[\\/])?esm-utils\.c?js$/, ({ exports }) => {
    const loader = exports as { requireOrImport: (id: string, ...rest: unknown[]) => Promise<unknown> };
    const { requireOrImport } = loader;
    loader.requireOrImport = (id, ...rest) => load(id, () => requireOrImport(id, ...rest));
  });
}

/** The absolute paths of the files that Mocha was given: all of them, and those that are not for `--file`. */
export function filesOf({ files, options }: Mocha): { all: string[]; specs: string[] } {
  const all = files.map((file) => path.resolve(file));
  const setUp = new Set(options.file?.map((file) => path.resolve(file)));
  return { all, specs: [...new Set(all)].filter((file) => !setUp.has(file)) };
}

export const isParallel = ({ options: { parallel = false, jobs = 2 } }: Mocha): boolean =>
  parallel && jobs > 1;

export const suitesIn = (suite: Suite): Suite[] => [suite, ...suite.suites.flatMap(suitesIn)];
export const testsIn = (suite: Suite): Test[] => suitesIn(suite).flatMap(({ tests }) => tests);

/** Takes out the tests and suites of other files, with their `.only` marks. Top-level hooks stay. */
export function keepTestsOf(root: Suite, isKept: (file: string) => boolean): void {
  const kept = <Item extends { file?: string }>(items: Item[]) =>
    items.filter(({ file }) => file === undefined || isKept(path.resolve(file)));
  root.tests = kept(root.tests);
  root.suites = kept(root.suites);
  root._onlyTests = kept(root._onlyTests);
  root._onlySuites = kept(root._onlySuites);
}
