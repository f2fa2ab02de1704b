import { z } from "zod";
import { header } from "../document.js";

export const quorumSchema = z.object({
  ...header("quorum"),
  consensus: z.enum(["PASS", "REVIEW-NEEDED", "BLOCK", "CANNOT-EVALUATE", "NOT-APPLICABLE"]),
  reviews: z.array(
    z.object({
      reviewer: z.string(),
      verdict: z.enum(["PASS", "REVIEW-NEEDED", "BLOCK", "UNAVAIL"]),
      concerns: z.array(z.string()),
    }),
  ),
});
export type Quorum = z.infer<typeof quorumSchema>;
