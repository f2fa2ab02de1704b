import * as z from "zod";
import type { FileAnalysis, RuleDescription } from "../audit/analyzer.js";
import { isFirm, type Finding } from "../audit/finding.js";
import { traitsOf } from "../audit/rule-catalog.js";
import type { Ruling } from "../audit/staged.js";

const quote = { line: z.number(), evidence: z.string() };

/** What the detection model says of one file. */
export const detectionSchema = z.object({
  file: z.string(),
  leads: z.array(
    z.object({
      id: z.number(),
      ruling: z.enum(["confirm", "reject", "unsure"]),
      ...quote,
      reason: z.string(),
    }),
  ),
  findings: z.array(
    z.object({
      rule: z.string(),
      ...quote,
      provesNothing: z.boolean(),
      message: z.string(),
      fix: z.string(),
    }),
  ),
});
export type Detection = z.infer<typeof detectionSchema>;

export interface DetectionContext {
  model: string;
  /** The file as the model saw it. */
  source: string;
  /** The rules that a model may cite. */
  rules: readonly RuleDescription[];
  /** The lines of the tests that execution has proven. */
  provenLines?: ReadonlySet<number>;
}

/** The findings that a model may rule on. A lead's id is its position here, from 1. */
export const openLeads = (analysis: FileAnalysis, rules: readonly RuleDescription[]): Finding[] =>
  analysis.findings.filter(
    (finding) =>
      !isFirm(finding) && finding.source !== "execution" && rules.some(({ name }) => name === finding.rule),
  );

/** Takes in a model's claims, as far as the source bears them out. Firm findings are beyond its reach. */
export function applyDetection(
  analysis: FileAnalysis,
  detection: Detection,
  context: DetectionContext,
): { analysis: FileAnalysis; rulings: Ruling[] } {
  const { file } = analysis;
  const lines = context.source.split(/\r?\n/);
  const source = `model:${context.model}`;
  const findings = new Set(analysis.findings);
  const rulings: Ruling[] = [];
  const record = (
    { line, rule }: Pick<Finding, "line" | "rule">,
    outcome: Ruling["outcome"],
    reason: string,
  ) => rulings.push({ file, line, rule, outcome, reason });
  // A finding outside every test, as on a module mock, speaks of them all.
  const contradictsProof = ({ priority, tests }: Finding) => {
    const isProven = ({ line }: { line: number }) => context.provenLines?.has(line) === true;
    const isAllProven = analysis.tests.length > 0 && analysis.tests.every(isProven);
    return priority === "P0" && (tests.length > 0 ? tests.some(isProven) : isAllProven);
  };

  for (const [position, lead] of openLeads(analysis, context.rules).entries()) {
    const claim = detection.leads.find(({ id }) => id === position + 1);
    if (!claim || claim.ruling === "unsure") continue;
    const place = locate(lines, claim);
    const scopes = [
      lead,
      ...analysis.tests.filter((test) => lead.tests.some(({ line }) => line === test.line)),
    ];
    if (claim.ruling === "reject") {
      findings.delete(lead);
      record(lead, "rejected", claim.reason);
    } else if (!place || !scopes.some((scope) => overlaps(scope, place)))
      record(lead, "discarded", NOT_THERE);
    else if (contradictsProof(lead)) record(lead, "discarded", PROVEN);
    else {
      findings.delete(lead);
      findings.add({ ...lead, confidence: "high", source });
      record(lead, "confirmed", claim.reason);
    }
  }

  for (const claim of detection.findings) {
    const place = locate(lines, claim);
    const rule = context.rules.find(({ name }) => name === claim.rule);
    const claimed = { rule: claim.rule, line: Math.min(lines.length, Math.max(1, Math.trunc(claim.line))) };
    if (!place || !rule) {
      record(claimed, "discarded", rule ? NOT_THERE : "There is no such rule.");
      continue;
    }
    const around = analysis.tests.filter((test) => overlaps(test, place));
    const voidsTests = claim.provesNothing && rule.priority === "P0";
    const finding: Finding = {
      rule: rule.name,
      file,
      ...place,
      priority: voidsTests || rule.priority !== "P0" ? rule.priority : lesserPriority(rule.name),
      confidence: "high",
      message: claim.message,
      evidence: lines
        .slice(place.line - 1, place.endLine)
        .join("\n")
        .trim(),
      reason: rule.summary,
      fix: claim.fix,
      // Of a test and its subtest, the claim is about the inner one.
      tests: around.slice(-1).map(({ name, line }) => ({ name, line })),
      voidsTests,
      source,
    };
    if (contradictsProof(finding)) record(finding, "discarded", PROVEN);
    else if (![...findings].some((known) => repeats(finding, known))) {
      findings.add(finding);
      record(finding, "added", claim.message);
    }
  }
  return { analysis: { ...analysis, findings: [...findings] }, rulings };
}

const NOT_THERE = "The quoted evidence is not at that place.";
const PROVEN = "Execution showed that this test can fail.";
/** A test that, on the model's own word, proves something is no P0. */
const lesserPriority = (rule: string) => (traitsOf({ rule }).isAboutOneLine ? "P2" : "P1");
/** A shorter quote, such as `);`, would be found anywhere. */
const SHORTEST_EVIDENCE = 6;

type Span = Pick<Finding, "line" | "endLine">;
const overlaps = (a: Span, b: Span) => a.line <= b.endLine && b.line <= a.endLine;

const repeats = (finding: Finding, known: Finding) =>
  isFirm(known) && known.rule === finding.rule && overlaps(known, finding);

/** The lines of a quote that really starts on the claimed line. Spacing and line numbers in it do not count. */
function locate(lines: readonly string[], { line, evidence }: { line: number; evidence: string }) {
  const squash = (text: string) => text.replace(/\s+/g, "");
  const wanted = squash(evidence.replace(/^\s*\d+\| ?/gm, ""));
  const first = squash(lines[line - 1] ?? "");
  if (wanted.length < SHORTEST_EVIDENCE || first === "") return undefined;
  let seen = "";
  for (
    let endLine = line;
    endLine <= lines.length && seen.length < first.length + wanted.length;
    endLine += 1
  ) {
    seen += squash(lines[endLine - 1] ?? "");
    const start = seen.indexOf(wanted);
    if (start >= 0) return start < first.length ? { line, endLine } : undefined;
  }
  return undefined;
}
