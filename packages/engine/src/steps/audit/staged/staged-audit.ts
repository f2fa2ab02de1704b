import {
  selectMode,
  type Audit,
  type AuditFacts,
  type FileAnalysis,
  type StagedAudit,
} from "@truegreen/core/audit";
import type { Model } from "@truegreen/core/models";
import type { Proof } from "@truegreen/core/proof";
import type { SourceReader } from "@truegreen/core/run";
import { consult, type Consultation } from "../../../models/consult.js";
import type { Project } from "../../../project/project.js";
import { optionalText } from "../../../project/read-text.js";
import { refuse } from "../../../refusal.js";
import { classify } from "./classify.js";
import { detect } from "./detect.js";
import { storeModelFindings } from "./stored-findings.js";
import { openSubjects } from "./subjects.js";
import { synthesise } from "./synthesise.js";

export type StageModels = Record<"classification" | "detection" | "synthesis", Model>;

export interface StagedRequest extends Consultation {
  /** The most files that Deep mode takes. Default: 5. */
  threshold?: number;
  /** No model may say that a test proven here cannot fail. */
  proof?: Proof;
  /** Finds the code behind each test. */
  reader: SourceReader;
  /** Applies the project's policy, so that synthesis sees only the findings that count. */
  judge: (facts: AuditFacts) => Audit;
}

/** What a test is marked as is a plain fact, on which a model has nothing to add. */
const MARKER_RULE = /^(skipped|focused|todo)-test$/;

/** Adds the judgement of models to the static audit's facts. */
export async function stagedAudit(
  project: Project,
  models: StageModels,
  facts: AuditFacts,
  request: StagedRequest,
): Promise<{ facts: AuditFacts; staged: StagedAudit }> {
  const { threshold, onEvent } = request;
  if (threshold !== undefined && !(Number.isInteger(threshold) && threshold >= 0)) {
    refuse("bad-option", `The threshold ${threshold} is not a number of files.`, "Give a whole number.");
  }
  const redact = project.secrets.mask;
  const tests = facts.analyses.flatMap((analysis) => {
    const text = optionalText(project, analysis.file);
    return text === undefined ? [] : [{ analysis, text: redact(text) }];
  });
  const selection = selectMode(tests.length, threshold);
  if (selection.safetyCapTriggered)
    onEvent?.({ type: "notice", message: `${selection.reason}. Using Scale mode.` });

  const trustRules = request.judge(facts).rules.filter(({ kind }) => kind === "trust");
  const hasLead = ({ file, findings }: FileAnalysis) =>
    findings.some(({ rule }) => trustRules.some(({ name }) => name === rule)) ||
    facts.problems.some((problem) => problem.file === file);
  const rules = trustRules.filter(({ name }) => !MARKER_RULE.test(name));
  const stageRequest = { ...request, rules, subjects: await openSubjects(project, request.reader) };
  const sorter = consult(project, models.classification, request);
  const sorted = await classify(sorter, selection.mode === "scale" ? tests : [], hasLead, stageRequest);
  const cleared = new Set(
    sorted.classifications.filter((entry) => !entry.needsDeepAnalysis).map(({ file }) => file),
  );

  const detector = consult(project, models.detection, request);
  const flagged = tests.filter(({ analysis }) => !cleared.has(analysis.file));
  const detected = await detect(detector, flagged, stageRequest);
  const refined = new Map(detected.analyses.map((analysis) => [analysis.file, analysis]));
  const judged = {
    ...facts,
    analyses: facts.analyses.map((analysis) => refined.get(analysis.file) ?? analysis),
  };
  const answered = (file: string) => cleared.has(file) || detected.entries.has(file);
  storeModelFindings(
    project,
    judged.analyses.filter(({ file }) => answered(file)),
  );

  const writer = consult(project, models.synthesis, request);
  const written = await synthesise(writer, request.judge(judged), tests, stageRequest);
  const stages = [sorted, detected, written];
  return {
    facts: judged,
    staged: {
      ...selection,
      stages: stages.map(({ report }) => report),
      classifications: sorted.classifications,
      rulings: detected.rulings,
      files: written.files,
      recommendations: written.recommendations,
      summary: written.summary,
      errors: stages.flatMap(({ errors }) => errors),
      calls: [sorter, detector, writer].flatMap(({ calls }) => calls),
    },
  };
}
