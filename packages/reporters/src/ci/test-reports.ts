// A receipt in the forms that CI systems read.
import { fullTitle } from "@truegreen/core/project";
import { describeScope, isFailureOf, type Failure, type Receipt, type TestResult } from "@truegreen/core/run";
import { byFile, visible } from "@truegreen/core/text";

interface Case extends Omit<TestResult, "status"> {
  status: TestResult["status"] | "error";
  message?: string;
}

/** The tests, and one more case for each other cause of a red run: a reader of these forms counts only cases. */
function casesOf({ tests, failures, blockers }: Receipt): Case[] {
  // The cases of a table may share their title too. Their failures come in the same order.
  const unclaimed = new Set(failures);
  function causeOf(test: TestResult): string {
    const own = failures.filter((failure) => isFailureOf(failure, test));
    const failure = own.find((one) => unclaimed.delete(one)) ?? own[0];
    return failure?.message ?? "A subtest failed.";
  }
  const other = (name: string, { message, file = "truegreen" }: Pick<Failure, "message" | "file">): Case => ({
    file,
    name: `(${name})`,
    suites: [],
    status: "error",
    durationMs: 0,
    message,
  });
  return [
    ...tests.map((test) => ({
      ...test,
      message: test.status === "failed" ? causeOf(test) : test.acknowledged,
    })),
    ...failures.filter(({ of }) => of !== "test").map((failure) => other(failure.of, failure)),
    ...blockers.map((blocker) => other(blocker.code, blocker)),
  ];
}

/** A reader of these forms knows a case by its name, and one file may run in several of the runner's projects. */
const nameOf = (test: Case) => (test.project ? `[${test.project}] ${fullTitle(test)}` : fullTitle(test));

const CTRF_STATUS = {
  passed: "passed",
  failed: "failed",
  error: "failed",
  skipped: "skipped",
  todo: "pending",
};

export function ctrf(receipt: Receipt): string {
  const tests = casesOf(receipt).map((test) => ({
    name: nameOf(test),
    status: CTRF_STATUS[test.status],
    duration: test.durationMs,
    filePath: test.file,
    line: test.line,
    message: test.message,
    retries: test.retries,
  }));
  const count = (status: string) => tests.filter((test) => test.status === status).length;
  const start = Date.parse(receipt.startedAt);
  const summary = {
    tests: tests.length,
    ...Object.fromEntries(
      ["passed", "failed", "skipped", "pending", "other"].map((status) => [status, count(status)]),
    ),
    start,
    stop: start + receipt.durationMs,
  };
  const { status, digest, head, base, scope } = receipt;
  const results = {
    tool: { name: "truegreen" },
    summary,
    tests,
    extra: { status, scope: describeScope(scope), base, head, digest },
  };
  return `${JSON.stringify({ reportFormat: "CTRF", specVersion: "0.0.0", results }, null, 2)}\n`;
}

const xml = (text: string) =>
  visible(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[<>&"\n]/g, (character) => `&#${character.charCodeAt(0)};`);

const ELEMENTS = { passed: "", failed: "failure", error: "error", skipped: "skipped", todo: "skipped" };

export function junit(receipt: Receipt): string {
  const cases = casesOf(receipt);
  const totals = (some: Case[]) => {
    const count = (element: string) => some.filter(({ status }) => ELEMENTS[status] === element).length;
    return `tests="${some.length}" failures="${count("failure")}" errors="${count("error")}" skipped="${count("skipped")}"`;
  };
  const testCase = (test: Case) => {
    const element = ELEMENTS[test.status];
    const body = element && `<${element} message="${xml(test.message ?? test.status)}"/>`;
    const attributes = `name="${xml(nameOf(test))}" classname="${xml(test.file)}" time="${test.durationMs / 1000}"`;
    return `    <testcase ${attributes}>${body}</testcase>`;
  };
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="truegreen" ${totals(cases)} time="${receipt.durationMs / 1000}" timestamp="${receipt.startedAt}">`,
    ...[...byFile(cases)].flatMap(([file, some]) => [
      `  <testsuite name="${xml(file)}" ${totals(some)}>`,
      ...some.map(testCase),
      "  </testsuite>",
    ]),
    "</testsuites>\n",
  ].join("\n");
}
