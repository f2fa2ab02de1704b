import type { Failure } from "../../run/receipt.js";
import type { Advisory, FailedTest } from "../advisory.js";
import type { AdviceFacts } from "./advice-facts.js";

export type RunFacts = Pick<Advisory, "target" | "execution" | "status" | "failures">;

const LONGEST_VALUE = 300;
const CONTEXT = 60;

/** The part of an advisory that every lens shares. A receipt of more tests than those in scope is narrowed. */
export function runFactsOf({ scope, tests, subjects, receipt, audit }: AdviceFacts): RunFacts {
  const isInScope = (file: string | undefined) => scope.isWhole || file === undefined || tests.includes(file);
  const results = receipt?.tests.filter(({ file }) => isInScope(file)) ?? [];
  const count = (wanted: string) => results.filter(({ status }) => status === wanted).length;
  const failures = receipt?.failures.filter(({ file }) => isInScope(file)).map(failedTest) ?? [];
  const [passed, failed] = [count("passed"), count("failed")];
  const blockers = receipt?.blockers.map(({ message, hint }) => `${message} ${hint}`) ?? [];
  const hasFailed = failed + failures.length > 0 || (scope.isWhole && receipt?.status === "FAIL");
  const unread = [...(audit?.problems ?? []), ...subjects.unread].map(
    ({ file, message }) => `\`${file}\` could not be read: ${message}`,
  );
  const ranNothing = receipt && !hasFailed && passed === 0 && blockers.length === 0;
  const gaps = [...blockers, ...(ranNothing ? ["None of the tests in scope ran."] : []), ...unread];
  const modules = (hasTests: boolean) =>
    subjects.modules.filter(({ tests }) => tests.length > 0 === hasTests).map(({ file }) => file);
  return {
    target: scope.target,
    execution: hasFailed ? "FAIL" : passed > 0 && receipt?.status !== "BLOCKED" ? "PASS" : "N/A",
    status: {
      passed,
      failed,
      modulesWithTests: modules(true),
      modulesWithoutTests: modules(false),
      ...(gaps.length > 0 && {
        incomplete: gaps.slice(0, 3).join(" ") + (gaps.length > 3 ? ` (${gaps.length - 3} more.)` : ""),
      }),
    },
    failures,
  };
}

function failedTest({
  file = ".",
  line,
  test = "",
  expected,
  actual,
  message,
  likelyCause,
}: Failure): FailedTest {
  const [wanted, got] = whereTheyDiffer(oneLine(expected), oneLine(actual));
  return {
    file,
    test,
    location: `\`${line ? `${file}:${line}` : file}\``,
    expected: wanted || "no error",
    got: got || oneLine(message).slice(0, LONGEST_VALUE) || "a failure with no message",
    likelyCause,
  };
}

const oneLine = (text = "") => text.replace(/\s+/g, " ").trim();

/** Two long values, such as snapshots, may be alike for longer than is shown. */
function whereTheyDiffer(one: string, other: string): string[] {
  let alike = 0;
  while (alike < one.length && one[alike] === other[alike]) alike++;
  const start = alike > LONGEST_VALUE - CONTEXT ? alike - CONTEXT : 0;
  return [one, other].map((text) => (start > 0 ? "…" : "") + text.slice(start, start + LONGEST_VALUE));
}
