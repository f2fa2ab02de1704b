import type { AuditedTest } from "../audit/audit.js";
import type { Finding } from "../audit/finding.js";
import { fullTitle } from "../project/test-id.js";
import type { JudgedFunction, JudgedMutant, Proof, Witness } from "../proof/proof.js";
import type { RewriteObjection } from "./rewrite.js";

/** A change to production code. */
export type CodeChange = Omit<Witness, "assertion" | "message">;

/** A change that a rewritten test catches, and that its old self may have missed. */
export interface Gain {
  change: CodeChange;
  /** True where the test has turned to other code, and what it used to run still goes unchecked. */
  changesTheSubject: boolean;
}

interface ProofComparison {
  /** The most telling first. */
  gains: Gain[];
  changesCaught: { before: number; after: number };
}

type Judged = Pick<Proof, "tests" | "functions" | "mutants">;

/** A hang is no catch: whether a change counts as one depends on the load of the machine. */
export const changesCaughtIn = ({ mutants }: Pick<Proof, "mutants">): JudgedMutant[] =>
  mutants.filter(({ status }) => status === "killed");

/**
 * Finds what some tests have gained by a rewrite, from a sample of changes.
 * A gain takes a failed assertion, unless the rewrite only `letsErrorsThrough` that the old test swallowed.
 */
export function compareProofs(
  before: Judged,
  after: Judged,
  { letsErrorsThrough = false } = {},
): ProofComparison {
  const [earlier, later] = [changesCaughtIn(before), changesCaughtIn(after)];
  const idsOf = (mutants: readonly JudgedMutant[]) => new Set(mutants.map(({ id }) => id));
  const failsAssertion = ({ killedBy }: JudgedMutant) => killedBy.some(({ by }) => by === "assertion");
  const known = idsOf(earlier.filter(failsAssertion));
  const missed = idsOf(before.mutants.filter(({ status }) => status === "survived"));
  const worth = (mutant: JudgedMutant) => (missed.has(mutant.id) ? 4 : 0) + eloquence(mutant);
  const isGain = (mutant: JudgedMutant) =>
    failsAssertion(mutant) ? !known.has(mutant.id) : letsErrorsThrough && missed.has(mutant.id);
  const newlyCaught = later.filter(isGain).toSorted((a, b) => worth(b) - worth(a));
  // Another test may have caught all that the repaired one now does.
  const provenBefore = new Set(before.tests.filter(({ verdict }) => verdict === "proven").map(fullTitle));
  const witnesses = after.tests
    .filter((test) => !provenBefore.has(fullTitle(test)))
    .flatMap(({ witness }) => witness ?? []);
  const gains = [...newlyCaught, ...witnesses]
    .map((change) => ({ change, changesTheSubject: changesTheSubject(change, before, after) }))
    .toSorted((a, b) => Number(a.changesTheSubject) - Number(b.changesTheSubject));
  return { gains, changesCaught: { before: earlier.length, after: later.length } };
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

function changesTheSubject(change: CodeChange, before: Judged, after: Judged): boolean {
  const holds = ({ file, line, endLine }: JudgedFunction, place: CodeChange) =>
    file === place.file && line <= place.line && place.line <= endLine;
  const tried = before.mutants.filter(({ status }) => status === "survived" || status === "killed");
  const subjects = before.functions.filter((code) => tried.some((mutant) => holds(code, mutant)));
  const caught = changesCaughtIn(after);
  const staysUnchecked = (code: JudgedFunction) => !caught.some((mutant) => holds(code, mutant));
  return subjects.some(staysUnchecked) && !subjects.some((code) => holds(code, change));
}

/** How well a change shows what is at stake. */
function eloquence({ mutator, reachedBy, killedBy }: JudgedMutant): number {
  // A slip in one expression says more than a function that is replaced whole, and a wrong value more than a crash.
  const subtlety = /Operator/.test(mutator) ? 2 : Number(/Conditional|Literal|Method/.test(mutator));
  const isCrash = killedBy.some(({ message }) => message.includes("TypeError"));
  // The fewer tests run it, the likelier it is that the whole of the old file missed it.
  return subtlety - (isCrash ? 3 : 0) - 2 * Math.log2(reachedBy.length + 1);
}
