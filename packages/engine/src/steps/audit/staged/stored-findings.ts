import {
  findingSchema,
  isFirm,
  type AuditFacts,
  type FileAnalysis,
  type Finding,
} from "@truegreen/core/audit";
import * as z from "zod";
import type { Project } from "../../../project/project.js";
import { optionalText } from "../../../project/read-text.js";
import { readOptional, storeDocument } from "../../../project/store.js";
import { sha256 } from "../../../project/tree.js";

const NAME = "model-findings.json";

const storedSchema = z.object({
  files: z.array(z.object({ file: z.string(), digest: z.string(), findings: z.array(findingSchema) })),
});

const readStored = (project: Project) => readOptional(project, NAME, storedSchema)?.files ?? [];

/** What a model said of a test holds until the test or one of its helpers changes. */
const digestOf = (project: Project, { file, helpers = [] }: FileAnalysis) =>
  sha256(JSON.stringify([file, ...helpers].map((each) => optionalText(project, each))));

/** Keeps what models found in the files that they have just judged, for the steps that follow an audit. */
export function storeModelFindings(project: Project, judged: readonly FileAnalysis[]): void {
  if (judged.length === 0) return;
  const files = new Map(readStored(project).map((entry) => [entry.file, entry]));
  for (const analysis of judged) {
    const { file } = analysis;
    const findings = analysis.findings.filter(({ source }) => source.startsWith("model:"));
    if (findings.length === 0) files.delete(file);
    else
      files.set(file, {
        file,
        digest: digestOf(project, analysis),
        findings: project.secrets.maskAll(findings),
      });
  }
  storeDocument(project, NAME, { files: [...files.values()] });
}

/** Adds the stored findings that still hold. One that confirmed a lead takes the lead's place. */
export function withModelFindings(project: Project, facts: AuditFacts): AuditFacts {
  const stored = new Map(readStored(project).map((entry) => [entry.file, entry]));
  const analyses = facts.analyses.map((analysis) => {
    const entry = stored.get(analysis.file);
    if (!entry || entry.digest !== digestOf(project, analysis)) return analysis;
    const isReplaced = (own: Finding) =>
      !isFirm(own) && entry.findings.some(({ rule, line }) => rule === own.rule && line === own.line);
    return {
      ...analysis,
      findings: [...analysis.findings.filter((own) => !isReplaced(own)), ...entry.findings],
    };
  });
  return { ...facts, analyses };
}
