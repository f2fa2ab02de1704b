import type { AuditFacts, FileAnalysis } from "@truegreen/core/audit";
import { applyProof, type Proof } from "@truegreen/core/proof";
import { isGreen, type Receipt } from "@truegreen/core/run";
import { byFile } from "@truegreen/core/text";
import { projectFiles } from "../../project/files.js";
import type { Project } from "../../project/project.js";
import { optionalText } from "../../project/read-text.js";
import { readTree, treeDigest } from "../../project/tree.js";
import { refuse } from "../../refusal.js";

/** Lets a proof confirm, overturn and add findings. One made on another tree would do so for the wrong tests. */
export async function withProof(project: Project, facts: AuditFacts, proof: Proof): Promise<AuditFacts> {
  const head = facts.head ?? treeDigest(readTree(project.root, await projectFiles(project)));
  if (proof.head !== head) {
    refuse("stale-proof", "The project has changed since the proof was made.", "Prove it again.");
  }
  return withVerdicts(facts, proof);
}

export function withVerdicts(facts: AuditFacts, proof: Pick<Proof, "tests">): AuditFacts {
  const verdicts = byFile(proof.tests);
  const analyses = facts.analyses.map((analysis) => ({
    ...analysis,
    findings: applyProof(analysis.findings, { tests: verdicts.get(analysis.file) ?? [] }),
  }));
  return { ...facts, analyses, restsOnProof: true };
}

/** Tests that a run should have run and did not are no evidence, and count as skipped. A red run may have stopped anywhere. */
export function withUnrun(facts: AuditFacts, receipt: Receipt | undefined): AuditFacts {
  if (!receipt || !isGreen(receipt.status)) return facts;
  const unrun = new Set([...receipt.files.notRun, ...(receipt.files.empty ?? [])]);
  const analyses = facts.analyses.map((analysis): FileAnalysis => {
    if (!unrun.has(analysis.file)) return analysis;
    return { ...analysis, tests: analysis.tests.map((test) => ({ ...test, mode: "skip" })) };
  });
  return { ...facts, analyses };
}

/** A model can read a file that the parser cannot, so each such file gets line counts from its text. */
export function withUnparsedFiles(project: Project, facts: AuditFacts): AuditFacts {
  const counted = facts.problems.flatMap(({ file }) => {
    const text = optionalText(project, file);
    return text === undefined ? [] : [countedFromText(file, text)];
  });
  return { ...facts, analyses: [...facts.analyses, ...counted] };
}

const NOT_LOGIC =
  /^\s*($|\/[/*]|\*|import\b|[\s)}\];,]+$|(describe|suite|it|test|(before|after)(Each|All)?)\b[\w.]*\s*\(.*\{\s*$)/;
const ASSERTION = /\b(expect|assert|should)\b/;

function countedFromText(file: string, text: string): FileAnalysis {
  const lines = text.replace(/\r?\n$/, "").split(/\r?\n/);
  const logic = lines.flatMap((line, position) => (NOT_LOGIC.test(line) ? [] : [position + 1]));
  const assertion = logic.filter((line) => ASSERTION.test(lines[line - 1] ?? ""));
  return {
    file,
    framework: "unknown",
    lines: { total: lines.length, logic, assertion },
    suites: [],
    tests: [],
    doubles: [],
    findings: [],
    suppressions: [],
    failedRules: [],
    dependencies: [],
  };
}
