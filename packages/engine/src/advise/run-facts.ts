import type { Advisory, FailedTest, Failure } from "@truegreen/core/internal";
import type { Evidence } from "./evidence.js";

export type RunFacts = Pick<Advisory, "target" | "execution" | "status" | "failures">;

const LONGEST_VALUE = 300;

/** The part of an advisory that every lens shares. A receipt of more tests than those in scope is narrowed. */
export function runFactsOf({ scope, tests, subjects, receipt, audit }: Evidence): RunFacts {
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
  const brief = (text: string | undefined) => text?.replace(/\s+/g, " ").trim().slice(0, LONGEST_VALUE);
  return {
    file,
    test,
    location: `\`${line ? `${file}:${line}` : file}\``,
    expected: brief(expected) || "no error",
    got: brief(actual) || brief(message) || "a failure with no message",
    likelyCause,
  };
}
