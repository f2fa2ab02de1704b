import * as z from "zod";
import { count, header, projectPath } from "../contract/document.js";
import { modelCallSchema } from "../models/model.js";

const verdictSchema = z.enum(["PASS", "REVIEW-NEEDED", "BLOCK", "UNAVAIL"]);
export type Verdict = z.infer<typeof verdictSchema>;

const reviewSchema = z.object({
  reviewer: z.string(),
  verdict: verdictSchema,
  /** Worst first. For UNAVAIL, what went wrong. */
  concerns: z.array(z.string()),
});
export type Review = z.infer<typeof reviewSchema>;

export const quorumSchema = z.object({
  ...header("quorum"),
  consensus: z.enum(["PASS", "REVIEW-NEEDED", "BLOCK", "CANNOT-EVALUATE", "NOT-APPLICABLE"]),
  /** Why, in a sentence. */
  reason: z.string(),
  /** What decided: the models, the audit's rules where no model is configured, or the run alone. */
  basis: z.enum(["models", "rules", "run", "dry-run"]),
  reviews: z.array(reviewSchema),
  minAvailable: count,
  reviewedAt: z.iso.datetime(),
  /** The run that was reviewed. `receipt` is its receipt's digest, and `head` the tree that it tested. */
  run: z.object({
    receipt: z.string(),
    head: z.string(),
    files: z.array(projectPath),
    exit: z.int().nullable(),
    /** What went wrong, where the run was not green. */
    output: z.string().optional(),
  }),
  calls: z.array(modelCallSchema),
  /** Where the report was saved, with the bundle. */
  artifact: z.string().optional(),
});
export type Quorum = z.infer<typeof quorumSchema>;

/** The name of the latest quorum in the output folder. */
export const STORED_QUORUM = "quorum.json";
