import type { Status } from "../contract/document.js";
import type { Proof } from "./proof.js";

/**
 * FAIL for a hollow test, or where no new test catches the old code. BLOCKED where a test file was not judged to
 * the end, a test was red, or no test at all could be judged. Weak tests and untested code are warnings.
 */
export function proofStatus(proof: Proof): Status {
  const { tests, functions, mutants, unfinished, scope } = proof;
  if (tests.some(({ verdict }) => verdict === "hollow")) return "FAIL";
  if (unfinished.length > 0 || tests.some(({ cause }) => cause === "red")) return "BLOCKED";
  if (scope.regression) {
    if (tests.some(({ onOldCode }) => onOldCode === "fails")) return "PASS";
    return tests.some(({ cause }) => cause === "refused") ? "BLOCKED" : "FAIL";
  }
  if (tests.length > 0 && tests.every(({ verdict }) => verdict === "inconclusive")) return "BLOCKED";
  if (tests.length + functions.length + mutants.length === 0 && !scope.since && !proof.shard)
    return "BLOCKED";
  const hasWarnings =
    tests.some(({ verdict }) => verdict === "weak") ||
    functions.some(({ verdict }) => verdict === "pseudo-tested") ||
    mutants.some(({ status }) => status === "survived") ||
    proof.unexecutedAssertions.length > 0;
  return hasWarnings ? "PASS_WITH_WARNINGS" : "PASS";
}
