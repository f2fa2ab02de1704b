import type { Proof } from "./proof.js";

/** Whether a file is unfinished only because the caller's budget ran out. */
export const isOverBudget = ({ budget }: Proof, { cause }: Proof["unfinished"][number]): boolean =>
  budget !== undefined && cause === "out-of-time";

/** How far a proof came, where its budget ran out. */
export function budgetNotice(proof: Proof): string | undefined {
  const { budget, tests, unfinished } = proof;
  if (!unfinished.some((entry) => isOverBudget(proof, entry))) return undefined;
  const total = unfinished.reduce((sum, { testsNotStarted = 0 }) => sum + testsNotStarted, tests.length);
  const judged = tests.filter(({ cause }) => cause !== "unfinished").length;
  const share =
    judged === 0 ? "no test" : `${judged} of ${total} tests (${Math.floor((100 * judged) / total)}%)`;
  const rest = judged === total && total > 0 ? ", but not all of the code" : "";
  return `The budget of ${budget} s ran out with ${share} judged${rest}. The next run goes on from there.`;
}
