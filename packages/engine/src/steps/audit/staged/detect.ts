import type { RuleDescription } from "@truegreen/core/audit";
import type { Operation } from "@truegreen/core/contract";
import type { Proof } from "@truegreen/core/proof";
import { applyDetection, detectionSchema, stageBatches } from "@truegreen/core/review";
import * as z from "zod";
import type { Consultant } from "../../../models/consult.js";
import { factsPiece, subjectPieces, testPiece, type TestSource } from "./material.js";
import brief from "./prompts/detection.md";
import { runStage } from "./stage.js";
import type { SubjectFinder } from "./subjects.js";

const schema = z.object({ files: z.array(detectionSchema) });

/** Has the model rule on the leads and add findings. A file that it did not judge leaves the audit incomplete. */
export async function detect(
  consultant: Consultant,
  tests: readonly TestSource[],
  request: Operation & { rules: readonly RuleDescription[]; proof?: Proof; subjects: SubjectFinder },
) {
  const { rules, proof, subjects } = request;
  const files = tests.map((test) => ({
    file: test.analysis.file,
    material: [testPiece(test), factsPiece(test, rules), ...subjectPieces(test, subjects, consultant)],
  }));
  const instructions = [brief, ...rules.map(({ name, summary }) => `- \`${name}\`: ${summary}`), ""].join(
    "\n",
  );
  const batches = stageBatches("detection", files);
  const stage = await runStage("detection", consultant, batches, { instructions, schema }, request);

  const judged = tests.map(({ analysis, text }) => {
    const detection = stage.entries.get(analysis.file);
    if (detection) {
      const proven = proof?.tests.filter(
        ({ file, verdict }) => file === analysis.file && verdict === "proven",
      );
      const provenLines = new Set(proven?.map(({ line }) => line));
      return applyDetection(analysis, detection, {
        model: consultant.name,
        source: text,
        rules,
        provenLines,
      });
    }
    const failures = stage.errors
      .filter((error) => error.files.includes(analysis.file))
      .map(({ message }) => ({ rule: `model:${consultant.name}`, message }));
    return { analysis: { ...analysis, failedRules: [...analysis.failedRules, ...failures] }, rulings: [] };
  });
  return {
    ...stage,
    analyses: judged.map(({ analysis }) => analysis),
    rulings: judged.flatMap(({ rulings }) => rulings),
  };
}
