import type { Status } from "../contract/document.js";
import { byPlace, compareText } from "../text/lists.js";
import type { Audit, AuditedTest } from "./audit.js";
import { effectiveness } from "./effectiveness.js";
import { isFirm, type Priority } from "./finding.js";
import { traitsOf } from "./rule-catalog.js";
import { twoGate } from "./two-gate.js";

/** An audit without the fields that follow from the others. */
export type AuditParts = Omit<
  Audit,
  "schemaVersion" | "kind" | "status" | "effectiveness" | "totals" | "directive"
>;

const inOrder = <Entry extends { file: string; line?: number; rule?: string }>(entries: readonly Entry[]) =>
  entries.toSorted((a, b) => byPlace(a, b) || compareText(a.rule ?? "", b.rule ?? ""));

/** Puts the parts in their stable order, adds them up and applies the gates. */
export function conclude(parts: AuditParts, threshold: number): Audit {
  const totals = addUp(parts);
  const directive = twoGate(parts, threshold);
  const { scope, findings, suppressed, invalidSuppressions, baselined, files, problems, ...rest } = parts;
  return {
    schemaVersion: 1,
    kind: "audit",
    status: directive.rewriteRequired ? "FAIL" : statusWithoutGate(parts),
    scope,
    effectiveness: effectiveness(totals),
    totals,
    directive,
    findings: inOrder(findings),
    suppressed: inOrder(suppressed),
    invalidSuppressions: inOrder(invalidSuppressions),
    baselined: inOrder(baselined),
    problems: inOrder(problems),
    files: inOrder(files),
    ...rest,
  };
}

function statusWithoutGate(parts: AuditParts): Status {
  const { scope, problems, findings, files, invalidSuppressions, brakes } = parts;
  if (problems.length > 0) return "BLOCKED";
  // Most branches change no test, and `--strict` must not fail them for that.
  if (scope.since !== undefined && files.length === 0) return "PASS";
  const isAllJudged = files.length > 0 && files.every(({ tests }) => tests.length > 0);
  return isAllJudged && !brakes && !findings.some(isFirm) && invalidSuppressions.length === 0
    ? "PASS"
    : "PASS_WITH_WARNINGS";
}

function addUp({ files, findings }: AuditParts): Audit["totals"] {
  const tests = files.flatMap((file) => file.tests);
  const firm = findings.filter(isFirm);
  const lines = (key: "logicLines" | "assertionLines" | "affectedLines") =>
    files.reduce((sum, file) => sum + (file.effectiveness === null ? 0 : file[key]), 0);
  const judged = (verdict: AuditedTest["verdict"]) => tests.filter((test) => test.verdict === verdict).length;
  const at = (priority: Priority) => firm.filter((finding) => finding.priority === priority).length;
  return {
    files: files.length,
    logicLines: lines("logicLines"),
    assertionLines: lines("assertionLines"),
    affectedLines: lines("affectedLines"),
    tests: {
      sound: judged("sound"),
      weak: judged("weak"),
      hollow: judged("hollow"),
      skipped: judged("skipped"),
    },
    findings: { P0: at("P0"), P1: at("P1"), P2: at("P2") },
    skipMarkers: firm.filter((finding) => traitsOf(finding).marker).length,
    leads: findings.length - firm.length,
  };
}
