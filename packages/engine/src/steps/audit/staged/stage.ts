import type { StagedAudit } from "@truegreen/core/audit";
import type { Operation } from "@truegreen/core/contract";
import { askInParts } from "../../../models/ask-in-parts.js";
import type { Consultant, Question } from "../../../models/consult.js";
import type { Material } from "../../../models/fence.js";

type StageName = StagedAudit["stages"][number]["stage"];

export interface StageFile {
  file: string;
  material: readonly Material[];
}

export interface StageResult<Reply extends { files: { file: string }[] }> {
  report: StagedAudit["stages"][number];
  errors: StagedAudit["errors"];
  replies: Reply[];
  /** What the model said of each file that it was asked about. */
  entries: Map<string, Reply["files"][number]>;
}

const ACTIVITY = { classification: "Sorting tests", detection: "Judging tests", synthesis: "Summing up" };

/** Asks about batches of files side by side. One that fails is reported, and the others stand. */
export async function runStage<Reply extends { files: { file: string }[] }>(
  stage: StageName,
  consultant: Consultant,
  batches: readonly (readonly StageFile[])[],
  question: Omit<Question<Reply>, "material">,
  { onEvent }: Operation,
): Promise<StageResult<Reply>> {
  const total = batches.flat().length;
  const message = `${ACTIVITY[stage]} with ${consultant.name}`;
  let done = 0;
  const advance = (files: number) =>
    onEvent?.({ type: "progress", step: "audit", message, done: (done += files), total });
  const questionFor = (files: readonly StageFile[]) => ({ ...question, material: withoutRepeats(files) });
  if (total > 0) advance(0);
  const asked = batches.map((batch) =>
    askInParts(consultant, batch, questionFor).finally(() => advance(batch.length)),
  );
  const parts = (await Promise.all(asked)).flat();

  const entries: StageResult<Reply>["entries"] = new Map();
  const errors: StagedAudit["errors"] = [];
  for (const { items, answer } of parts) {
    if (answer.outcome === "dry-run") continue;
    const said = answer.outcome === "answered" ? answer.value.files : [];
    for (const entry of said)
      if (items.some(({ file }) => file === entry.file)) entries.set(entry.file, entry);
    const files = items.map(({ file }) => file).filter((file) => !entries.has(file));
    const reason = answer.outcome === "answered" ? "The reply left these files out." : answer.reason;
    if (files.length > 0) errors.push({ stage, files, message: reason });
  }

  const stateOf = () => {
    if (total === 0) return "skipped";
    if (errors.length > 0) return entries.size > 0 ? "partial" : "failed";
    return entries.size > 0 ? "completed" : "dry-run";
  };
  return {
    report: { stage, model: consultant.name, state: stateOf(), files: total, batches: parts.length },
    errors,
    replies: parts.flatMap(({ answer }) => (answer.outcome === "answered" ? [answer.value] : [])),
    entries,
  };
}

/** Several tests may bring the same production file. */
const withoutRepeats = (files: readonly StageFile[]): Material[] => [
  ...new Map(files.flatMap(({ material }) => material).map((piece) => [piece.title, piece])).values(),
];
