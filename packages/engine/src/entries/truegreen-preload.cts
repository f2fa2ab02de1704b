// Loaded into every Node process of the project's test command.
import { ChildProcess } from "node:child_process";
import { createRequire } from "node:module";
import { isMainThread } from "node:worker_threads";
import type { Session } from "@truegreen/core/run";
import { injected } from "../execution/injected.js";
import { switchOffTaskCache } from "../execution/task-runners.js";

type Spawn = (this: unknown, options: { envPairs?: string[] }) => unknown;

export function preload(session: Session, listeners: string[]): void {
  // Workers and loader threads run preloads too, and are no runners.
  if (!isMainThread) return;
  keepInjected(session);
  switchOffTaskCache();
  const load = createRequire(import.meta.url);
  for (const listener of listeners) (load(listener) as { listen(session: Session): void }).listen(session);
}

/** Yarn puts a `node` of its own ahead of ours, and its shell lets a script overwrite NODE_OPTIONS. */
function keepInjected({ injection }: Session): void {
  const prototype = ChildProcess.prototype as unknown as { spawn: Spawn };
  const { spawn } = prototype;
  prototype.spawn = function (options) {
    if (!options.envPairs || Symbol.for("truegreen.withdrawn") in process) return spawn.call(this, options);
    const pairs = options.envPairs.map((pair) => pair.split(/=(.*)/s, 2) as [string, string]);
    const env = injected(Object.fromEntries(pairs), injection);
    return spawn.call(this, { ...options, envPairs: Object.entries(env).map((pair) => pair.join("=")) });
  };
}
