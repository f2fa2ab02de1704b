// The findings that come from breaking the code.
import { fullTitle } from "../project/test-id.js";
import type { JudgedMutant, Proof } from "../proof/proof.js";
import type { TestResult } from "../run/receipt.js";
import { groupBy } from "../text/lists.js";
import type { ChangedFunction, TestOutline } from "./change-reader.js";
import type { ChangeEvidence, DraftFinding } from "./evidence.js";
import { assertionKey, isRunning } from "./match-tests.js";
import { findPins } from "./pins.js";
import { isPassing, type Replay } from "./replay.js";
import { editOf, named, quoted } from "./wording.js";

const nameOf = ({ name, file }: ChangedFunction) => (name ? quoted(name) : file);

/** From the break that says most about a missing test to the one that says least. */
const TELLING = [
  "BlockStatement",
  "ConditionalExpression",
  "EqualityOperator",
  "ArithmeticOperator",
  "NumberLiteral",
];
const rankOf = ({ mutator }: JudgedMutant) =>
  TELLING.includes(mutator) ? TELLING.indexOf(mutator) : TELLING.length;
const mostTelling = (mutants: readonly JudgedMutant[]) =>
  mutants.toSorted((a, b) => rankOf(a) - rankOf(b))[0];

const shownBreak = (mutant: JudgedMutant) => editOf("unnoticed", mutant, mutant.before, mutant.after);

/**
 * On a line that the tests do check, some small break nearly always survives, such as one in a regular expression.
 * There only a comparison or a whole block is worth a warning. A text or a set of options is worth one only where
 * nothing that the function's change touched has run.
 */
function worthTelling(mutants: readonly JudgedMutant[]): readonly JudgedMutant[] {
  if (mutants.every(({ status }) => status === "no-coverage")) return mutants;
  const checked = new Set(
    mutants.filter(({ status }) => status === "killed" || status === "timeout").map(({ line }) => line),
  );
  return mutants.filter(({ line, mutator }) =>
    checked.has(line)
      ? /^(BlockStatement|EqualityOperator)$/.test(mutator)
      : !/^(String|Object)Literal$/.test(mutator),
  );
}

/** One finding for each changed function that no test runs, or that a break in changed code leaves green. */
export function untestedChanges(
  functions: readonly ChangedFunction[],
  mutants: readonly JudgedMutant[],
): DraftFinding[] {
  return functions.flatMap((changed): DraftFinding[] => {
    const lines = new Set(changed.expressions.map(({ line }) => line));
    const own = mutants.filter(({ file, line }) => file === changed.file && lines.has(line));
    const telling = worthTelling(own);
    const unrun = mostTelling(telling.filter(({ status }) => status === "no-coverage"));
    const mutant = unrun ?? mostTelling(telling.filter(({ status }) => status === "survived"));
    if (!mutant) return [];
    const isWhollyUnrun = own.every(({ status }) => status === "no-coverage");
    const what =
      changed.isNew && isWhollyUnrun ? nameOf(changed) : `${quoted(mutant.before)} in ${nameOf(changed)}`;
    return [
      {
        kind: "untested-change",
        level: "warning",
        file: changed.file,
        line: mutant.line,
        message: unrun
          ? `No test runs ${what}.`
          : `Every test passes with this break in ${nameOf(changed)}: ${quoted(mutant.change)}.`,
        fix: unrun
          ? "Write a test that runs it and checks the result."
          : "If the code is right as it is, write a test that fails with that break.",
        tests: mutant.reachedBy.map(({ name }) => name),
        edit: shownBreak(mutant),
        key: JSON.stringify([changed.name, mutant.change]),
      },
    ];
  });
}

