import type { Status } from "../contract/document.js";
import type { Counts, Failure, TestResult } from "./receipt.js";

/** These explain a bad exit code or an unfinished run, so neither of those makes the run a FAIL. */
const EXPLAINS_EXIT = ["timeout", "missing-runner", "unsupported-runner", "no-tests"];

/** The status that a run's facts call for. */
export function runStatus(run: {
  counts: Pick<Counts, "executed" | "failed">;
  failures: readonly Pick<Failure, "of">[];
  blockers: readonly { code: string }[];
  warnings: readonly unknown[];
}): Status {
  const isExplained = run.blockers.some(({ code }) => EXPLAINS_EXIT.includes(code));
  const counts = ({ of }: Pick<Failure, "of">) => !isExplained || (of !== "exit" && of !== "cut-short");
  if (run.counts.failed > 0 || run.failures.some(counts)) return "FAIL";
  if (run.blockers.length > 0 || run.counts.executed === 0) return "BLOCKED";
  return run.warnings.length > 0 ? "PASS_WITH_WARNINGS" : "PASS";
}

export function countTests(tests: readonly Pick<TestResult, "status">[]): Counts {
  const passed = tests.filter(({ status }) => status === "passed").length;
  const failed = tests.filter(({ status }) => status === "failed").length;
  return { passed, failed, skipped: tests.length - passed - failed, executed: passed + failed };
}

export const isGreen = (status: Status): boolean => status === "PASS" || status === "PASS_WITH_WARNINGS";
