import crypto from "node:crypto";
import path from "node:path";
import { isFirm, type Audit, type Finding } from "@truegreen/core/audit";
import type { DiffFinding } from "@truegreen/core/diff";
import { compareText, oneLine } from "@truegreen/core/text";
import { CHANGE_KINDS } from "../remarks/change-kinds.js";
import type { StepResults } from "../remarks/step-results.js";

/** GitHub rejects an upload with more. */
const MOST_RESULTS = 25_000;
const LONGEST_DESCRIPTION = 1024;
const LEVELS = { P0: "error", P1: "warning", P2: "note" } as const;

type Result = Pick<
  Finding,
  "rule" | "file" | "line" | "endLine" | "priority" | "message" | "evidence" | "reason" | "fix" | "tests"
>;

/** SARIF 2.1.0 as GitHub code scanning reads it. It would show a suppressed result as open, so those are left out. */
export function sarif({ audit, diff }: StepResults, directory = audit?.scope.directory): string {
  const problems = audit?.problems ?? [];
  const results = [
    ...problems.map(ofProblem),
    ...(audit?.findings.filter(isFirm) ?? []),
    ...(diff?.findings.filter(({ accepted }) => !accepted).map(ofChange) ?? []),
  ]
    .sort((a, b) => compareText(a.priority, b.priority))
    .slice(0, MOST_RESULTS);
  const examples = new Map(results.toReversed().map((result) => [result.rule, result]));
  const rules = [...examples.values()]
    .sort((a, b) => compareText(a.rule, b.rule))
    .map((example) => ruleOf(example, audit));
  const fingerprintOf = fingerprinter();
  const run = {
    tool: { driver: { name: "truegreen", rules } },
    invocations: [{ executionSuccessful: problems.length === 0 && !diff?.blockers.length }],
    results: results.map((result) => ({
      ruleId: result.rule,
      ruleIndex: rules.findIndex(({ id }) => id === result.rule),
      level: LEVELS[result.priority],
      message: { text: withoutLinks(`${result.message} Fix: ${result.fix}`) },
      locations: [locationOf(result, directory)],
      // GitHub's upload adds its own `primaryLocationLineHash`, and warns of any other value there.
      partialFingerprints: { "truegreenFinding/v1": fingerprintOf(result) },
    })),
  };
  const log = { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] };
  return `${JSON.stringify(log, null, 2)}\n`;
}

const ofProblem = ({ file, line = 1, cause, message }: Audit["problems"][number]): Result => ({
  rule: "not-judged",
  file,
  line,
  endLine: line,
  priority: "P0",
  message,
  evidence: cause,
  reason: "A file that could not be audited is never clean.",
  fix: "Repair the file, or leave it out with `exclude`.",
  tests: [],
});

function ofChange({ id, kind, level, file, line, isInBase, message, fix }: DiffFinding): Result {
  const shown = isInBase ? 1 : line;
  return {
    rule: kind,
    file,
    line: shown,
    endLine: shown,
    priority: level === "failure" ? "P0" : "P1",
    message,
    evidence: id,
    reason: CHANGE_KINDS[kind],
    fix,
    tests: [],
  };
}

function ruleOf({ rule: id, priority, reason, fix }: Result, audit: Audit | undefined) {
  const rule = audit?.rules.find(({ name }) => name === id);
  const description = (text: string) => ({ text: oneLine(text).slice(0, LONGEST_DESCRIPTION) });
  return {
    id,
    name: id,
    shortDescription: description(rule?.summary ?? reason),
    fullDescription: description(reason),
    help: { text: rule ? `${rule.summary}\n\n${reason}` : fix },
    defaultConfiguration: { level: LEVELS[rule?.priority ?? priority] },
    properties: { tags: ["test-quality", rule?.kind ?? "trust"], precision: "high" },
  };
}

/** GitHub reads a path from the repository's root, wherever in it the project lies. */
function locationOf({ file, line, endLine }: Result, directory = ".") {
  const uri = path.posix.join(directory, file).split("/").map(encodeURIComponent).join("/");
  return {
    physicalLocation: { artifactLocation: { uri }, region: { startLine: line, startColumn: 1, endLine } },
  };
}

/** SARIF reads `[text](target)` in a message as a link. */
const withoutLinks = (text: string) => oneLine(text).replace(/[\\[\]]/g, "\\$&");

/** Holds no line number, so an alert follows its finding when lines move. Twins are numbered. */
function fingerprinter(): (result: Result) => string {
  const seen = new Map<string, number>();
  return ({ rule, file, evidence, tests }) => {
    const hash = crypto
      .hash("sha256", [rule, file, evidence.replace(/\s/g, ""), tests[0]?.name].join("\0"))
      .slice(0, 16);
    const occurrence = (seen.get(hash) ?? 0) + 1;
    seen.set(hash, occurrence);
    return `${hash}:${occurrence}`;
  };
}
