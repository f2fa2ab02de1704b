import * as z from "zod";

export const GRACE_WINDOW_SECONDS = 1800;

export const coverSchema = z.object({
  /** A digest of the content that was audited. */
  digest: z.string(),
  /** When the audit sent the file for rewriting, in milliseconds since 1970. */
  sentForRewriteAt: z.number().optional(),
});
export type Cover = z.infer<typeof coverSchema>;

/** An audited file is covered while it is unchanged. One sent for rewriting may also change, for its grace window. */
export function isCovered(cover: Cover | undefined, digest: string, now: number): boolean {
  if (!cover) return false;
  if (cover.digest === digest) return true;
  const elapsed = now - (cover.sentForRewriteAt ?? -Infinity);
  return elapsed >= 0 && elapsed < GRACE_WINDOW_SECONDS * 1000;
}
