import { realClearTimeout, realSetTimeout } from "@truegreen/runner-kit/proving";

/**
 * The timer that limits the running hook. Vitest sets it out of sight, but Node links the timers of each length in a
 * list, where a new one follows the last.
 */
export function hookTimer(timeoutMs: number): NodeJS.Timeout | undefined {
  const newest = realSetTimeout(() => undefined, timeoutMs);
  const before = Reflect.get(newest, "_idleNext") as NodeJS.Timeout | undefined;
  realClearTimeout(newest);
  // With no other timer, that is the list itself.
  return before && "refresh" in before ? before : undefined;
}
