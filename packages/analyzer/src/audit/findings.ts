import { BUILT_IN_RULES, type Finding, type RuleEntry } from "@truegreen/core/audit";
import type { TestFile } from "../model/model.js";
import type { Report } from "../rules/rule.js";
import { spanOf } from "../source/syntax.js";
import { weigh } from "./weigh.js";

const MAX_EVIDENCE = 200;

function textOfLine({ source }: TestFile, line: number): string {
  const starts = source.getLineStarts();
  if (starts[line - 1] === undefined)
    throw new RangeError(`It reported line ${line}, which the file does not have.`);
  const text = source.text.slice(starts[line - 1], starts[line]).trim();
  return Array.from(text.slice(0, 2 * MAX_EVIDENCE).replace(/\s+/g, " "))
    .slice(0, MAX_EVIDENCE)
    .join("");
}

/** One finding for each cause, with all the tests that it touches. */
export function findingsOf(file: TestFile, rule: RuleEntry, reports: Iterable<Report>): Finding[] {
  const causes = new Map<string, Finding>();
  for (const given of reports) {
    const report = weigh(file, rule, given);
    const { line, endLine } = "kind" in report.at ? spanOf(report.at) : report.at;
    const {
      message,
      fix,
      details,
      priority = rule.priority,
      confidence = "high",
      voidsTests = false,
    } = report;
    const key = [line, endLine, priority, confidence, message].join();
    const finding = causes.get(key) ?? {
      ...{ rule: rule.name, file: file.file, line, endLine, priority, confidence, message },
      evidence: report.evidence ?? textOfLine(file, line),
      reason: report.reason ?? rule.reason,
      ...{ fix, tests: [], voidsTests, source: "analysis" },
      ...(details && { details }),
      ...(rule.traits && !BUILT_IN_RULES.includes(rule) && { traits: rule.traits }),
    };
    causes.set(key, finding);
    for (const { name, line: at } of report.tests) {
      if (!finding.tests.some((test) => test.line === at && test.name === name))
        finding.tests.push({ name, line: at });
    }
  }
  return [...causes.values()];
}
