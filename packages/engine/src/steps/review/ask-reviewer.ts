import { opinionSchema, parseReviewReply, worstOpinion, type Review } from "@truegreen/core/review";
import type { Bundle } from "@truegreen/core/run";
import { askInParts } from "../../models/ask-in-parts.js";
import type { Consultant } from "../../models/consult.js";
import { bundleMaterial, type Piece } from "./bundle-pieces.js";
import instructions from "./prompts/review.md";

/** One model's review of a whole bundle. Where it must read the bundle in parts, its worst verdict counts. */
export async function askReviewer(
  reviewer: Consultant,
  bundle: Bundle,
  pieces: readonly Piece[],
): Promise<Review> {
  const parts = await askInParts(reviewer, pieces, (part) => ({
    instructions,
    material: bundleMaterial(bundle, part, part.length === pieces.length),
    schema: opinionSchema,
    read: parseReviewReply,
  }));
  const opinions = parts.map(({ items, answer }) => {
    if (answer.outcome === "answered") return answer.value;
    const unread = answer.outcome === "too-large" ? `No room for ${items[0]?.name ?? "the bundle"}. ` : "";
    return { verdict: "UNAVAIL" as const, concerns: [unread + answer.reason] };
  });
  return { reviewer: reviewer.name, ...worstOpinion(opinions) };
}
