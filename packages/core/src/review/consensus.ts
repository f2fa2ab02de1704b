import type { Quorum, Review, Verdict } from "./quorum.js";

type Voice = Pick<Review, "verdict">;

export function countVerdicts(reviews: readonly Voice[]): Record<Verdict, number> {
  const counts = { PASS: 0, "REVIEW-NEEDED": 0, BLOCK: 0, UNAVAIL: 0 };
  for (const { verdict } of reviews) counts[verdict] += 1;
  return counts;
}

/**
 * Any BLOCK blocks. A PASS needs every reviewer that answered, and at least `minAvailable` of them.
 * Reviewers that did not answer have no say, and with nobody left there is no verdict.
 */
export function consensus(
  reviews: readonly Voice[],
  { minAvailable = 1 }: { minAvailable?: number | undefined } = {},
): Exclude<Quorum["consensus"], "NOT-APPLICABLE"> {
  const counts = countVerdicts(reviews);
  if (counts.UNAVAIL === reviews.length) return "CANNOT-EVALUATE";
  if (counts.BLOCK > 0) return "BLOCK";
  return counts["REVIEW-NEEDED"] === 0 && counts.PASS >= minAvailable ? "PASS" : "REVIEW-NEEDED";
}

/** A part that went unread rules out a PASS, but does not silence a concern about another part. */
const WORST_FIRST: readonly Verdict[] = ["BLOCK", "REVIEW-NEEDED", "UNAVAIL", "PASS"];

/** One reviewer's opinion of a bundle that it read in parts. */
export function worstOpinion(parts: readonly Omit<Review, "reviewer">[]): Omit<Review, "reviewer"> {
  const ordered = parts.toSorted((a, b) => WORST_FIRST.indexOf(a.verdict) - WORST_FIRST.indexOf(b.verdict));
  return {
    verdict: ordered[0]?.verdict ?? "UNAVAIL",
    concerns: [...new Set(ordered.flatMap(({ concerns }) => concerns))],
  };
}
