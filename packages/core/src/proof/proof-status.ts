import type { Status } from "../contract/document.js";
import { isOverBudget } from "./budget.js";
import type { Proof } from "./proof.js";
import { scoreShortfall } from "./score.js";

/**
 * FAIL for a hollow test, a score below the minimum, or where no new test catches the old code. BLOCKED where a test
 * was red, a test file was given up, or nothing at all could be judged. Weak tests, untested code and a budget that
 * ran out are warnings.
 */
export function proofStatus(proof: Proof): Status {
  const { tests, functions, mutants, unfinished, scope } = proof;
  const counted = tests.filter(({ isExcused }) => !isExcused);
  const shortfall = scoreShortfall(proof);
  if (counted.some(({ verdict }) => verdict === "hollow") || shortfall?.status === "FAIL") return "FAIL";
  if (shortfall || tests.some(({ cause }) => cause === "red")) return "BLOCKED";
  if (unfinished.length > 0) {
    const hasJudged = (tests.length > 0 ? tests : functions).some(
      ({ verdict }) => verdict !== "inconclusive",
    );
    return hasJudged && unfinished.every((entry) => isOverBudget(proof, entry))
      ? "PASS_WITH_WARNINGS"
      : "BLOCKED";
  }
  if (scope.regression) {
    if (tests.some(({ onOldCode }) => onOldCode === "fails")) return "PASS";
    return tests.some(({ cause }) => cause === "refused") ? "BLOCKED" : "FAIL";
  }
  if (tests.length > 0 && tests.every(({ verdict }) => verdict === "inconclusive")) return "BLOCKED";
  if (tests.length + functions.length + mutants.length === 0 && !scope.since && !proof.shard)
    return "BLOCKED";
  const hasWarnings =
    counted.some(({ verdict }) => verdict === "weak") ||
    functions.some(({ verdict }) => verdict === "pseudo-tested") ||
    mutants.some(({ status }) => status === "survived") ||
    proof.unexecutedAssertions.length > 0;
  return hasWarnings ? "PASS_WITH_WARNINGS" : "PASS";
}
