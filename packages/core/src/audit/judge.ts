import { byFile } from "../text/lists.js";
import type { FileAnalysis, FileProblem, RuleDescription } from "./analyzer.js";
import type { Audit, AuditedFile } from "./audit.js";
import { applyBaseline, type Baseline } from "./baseline.js";
import { applyBrakes, brakesFor } from "./brake.js";
import { conclude } from "./conclude.js";
import { affectedLines, effectiveness } from "./effectiveness.js";
import { isFirm, type Finding } from "./finding.js";
import { prioritise, rulesInForce, type RuleSettings } from "./priorities.js";
import { suppress } from "./suppressions.js";
import { withVerdicts } from "./verdicts.js";

/** What is known about some test files, before any policy is applied. */
export interface AuditFacts extends Pick<Audit, "scope" | "shard" | "head" | "restsOnProof"> {
  /** Each carries its own findings, which a proof or a model may have refined. */
  analyses: readonly FileAnalysis[];
  problems: readonly FileProblem[];
  /** Every rule that exists, whether or not it ran. */
  rules: readonly RuleDescription[];
}

export interface AuditPolicy {
  /** Default: 95. */
  threshold?: number | undefined;
  rules?: RuleSettings | undefined;
  /** Report the findings of every design rule. */
  smells?: boolean | undefined;
  baseline?: Baseline | undefined;
  /** False lets a cause accuse any share of the tests. */
  brake?: boolean | undefined;
  /** The project has a plugin that was not loaded, so a suppression may name a rule that is not known here. */
  lacksPlugin?: boolean | undefined;
}

/** Applies priorities, suppressions, the baseline and the brake, in that order, then the arithmetic and the gates. */
export function judgeAudit(facts: AuditFacts, policy: AuditPolicy = {}): Audit {
  const { analyses, problems, rules, ...identity } = facts;
  const { threshold = 95, rules: settings = {}, smells = false, baseline } = policy;
  const inForce = rulesInForce(rules, settings, smells);
  const known = new Set(rules.map(({ name }) => name));
  const applied = new Set(inForce.map(({ name }) => name));
  const design = new Set(rules.filter(({ kind }) => kind === "design").map(({ name }) => name));
  const unparsed = new Set(problems.map(({ file }) => file));
  const accepted = byFile(baseline?.entries ?? []);

  const weighed = analyses.map((analysis) => {
    const excused = suppress(
      analysis,
      prioritise(analysis.findings, rules, settings, smells),
      policy.lacksPlugin ? undefined : known,
    );
    const { findings, baselined, unmatched } = applyBaseline(
      excused.findings,
      accepted.get(analysis.file) ?? [],
    );
    return {
      ...excused,
      analysis,
      findings,
      baselined,
      stale: unmatched.filter(({ rule }) => applied.has(rule)),
    };
  });
  const standing = weighed.flatMap(({ findings }) => findings);
  const brakes = policy.brake !== false && coversProject(facts) ? brakesFor(analyses, standing) : [];
  const judged = weighed.map(({ analysis, ...parts }) => {
    const findings = applyBrakes(parts.findings, brakes);
    const doubts = [...findings.filter(isFirm), ...parts.baselined].filter(({ rule }) => !design.has(rule));
    const linesSource = unparsed.has(analysis.file) ? "heuristic" : "ast";
    return { ...parts, findings, file: measure(analysis, findings, doubts, linesSource) };
  });

  const failures = analyses.flatMap(({ file, failedRules }) =>
    failedRules
      .filter(({ rule }) => applied.has(rule) || !known.has(rule))
      .map((failure) => ({ file, cause: "analysis-failed" as const, ...failure })),
  );
  return conclude(
    {
      ...identity,
      findings: judged.flatMap(({ findings }) => findings),
      ...(brakes.length > 0 && { brakes }),
      suppressed: judged.flatMap(({ suppressed }) => suppressed),
      invalidSuppressions: judged.flatMap(({ invalidSuppressions }) => invalidSuppressions),
      baselined: judged.flatMap(({ baselined }) => baselined),
      staleBaselineEntries: judged.flatMap(({ stale }) => stale).length,
      files: judged.map(({ file }) => file),
      problems: [...problems, ...failures],
      rules: inForce,
    },
    threshold,
  );
}

/** A few chosen files may well all have the same fault. */
const coversProject = ({ scope, shard }: AuditFacts) =>
  scope.targets.includes(".") && scope.since === undefined && shard === undefined;

function measure(
  analysis: FileAnalysis,
  findings: readonly Finding[],
  doubts: readonly Finding[],
  linesSource: AuditedFile["linesSource"],
): AuditedFile {
  const { file, framework, lines, suites, doubles } = analysis;
  const counts = { logicLines: lines.logic.length, affectedLines: affectedLines(analysis, findings) };
  const priorities = findings.filter(isFirm).map(({ priority }) => priority);
  // Models can find faults in a file whose tests the analysis does not recognise.
  const isJudged = analysis.tests.length > 0 || linesSource === "heuristic" || counts.affectedLines > 0;
  return {
    file,
    effectiveness: isJudged ? effectiveness(counts) : null,
    priority: priorities.sort()[0] ?? null,
    framework,
    totalLines: lines.total,
    logicLines: counts.logicLines,
    assertionLines: lines.assertion.length,
    affectedLines: counts.affectedLines,
    linesSource,
    suites,
    tests: withVerdicts(analysis, doubts),
    doubles,
  };
}
