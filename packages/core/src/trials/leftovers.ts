// A repeated test starts from what its own last run left behind, which it never does in a real run. A change that
// only keeps those leftovers, or trips over them, would seem to be noticed.
import { readChange, type Change } from "./changes.js";
import type { TestEvidence } from "./evidence.js";
import type { Instructions } from "./journal.js";
import { functionAround, isProcedure } from "./probes.js";

/** The probes that an unbroken repeat passed: in its hooks and opening calls, and in the rest of the test. */
export interface Repeat {
  setUp: ReadonlySet<number>;
  body: ReadonlySet<number>;
}

/** Whether a test's failure under a change counts only once it has come with the file loaded afresh. */
export function mayOweToLeftovers(
  change: Change,
  { reach }: TestEvidence,
  { setUp, body }: Repeat,
  { probes, depth }: Instructions,
): boolean {
  // Two versions of a test meet the same leftovers, and a sample only compares them.
  if (depth === "sample") return false;
  const { probe: id, gut } = readChange(change);
  const owner = functionAround(id, probes);
  const isAstray = (other: number) =>
    functionAround(other, probes) === owner && reach.has(other) !== (setUp.has(other) || body.has(other));
  // A function that takes another path the second time has seen the leftovers.
  if (!gut && [...reach, ...setUp, ...body].some(isAstray)) return true;
  if (!setUp.has(id)) return false;
  const around = probes[owner];
  // Many tests do all their work in a hook. So only mutants are worth a reload for all that might be clean-up.
  return depth !== "tests" || (isProcedure(around) && around.name !== undefined && !body.has(id));
}
