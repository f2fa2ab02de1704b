import { isFirm, type FileAnalysis, type Finding, type RuleDescription } from "@truegreen/core/audit";
import { openLeads } from "@truegreen/core/review";
import type { Consultant } from "../../../models/consult.js";
import { numbered, type Material } from "../../../models/fence.js";
import type { SubjectFinder } from "./subjects.js";

export interface TestSource {
  analysis: FileAnalysis;
  /** Redacted, as the model sees it. */
  text: string;
}

/** The most production code that goes with one test file. */
const MOST_SUBJECT_BYTES = 40_000;

export const testPiece = ({ analysis, text }: TestSource): Material => ({
  title: `TEST ${analysis.file}`,
  text: numbered(text),
});

/** What the static audit knows of a file. */
export function factsPiece({ analysis }: TestSource, rules: readonly RuleDescription[]): Material {
  const { file, framework, lines, suites, tests, doubles, findings } = analysis;
  const brieflyPut = ({ rule, line, endLine, message }: Finding) => ({ rule, line, endLine, message });
  const facts = {
    framework,
    lines: { total: lines.total, logic: lines.logic.length, assertion: lines.assertion.length },
    suites: suites.map(({ name, line, layer }) => ({ name, line, layer })),
    markers: tests.filter(({ mode }) => mode !== "run").map(({ name, line, mode }) => ({ name, line, mode })),
    doubles,
    settled: findings.filter(isFirm).map(brieflyPut),
    leads: openLeads(analysis, rules).map((lead, position) => ({ id: position + 1, ...brieflyPut(lead) })),
  };
  return { title: `FACTS ${file}`, text: JSON.stringify(facts) };
}

/** The code behind a test, in at most half of the room that the test leaves in a prompt. */
export function subjectPieces(
  { analysis, text }: TestSource,
  subjects: SubjectFinder,
  { maxPromptBytes }: Consultant,
): Material[] {
  const room = Math.min(MOST_SUBJECT_BYTES, (maxPromptBytes - Buffer.byteLength(numbered(text))) / 2);
  return subjects({ file: analysis.file, text }, analysis.findings, room);
}
