import type { BaseRunner } from "./vitest-internals.js";

/** Gives the function that makes Vitest forget the snapshots that are compared from now on. */
export function rememberSnapshots({ snapshotClient: { snapshotState: state } }: BaseRunner): () => void {
  const counters = [...(state?._counters ?? [])];
  const inline = state?._inlineSnapshotStacks?.length ?? 0;
  return () => {
    state?._counters.clear();
    for (const [name, count] of counters) state?._counters.set(name, count);
    state?._inlineSnapshotStacks?.splice(inline);
  };
}
