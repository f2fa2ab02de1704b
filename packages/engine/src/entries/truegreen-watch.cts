// Loaded into every Node process and thread of the project's test command, and into those that its tests start.
import type { Watch, WatchPlan } from "@truegreen/core/sandbox";
import { startWatch } from "../watching/watch.js";

/** A test may empty Node's cache of modules, so the one watch of a thread is kept on `process`. */
export function watch(plan: WatchPlan): Watch {
  const key = Symbol.for(plan.module);
  if (!(key in process)) Object.defineProperty(process, key, { value: startWatch(plan) });
  return Reflect.get(process, key) as Watch;
}
