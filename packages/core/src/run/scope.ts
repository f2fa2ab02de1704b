import type { Note, Scope } from "./receipt.js";

/** Whether a run speaks for the whole suite. */
export const isWholeSuite = ({ mode, shard }: Scope): boolean => mode === "full" && shard === undefined;

const GAPS: Note["code"][] = ["not-run", "no-tests-declared", "replayed"];

/** The warning that says why a run which set out to cover its scope has not. */
export const gapIn = ({ warnings = [] }: { warnings?: readonly Note[] }): Note | undefined =>
  warnings.find(({ code }) => GAPS.includes(code));

export const describeScope = ({ mode, shard, reason }: Scope): string =>
  shard ? `shard ${shard.index}/${shard.total} of ${reason}` : `${mode}: ${reason}`;