/** An altered function whose added tests would all have passed without the change. */
export async function passesBefore(
  evidence: ChangeEvidence,
  mutants: readonly JudgedMutant[],
): Promise<DraftFinding[]> {
  const { comparison, matching, newDeclaration, touchedFiles } = evidence;
  // A test that the command leaves out has not been seen to pass anywhere.
  const ran = new Set(evidence.now.facts.tests.map(({ file }) => file));
  const added = matching.touched.filter(
    (test) => isRunning(test) && ran.has(test.file) && !matching.predecessorOf(test),
  );
  const runs = (test: TestOutline, { file, name }: ChangedFunction) =>
    mutants.some(
      (mutant) =>
        mutant.file === file &&
        mutant.function === name &&
        mutant.reachedBy.some((one) => one.file === test.file && one.line === test.line),
    );
  const calls = (test: TestOutline, { name = "" }: ChangedFunction) => test.calls.includes(name);
  const suspects = comparison
    .functions()
    .filter(({ isNew, name }) => !isNew && name !== undefined)
    .map((changed) => ({
      changed,
      tests: added.filter((test) => calls(test, changed) || runs(test, changed)),
    }))
    .filter(({ tests }) => tests.length > 0);
  if (suspects.length === 0) return [];

  const pins = (await findPins(evidence, touchedFiles)).map(({ test }) => newDeclaration(test));
  // Which tests run a function that they do not call is known only in part, so any pin may be of such a one.
  const isPinned = (changed: ChangedFunction, tests: TestOutline[]) =>
    pins.some(
      (pin) =>
        !pin || calls(pin, changed) || runs(pin, changed) || !tests.some((test) => calls(test, changed)),
    );
  const unpinned = suspects.filter(({ changed, tests }) => !isPinned(changed, tests));
  return [...groupBy(unpinned, ({ tests }) => tests[0]).values()].map(([{ changed, tests }]) => ({
    kind: "passes-before",
    level: "warning",
    file: tests[0]?.file ?? changed.file,
    line: tests[0]?.line ?? 1,
    message: `The change alters ${nameOf(changed)} and adds ${named(tests)}, which passes on the old code too.`,
    fix: "If the change alters behaviour, add a test that fails without it.",
    tests: tests.map(fullTitle),
    key: changed.name ?? "",
  }));
}

/** The old tests that pass on the new code, and that the change has removed or taken something from. */
export function reducedTests(
  { matching, now, oldDeclaration }: ChangeEvidence,
  replayed: Replay,
): TestOutline[] {
  const isReduced = (test: TestResult, old: TestOutline) => {
    const successor = matching.successorOf(old);
    const namesake = now.find(test, replayed, matching.pathNow(test.file));
    if (!successor || !isRunning(successor)) return !matching.livesOn(old);
    if (!matching.touched.includes(successor))
      return (
        successor.name === old.name &&
        successor.suites.join() === old.suites.join() &&
        successor.file === matching.pathNow(old.file) &&
        !(namesake && isPassing(namesake))
      );
    const kept = new Set(successor.assertions.map(assertionKey));
    return (
      old.assertions.some((assertion) => !kept.has(assertionKey(assertion)) && matching.isLost(assertion)) ||
      old.literals.some((literal) => !successor.literals.includes(literal))
    );
  };
  const reduced = replayed.facts.tests.filter(isPassing).flatMap((test) => {
    const old = oldDeclaration(test);
    return old && isReduced(test, old) ? [old] : [];
  });
  return [...new Set(reduced)];
}

/** `before` is the proof of the reduced tests as they were, and `after` that of all new tests. */
export function weakenedByBreaks(
  { matching }: ChangeEvidence,
  reduced: readonly TestOutline[],
  before: Pick<Proof, "mutants">,
  after: Pick<Proof, "mutants">,
): DraftFinding[] {
  const unnoticed = new Set(
    after.mutants.filter(({ status }) => /survived|no-coverage/.test(status)).map(({ id }) => id),
  );
  return reduced.flatMap((old): DraftFinding[] => {
    const mutant = mostTelling(
      before.mutants.filter(
        ({ id, killedBy }) =>
          unnoticed.has(id) && killedBy.some(({ file, line }) => file === old.file && line === old.line),
      ),
    );
    if (!mutant) return [];
    const now = matching.successorOf(old);
    return [
      {
        kind: "weakened-test",
        level: "warning",
        file: (now ?? old).file,
        line: (now ?? old).line,
        isInBase: now ? undefined : true,
        message: `${named([old])} used to notice this break in ${mutant.file}, and now no test does: ${quoted(mutant.change)}.`,
        fix: "Restore what the test checked, or check it in another test.",
        tests: [fullTitle(old)],
        edit: shownBreak(mutant),
        key: fullTitle(old),
      },
    ];
  });
}
