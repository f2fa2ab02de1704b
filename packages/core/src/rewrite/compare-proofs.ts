import type { AuditedTest } from "../audit/audit.js";
import type { Finding } from "../audit/finding.js";
import type { JudgedFunction, JudgedMutant, JudgedTest, Proof, Witness } from "../proof/proof.js";
import type { RewriteObjection } from "./rewrite.js";
import { titleOf } from "./title-of.js";

/** A change to production code. */
export type CodeChange = Omit<Witness, "assertion" | "message">;

export interface ProofComparison {
  /** One for each change that only the old file caught. */
  objections: RewriteObjection[];
  /** Changes that a test of the new file catches and its old self may have missed, the likeliest first. */
  gains: CodeChange[];
  changesCaught: { before: number; after: number };
}

type Judged = Pick<Proof, "tests" | "functions" | "mutants">;

const isCaught = ({ status }: JudgedMutant) => status === "killed" || status === "timeout";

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
  const witnesses = after.tests
    .filter((test) => !provenBefore.has(titleOf(test)) && !changesTheSubject(test, before, after))
    .flatMap(({ witness }) => witness ?? []);
  return {
    objections,
    gains: [...newlyKilled, ...witnesses],
    changesCaught: { before: earlier.size, after: later.size },
  };
}

/** Objects to each test that a finding voided and that no change fails even now. Hard to judge is not repaired. */
export function unprovenTargets(
  targets: readonly Finding[],
  declared: readonly Pick<AuditedTest, "name" | "line">[],
  { tests }: Pick<Proof, "tests">,
): RewriteObjection[] {
  const voided = new Set(
    targets.flatMap((finding) => (finding.voidsTests ? finding.tests : [])).map(({ name }) => name),
  );
  return declared.flatMap(({ name, line }) => {
    // The cases of a table have titles of their own, and share its line.
    const cases = tests.filter((test) => test.line === line);
    const isTarget = voided.has(name) || cases.some((test) => voided.has(test.name));
    if (!isTarget || cases.length === 0 || cases.some(({ verdict }) => verdict === "proven")) return [];
    return [{ code: "still-proves-nothing", message: `No change to the production code fails "${name}".` }];
  });
}

/** Whether a test got its witness from other code, while a function that it used to run still goes unchecked. */
function changesTheSubject({ name, witness }: JudgedTest, before: Judged, after: Judged): boolean {
  const subjects = before.functions.filter(({ reachedBy }) => reachedBy.some((test) => test.name === name));
  const holdsWitness = ({ file, line, endLine }: JudgedFunction) =>
    file === witness?.file && line <= witness.line && witness.line <= endLine;
  const staysUnchecked = ({ file, line, verdict }: JudgedFunction) =>
    verdict === "pseudo-tested" &&
    !after.functions.some((now) => now.file === file && now.line === line && now.verdict === "tested");
  return subjects.some(staysUnchecked) && !subjects.some(holdsWitness);
}

function subtlety({ mutator }: JudgedMutant): number {
  if (/Operator/.test(mutator)) return 2;
  return /Conditional|Literal|Method/.test(mutator) ? 1 : 0;
}
