import type { JudgedMutant, JudgedTest, Proof, Witness } from "../proof/proof.js";
import type { RewriteObjection } from "./rewrite.js";

/** A change to production code. */
export type CodeChange = Omit<Witness, "assertion" | "message">;

export interface ProofComparison {
  /** One for each change that only the old file caught. */
  objections: RewriteObjection[];
  /** Changes that a test of the new file catches and its old self may have missed, the likeliest first. */
  gains: CodeChange[];
  changesCaught: { before: number; after: number };
}

type Judged = Pick<Proof, "tests" | "mutants">;

const isCaught = ({ status }: JudgedMutant) => status === "killed" || status === "timeout";
const titleOf = ({ suites, name }: JudgedTest) => [...suites, name].join(" > ");

/** Compares the proofs of one test file before and after a rewrite. A change left unjudged is not caught. */
export function compareProofs(before: Judged, after: Judged): ProofComparison {
  const idsCaught = ({ mutants }: Judged) => new Set(mutants.filter(isCaught).map(({ id }) => id));
  const [earlier, later] = [idsCaught(before), idsCaught(after)];
  const objections = before.mutants
    .filter(({ id }) => earlier.has(id) && !later.has(id))
    .map(({ file, line, change }) => ({
      code: "catches-less",
      message: `The old file caught this change, and the new one does not: ${file}:${line} ${change}`,
    }));

  // A slip in one expression shows what is at stake better than a function that is replaced whole.
  const newlyKilled = after.mutants
    .filter(({ id, killedBy }) => !earlier.has(id) && killedBy.some(({ by }) => by === "assertion"))
    .toSorted((a, b) => subtlety(b) - subtlety(a));
  // Another test of the file may have caught all that the repaired one now does.
  const provenBefore = new Set(before.tests.filter(({ verdict }) => verdict === "proven").map(titleOf));
  const witnesses = after.tests.flatMap((test) =>
    provenBefore.has(titleOf(test)) ? [] : (test.witness ?? []),
  );
  return {
    objections,
    gains: [...newlyKilled, ...witnesses],
    changesCaught: { before: earlier.size, after: later.size },
  };
}

function subtlety({ mutator }: JudgedMutant): number {
  if (/Operator/.test(mutator)) return 2;
  return /Conditional|Literal|Method/.test(mutator) ? 1 : 0;
}
