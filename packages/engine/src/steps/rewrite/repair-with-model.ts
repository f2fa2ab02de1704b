import * as z from "zod";
import type { Consultant } from "../../models/consult.js";
import { applyReplacements } from "./edits.js";
import { guidanceFor } from "./guidance.js";
import brief from "./prompts/rewrite.md";
import { rejectionMaterial, rewriteMaterial, type Leads } from "./rewrite-material.js";
import { tryRewrite, type TriedRewrite } from "./try-rewrite.js";
import type { Predecessor, Versions } from "./versions.js";

const schema = z.object({
  description: z.string(),
  edits: z.array(z.object({ file: z.string(), find: z.string(), replace: z.string() })),
  suspectedBug: z.string().nullable(),
});

const MOST_ATTEMPTS = 3;
/** The part of a prompt that production code may take. The rest is for the test and for rejected attempts. */
const SUBJECT_SHARE = 0.4;
/** Another attempt could only bend the test to the code, or meet the same obstacle. */
const FINAL = new Set(["suspected-bug", "not-proven"]);

/** Asks for a repair, and says why each one was rejected. `silence` is why the model gave no more. */
export async function repairWithModel(
  versions: Versions,
  old: Predecessor,
  model: Consultant,
  leads: Leads,
): Promise<{ trials: TriedRewrite[]; silence?: string }> {
  const test = { file: versions.file, text: old.version.text };
  const subjects = leads.subjects(test, leads.findings, model.maxPromptBytes * SUBJECT_SHARE);
  const instructions = `${brief}\n${guidanceFor(subjects.map(({ text }) => text))}`;
  const trials: TriedRewrite[] = [];
  while (trials.length < MOST_ATTEMPTS) {
    versions.announce(`asking ${model.name}, attempt ${trials.length + 1} of ${MOST_ATTEMPTS}`);
    const rejections = trials.map(({ attempt }, position) => rejectionMaterial(attempt, position));
    const material = [...rewriteMaterial(test, subjects, leads), ...rejections];
    const answer = await model.ask({ instructions, material, schema });
    if (answer.outcome !== "answered") return { trials, silence: answer.reason };

    const { description, edits, suspectedBug } = answer.value;
    const text = applyReplacements(test.file, test.text, edits);
    const trial = await tryRewrite(versions, old, {
      by: `model:${model.name}`,
      description,
      text,
      targets: leads.findings,
    });
    trials.push(suspectedBug && trial.failing.length > 0 ? blamingTheCode(trial, suspectedBug) : trial);
    const objections = trials.at(-1)?.attempt.objections ?? [];
    if (objections.length === 0 || objections.some(({ code }) => FINAL.has(code))) break;
  }
  return { trials };
}

/** A test that crashes is usually the model's mistake, unless the model saw the crash coming. */
function blamingTheCode(trial: TriedRewrite, explanation: string): TriedRewrite {
  const objections = trial.attempt.objections.map((objection) =>
    objection.code === "fails" ? { ...objection, code: "suspected-bug" as const } : objection,
  );
  const description = `${trial.attempt.description} ${explanation}`;
  return { ...trial, attempt: { ...trial.attempt, description, objections } };
}
