import { isCovered, type Cover } from "./coverage.js";

/** A turn's blocks come in this order: the hook asks for evidence, objects to what it shows, and has the rest passed on. */
const STAGES = { receipt: 1, diff: 1, rewrite: 2, unjudged: 2, failed: 2, review: 2, relay: 3 } as const;

/** A reason not to stop yet. */
export interface Objection {
  kind: keyof typeof STAGES;
  /** The file that it is about; `.` for the whole project. */
  file: string;
  /** A digest of the content that it is about. */
  digest: string;
}

export interface StopFacts {
  objections: readonly Objection[];
  /** What earlier stops have already raised, by file. */
  covers: Readonly<Record<string, Cover>>;
  isRetry: boolean;
  /** The `stage` of the block that a retry answers, where that block was ours. */
  answers?: number;
  /** Milliseconds since 1970. */
  now: number;
}

/**
 * Never blocks for what is covered. A retry is blocked only for a later stage than the block that it answers, so
 * an agent that fetches the evidence it was asked for still hears the verdict, and no turn can loop. An objection
 * that may not block is still told to the person.
 */
export function decideStop({ objections, covers, isRetry, answers = Infinity, now }: StopFacts): {
  action: "allow" | "warn" | "block";
  covers: Record<string, Cover>;
  /** How far a block has come. */
  stage?: number;
} {
  const fresh = objections.filter(
    (one) => !isCovered(covers[one.file], one.digest, now) && (!isRetry || STAGES[one.kind] > answers),
  );
  if (fresh.length === 0) return { action: objections.length > 0 ? "warn" : "allow", covers: { ...covers } };
  const raised = fresh.map((one): [string, Cover] => [
    one.file,
    one.kind === "rewrite" ? { digest: one.digest, sentForRewriteAt: now } : { digest: one.digest },
  ]);
  return {
    action: "block",
    covers: { ...covers, ...Object.fromEntries(raised) },
    stage: Math.max(...fresh.map(({ kind }) => STAGES[kind])),
  };
}
