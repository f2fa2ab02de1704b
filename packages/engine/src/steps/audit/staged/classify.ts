import {
  fileAnalysisSchema,
  type FileAnalysis,
  type RuleDescription,
  type StagedAudit,
} from "@truegreen/core/audit";
import type { Operation } from "@truegreen/core/contract";
import { stageBatches } from "@truegreen/core/review";
import * as z from "zod";
import type { Consultant } from "../../../models/consult.js";
import { factsPiece, testPiece, type TestSource } from "./material.js";
import instructions from "./prompts/classification.md";
import { runStage } from "./stage.js";

const schema = z.object({
  files: z.array(
    z.object({
      file: z.string(),
      layer: fileAnalysisSchema.shape.suites.element.shape.layer,
      mockIndicators: z.array(z.string()),
      needsDeepAnalysis: z.boolean(),
      reason: z.string(),
    }),
  ),
});

/** Chooses the files for a deep look. The model can add to them, but cannot clear a file that has a lead. */
export async function classify(
  consultant: Consultant,
  tests: readonly TestSource[],
  hasLead: (analysis: FileAnalysis) => boolean,
  request: Operation & { rules: readonly RuleDescription[] },
) {
  const files = tests.map((test) => ({
    file: test.analysis.file,
    material: [testPiece(test), factsPiece(test, request.rules)],
  }));
  const batches = stageBatches("classification", files);
  const stage = await runStage("classification", consultant, batches, { instructions, schema }, request);
  const classifications = tests.map(({ analysis }): StagedAudit["classifications"][number] => {
    const { file } = analysis;
    const unanswered = { file, layer: null, mockIndicators: [], needsDeepAnalysis: true };
    const entry = stage.entries.get(file) ?? { ...unanswered, reason: "It was not classified." };
    return entry.needsDeepAnalysis || !hasLead(analysis)
      ? entry
      : { ...entry, needsDeepAnalysis: true, reason: "The static audit has a lead on it." };
  });
  return { ...stage, classifications };
}
