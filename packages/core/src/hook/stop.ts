import { isCovered, type Cover } from "./coverage.js";

/** A reason not to stop yet. */
export interface Objection {
  kind: "rewrite" | "unjudged" | "receipt";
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
  /** Milliseconds since 1970. */
  now: number;
}

/**
 * Blocks once: never on a retry, and never for what is covered. An objection that may not block
 * is still told to the person, so that silence always means that there is none.
 */
export function decideStop({ objections, covers, isRetry, now }: StopFacts): {
  action: "allow" | "warn" | "block";
  covers: Record<string, Cover>;
} {
  const fresh = objections.filter(({ file, digest }) => !isCovered(covers[file], digest, now));
  if (isRetry || fresh.length === 0) {
    return { action: objections.length > 0 ? "warn" : "allow", covers: { ...covers } };
  }
  const raised = fresh.map(({ kind, file, digest }): [string, Cover] => [
    file,
    kind === "rewrite" ? { digest, sentForRewriteAt: now } : { digest },
  ]);
  return { action: "block", covers: { ...covers, ...Object.fromEntries(raised) } };
}
