import * as z from "zod";
import { count, lineNumber, projectPath } from "../contract/document.js";
import { modelCallSchema } from "../models/model.js";
import { layerSchema } from "./analyzer.js";
import { modeSelectionSchema } from "./mode.js";

const stageName = z.enum(["classification", "detection", "synthesis"]);

const rulingSchema = z.object({
  file: projectPath,
  line: lineNumber,
  rule: z.string(),
  /** A lead is `confirmed` or `rejected`, and a new finding `added`. A claim that does not hold up is `discarded`. */
  outcome: z.enum(["confirmed", "rejected", "added", "discarded"]),
  reason: z.string(),
});
export type Ruling = z.infer<typeof rulingSchema>;

/** What models added to an audit. Its numbers and gates are computed from the findings, never by a model. */
export const stagedAuditSchema = z.object({
  ...modeSelectionSchema.shape,
  stages: z.array(
    z.object({
      stage: stageName,
      model: z.string(),
      state: z.enum(["completed", "partial", "failed", "skipped", "dry-run"]),
      files: count,
      batches: count,
    }),
  ),
  /** Empty in Deep mode. `layer` is null where the model gave no answer. */
  classifications: z.array(
    z.object({
      file: projectPath,
      layer: layerSchema.nullable(),
      mockIndicators: z.array(z.string()),
      needsDeepAnalysis: z.boolean(),
      reason: z.string(),
    }),
  ),
  rulings: z.array(rulingSchema),
  files: z.array(z.object({ file: projectPath, impact: z.string(), rewriteDirection: z.string() })),
  recommendations: z.array(z.string()),
  summary: z.string(),
  errors: z.array(z.object({ stage: stageName, files: z.array(projectPath), message: z.string() })),
  calls: z.array(modelCallSchema),
});
export type StagedAudit = z.infer<typeof stagedAuditSchema>;
