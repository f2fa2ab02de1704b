import type { Scope } from "./receipt.js";

/** Whether a run speaks for the whole suite. */
export const isWholeSuite = ({ mode, shard }: Scope): boolean => mode === "full" && shard === undefined;

export const describeScope = ({ mode, shard, reason }: Scope): string =>
  shard ? `shard ${shard.index}/${shard.total} of ${reason}` : `${mode}: ${reason}`;
