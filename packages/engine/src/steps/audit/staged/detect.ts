import { isFirm, type FileAnalysis, type Finding, type RuleDescription } from "@truegreen/core/audit";
import type { Operation } from "@truegreen/core/contract";
import type { Proof } from "@truegreen/core/proof";
import { applyDetection, detectionSchema, openLeads, stageBatches } from "@truegreen/core/review";
import * as z from "zod";
import type { Consultant } from "../../../models/consult.js";
import { numbered } from "../../../models/fence.js";
import { relatedSources } from "../../../models/sources.js";
import type { Project } from "../../../project/project.js";
import type { TestSource } from "./classify.js";
import brief from "./prompts/detection.md";
import { runStage } from "./stage.js";

const schema = z.object({ files: z.array(detectionSchema) });
/** The part of a prompt that one test's production code may take. */
const SUBJECT_SHARE = 0.1;

/** Has the model rule on the leads and add findings. A file that it did not judge leaves the audit incomplete. */
export async function detect(
  project: Project,
  consultant: Consultant,
  tests: readonly TestSource[],
  request: Operation & { rules: readonly RuleDescription[]; proof?: Proof },
) {
  const { rules, proof } = request;
  const files = tests.map(({ analysis, text }) => {
    const { file, dependencies } = analysis;
    const subjects = relatedSources(
      project,
      { file, text },
      dependencies,
      consultant.maxPromptBytes * SUBJECT_SHARE,
    );
    const material = [
      { title: `TEST ${file}`, text: numbered(text) },
      { title: `FACTS ${file}`, text: JSON.stringify(factsOf(analysis, rules)) },
      ...subjects.map((subject) => ({ title: `IMPORTED ${subject.file}`, text: subject.text })),
    ];
    return { file, material };
  });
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

function factsOf(analysis: FileAnalysis, rules: readonly RuleDescription[]) {
  const { framework, lines, suites, tests, doubles, findings } = analysis;
  const brieflyPut = ({ rule, line, endLine, message }: Finding) => ({ rule, line, endLine, message });
  return {
    framework,
    lines: { total: lines.total, logic: lines.logic.length, assertion: lines.assertion.length },
    suites: suites.map(({ name, line, layer }) => ({ name, line, layer })),
    markers: tests.filter(({ mode }) => mode !== "run").map(({ name, line, mode }) => ({ name, line, mode })),
    doubles,
    settled: findings.filter(isFirm).map(brieflyPut),
    leads: openLeads(analysis, rules).map((lead, position) => ({ id: position + 1, ...brieflyPut(lead) })),
  };
}
