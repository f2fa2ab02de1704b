import module from "node:module";
import { Worker, type WorkerOptions } from "node:worker_threads";

type Name = "instrument" | "subject";

/** This file lies one folder deep, as `dist/` does, so that the path holds for the sources and for every bundle. */
export const workerPath = (name: Name): URL => new URL(`../dist/${name}-worker.mjs`, import.meta.url);

/** A thread does not inherit the compile cache that Node 22 and later may keep for its host. */
const compileCache = () => (module as { getCompileCacheDir?: () => string }).getCompileCacheDir?.() ?? "";

export const startWorker = (name: Name, options: WorkerOptions): Worker =>
  new Worker(workerPath(name), {
    execArgv: [],
    env: { ...process.env, NODE_COMPILE_CACHE: compileCache() },
    ...options,
  });
