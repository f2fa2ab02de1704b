import { stripVTControlCharacters } from "node:util";
import { parseXml, XmlElement } from "@rgrove/parse-xml";
import type { RunnerError } from "@truegreen/core/run";
import { messageOf } from "@truegreen/core/text";
import type { Report, ReportedTest } from "./report.js";

/** XML forbids most control characters, but runners copy them from what a test printed. */
const CONTROL = /[^\P{Cc}\t\n\r]|&#(x0*(1[\da-f]|[0-8bcef])|0*([0-8]|1[124-9]|2\d|3[01]));/giu;
const FAILURE = ["failure", "error"];
const RETRY = ["flakyFailure", "flakyError", "rerunFailure", "rerunError"];

const childrenOf = ({ children }: XmlElement, ...names: string[]) =>
  children.filter((child): child is XmlElement => child instanceof XmlElement && names.includes(child.name));

/** Reads JUnit XML. The tests are counted one by one; the totals that it claims serve only to doubt it. */
export function readJunit(text: string): Report {
  const report: Report = { tests: [], failures: [] };
  let root: XmlElement | null;
  try {
    ({ root } = parseXml(stripVTControlCharacters(text).replace(CONTROL, ""), {
      ignoreUndefinedEntities: true,
    }));
  } catch (error) {
    return { ...report, defect: `its XML is broken: ${messageOf(error).split("\n")[0] ?? ""}` };
  }
  if (!root || !/^testsuites?$/.test(root.name)) return { ...report, defect: "it holds no test suite" };
  readSuite(root, [], undefined, report);
  return report;
}

function readSuite(suite: XmlElement, outer: string[], outerFile: string | undefined, report: Report): void {
  const { name, file = outerFile, failures, errors } = suite.attributes;
  const suites = suite.name === "testsuite" && name ? [...outer, name] : outer;
  const before = { tests: report.tests.length, failures: report.failures.length };
  for (const child of childrenOf(suite, "testsuite", "testcase", ...FAILURE)) {
    if (child.name === "testsuite") readSuite(child, suites, file, report);
    else if (child.name === "testcase") report.tests.push(readCase(child, suites, file));
    else report.failures.push({ suites, error: errorOf(child) });
  }
  const isExplained =
    report.failures.length > before.failures ||
    report.tests.slice(before.tests).some(({ status }) => status === "failed");
  if ((Number(failures) > 0 || Number(errors) > 0) && !isExplained)
    report.failures.push({
      suites,
      error: { message: "The report counts a failure that none of its tests shows." },
    });
}

function readCase(test: XmlElement, suites: string[], suiteFile: string | undefined): ReportedTest {
  const { name = "", classname, file, line, time, status = "" } = test.attributes;
  const [failure] = childrenOf(test, ...FAILURE);
  const [skip] = childrenOf(test, "skipped");
  const hasFailed = failure !== undefined || /^(fail|error)/i.test(status);
  const isSkipped = skip !== undefined || /^(skip|disabled|notrun|pending|todo)/i.test(status);
  const isTodo = /^todo/i.test(skip?.attributes.type ?? skip?.attributes.message ?? status);
  return {
    name,
    suites,
    places: [file, suiteFile, classname].filter((place) => place !== undefined),
    line: Number.isSafeInteger(Number(line)) && Number(line) > 0 ? Number(line) : undefined,
    status: hasFailed ? "failed" : isTodo ? "todo" : isSkipped ? "skipped" : "passed",
    durationMs: Number.isFinite(Number(time)) ? Number(time) * 1000 : 0,
    retries: childrenOf(test, ...RETRY).length,
    error: hasFailed ? errorOf(failure ?? test) : undefined,
  };
}

function errorOf({ attributes: { message = "", type = "" }, text }: XmlElement): RunnerError {
  const [said = ""] = text.trim().split(/\n\s+at /);
  return { message: (message || said || type || "The test failed.").slice(0, 8000), stack: text };
}
