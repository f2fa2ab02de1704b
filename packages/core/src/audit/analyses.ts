import { byFile } from "../text/lists.js";
import type { AnalysisEntry, AnalysisName, AnalysisReport } from "./analysis-report.js";
import type { Audit, AuditedFile } from "./audit.js";
import type { Finding } from "./finding.js";
import { BUILT_IN_RULES, severityOf } from "./rule-catalog.js";
import { roundedPercent } from "./summary.js";

interface Analysis<Name extends AnalysisName> {
  /** The rules whose findings it lists. Where one of them failed, so did the analysis. */
  rules: readonly string[];
  entry: (file: AuditedFile, findings: readonly Finding[]) => AnalysisEntry<Name>;
}

const ANALYSES: { [Name in AnalysisName]: Analysis<Name> } = {
  "verify-count": { rules: [], entry: verifyCount },
  "skip-detect": {
    rules: BUILT_IN_RULES.filter(({ traits }) => traits?.marker).map(({ name }) => name),
    entry: skipDetect,
  },
  "data-flow": { rules: ["broken-chain"], entry: dataFlow },
  "integration-mocks": { rules: ["mocked-boundary"], entry: integrationMocks },
};

export const ANALYSIS_NAMES = Object.keys(ANALYSES) as AnalysisName[];

/** One per-file analysis, read off an audit. It states facts, so suppressed and baselined findings are in it. */
export function analysisOf<Name extends AnalysisName>(audit: Audit, name: Name): AnalysisReport<Name> {
  const { rules, entry }: Analysis<Name> = ANALYSES[name];
  const problems = audit.problems.filter(({ rule }) => rule === undefined || rules.includes(rule));
  const missing = new Set(problems.map(({ file }) => file));
  const relevant = [...audit.findings, ...audit.suppressed, ...audit.baselined]
    .filter(({ rule }) => rules.includes(rule))
    .sort((a, b) => a.line - b.line);
  const findings = byFile(relevant);
  const files = audit.files
    .filter(({ file }) => !missing.has(file))
    .map((file) => entry(file, findings.get(file.file) ?? []));
  return { schemaVersion: 1, kind: "analysis", analysis: name, files, problems };
}

function detail({ details, evidence }: Finding, key: string): string {
  const value = details?.[key];
  return typeof value === "string" ? value : evidence;
}

const adviceOf = ({ message, fix }: Finding) => ({ message, suggestion: fix });

function verifyCount({ file, totalLines, logicLines, assertionLines, framework }: AuditedFile) {
  const metrics = {
    total_lines: totalLines,
    test_logic_lines: logicLines,
    assertion_lines: assertionLines,
    setup_lines: logicLines - assertionLines,
    effectiveness_percent: logicLines === 0 ? 0 : roundedPercent((100 * assertionLines) / logicLines),
    framework_detected: framework,
  };
  return { file, metrics };
}

function skipDetect({ file, suites, tests }: AuditedFile, findings: readonly Finding[]) {
  const markers = findings.map((finding) => ({
    type: detail(finding, "marker"),
    line: finding.line,
    test_name:
      ([...suites, ...tests].find(({ line }) => line === finding.line) ?? finding.tests[0])?.name ?? "",
    severity: severityOf(finding),
    rule: "T4",
  }));
  const countOf = (rule: string) => findings.filter((finding) => finding.rule === rule).length;
  const summary = {
    skip_count: countOf("skipped-test"),
    only_count: countOf("focused-test"),
    todo_count: countOf("todo-test"),
  };
  return { file, markers, summary };
}

function dataFlow({ file }: AuditedFile, findings: readonly Finding[]) {
  const violations = findings.map((finding) => ({
    line: finding.line,
    type: "T3+",
    confidence: finding.confidence,
    variable: detail(finding, "variable"),
    source: detail(finding, "source"),
    ...adviceOf(finding),
  }));
  return { file, violations };
}

function integrationMocks({ file, suites, tests, doubles }: AuditedFile, findings: readonly Finding[]) {
  const blocks = [...suites, ...tests].sort((a, b) => a.line - b.line);
  const innermost = (line: number) => blocks.findLast((block) => block.line <= line && line <= block.endLine);
  // A module mock stands outside every block, and belongs to the layer of the tests that it serves.
  const fileLayer = tests.every(({ layer }) => layer === tests[0]?.layer) ? tests[0]?.layer : undefined;
  const sections = suites
    .filter(({ layer }) => layer === "integration" || layer === "e2e")
    .map(({ name, layer, signal, line, endLine }) => ({
      name,
      type: layer,
      signal,
      line_start: line,
      line_end: endLine,
    }));
  const leads = findings.map((finding) => {
    const served = innermost(finding.tests[0]?.line ?? finding.line);
    const at = innermost(finding.line) ? finding.line : (served?.line ?? finding.line);
    return {
      line: finding.line,
      type: "T3",
      confidence: finding.confidence,
      mock_pattern: detail(finding, "pattern"),
      enclosing_block:
        suites.findLast(({ line, endLine }) => line <= at && at <= endLine)?.name ?? served?.name ?? file,
      block_type: served?.layer ?? "integration",
      ...adviceOf(finding),
    };
  });
  const layerOfDouble = (line: number) =>
    innermost(line)?.layer ?? leads.find((lead) => lead.line === line)?.block_type ?? fileLayer;
  const doublesIn = (layer: string) => doubles.filter(({ line }) => layerOfDouble(line) === layer).length;
  const summary = {
    sections_found: sections.length,
    integration_sections: sections.filter(({ type }) => type === "integration").length,
    e2e_sections: sections.filter(({ type }) => type === "e2e").length,
    leads_count: leads.length,
    mock_calls_in_integration: doublesIn("integration"),
    mock_calls_in_e2e: doublesIn("e2e"),
  };
  return { file, sections, leads, summary };
}
