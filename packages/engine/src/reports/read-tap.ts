import { inspect } from "node:util";
import type { RunnerError } from "@truegreen/core/run";
import { Parser, type FinalResults, type Result } from "tap-parser";
import type { Report } from "./report.js";

/** Reads TAP 12 to 14. A point that closes a subtest is a suite; every other point is a test. */
export function readTap(text: string): Report {
  const report: Report = { tests: [], failures: [] };
  if (!/^\d+\.\.\d+/m.test(text) && !/^(not )?ok\b/m.test(text))
    return { ...report, defect: "it holds no results" };
  const parser = new Parser();
  follow(parser, report);
  parser.end(text);
  return report;
}

const problemsIn = ({ tests, failures }: Report) =>
  failures.length + tests.filter(({ status }) => status === "failed").length;

function follow(parser: Parser, whole: Report, own = whole): void {
  /** A subtest comes before the point that names it. */
  let subtest: Report | undefined;
  const adopt = (names: string[], { tests, failures }: Report) => {
    for (const test of tests) own.tests.push({ ...test, suites: [...names, ...test.suites] });
    for (const failure of failures) own.failures.push({ ...failure, suites: [...names, ...failure.suites] });
  };

  parser.on("child", (child: Parser) => {
    if (subtest) adopt([], subtest);
    follow(child, whole, (subtest = { tests: [], failures: [] }));
  });
  parser.on("assert", (point: Result) => {
    const { name, ok, skip, todo } = point;
    const inner = subtest;
    subtest = undefined;
    if (inner && inner.tests.length + inner.failures.length > 0) {
      // What fails inside a subtest that is still to do is no failure.
      if (todo)
        adopt([name], { tests: inner.tests.map((test) => ({ ...test, status: "todo" })), failures: [] });
      else adopt([name], inner);
      if (!ok && !todo && problemsIn(inner) === 0)
        own.failures.push({ suites: [name], error: errorOf(point) });
      return;
    }
    // A subtest with no point in it has checked nothing.
    const status = todo ? "todo" : !ok ? "failed" : skip || inner ? "skipped" : "passed";
    const error = status === "failed" ? errorOf(point) : undefined;
    own.tests.push({ name, suites: [], places: [], status, durationMs: point.time ?? 0, error });
  });
  // The parser takes whatever follows the plan for a test's output, even the results of a second run.
  parser.on("extra", (line: string) => {
    if (/^\s*(not )?ok \d/m.test(line))
      whole.defect ??= "it goes on after its plan, as if two runs had written it";
  });
  parser.on("complete", ({ bailout, failures, plan, count }: FinalResults) => {
    if (subtest) adopt([], subtest);
    const broken = failures.find(({ tapError }) => tapError)?.tapError;
    const promised = plan.end === null || plan.start === null ? count : plan.end - plan.start + 1;
    if (bailout) whole.defect ??= `the runner bailed out${bailout === true ? "" : `: ${bailout}`}`;
    else if (promised !== count) whole.defect ??= `it promises ${promised} results and holds ${count}`;
    else if (broken) whole.defect ??= broken;
  });
}

/** TAP leaves the keys of a failure's details to each runner. These are node-tap's, tape's and node:test's. */
function errorOf({ name, diag }: Result): RunnerError {
  const details = Object(diag) as Record<string, unknown>;
  const textOf = (...keys: string[]) => {
    const value = keys.map((key) => details[key]).find((found) => found !== undefined);
    return value === undefined || typeof value === "string" ? value : inspect(value, { depth: 6 });
  };
  return {
    message: [textOf("message", "error") ?? (name || "The test failed."), textOf("diff")]
      .filter(Boolean)
      .join("\n"),
    stack: textOf("stack"),
    expected: textOf("expected", "wanted"),
    actual: textOf("actual", "found"),
  };
}
