// Says of each old test that fails on the new code whether it was silenced, or its expectation changed.
import { fullTitle, SOURCE_FILE } from "../project/index.js";
import type { TestResult } from "../run/receipt.js";
import { groupBy, sorted } from "../text/lists.js";
import type { Part } from "./change-reader.js";
import { changesCode, type ChangeEvidence, type DraftFinding, type Judgement } from "./evidence.js";
import { FATES, keepsSubject, onlyAwaits, successionOf, type Succession } from "./fate.js";
import type { OldFailure } from "./old-failures.js";
import { filesOf, findCause, findPins, pinOn, type Pin } from "./pins.js";
import type { Replay } from "./replay.js";
import { editOf, named, unjudged, valuesOf, whatFailed } from "./wording.js";

type Case = OldFailure & Succession;

interface Ruling extends Case {
  /** What shows that the new behaviour is meant. Without it, the test was silenced. */
  excuse?: string;
  cause?: Part[];
}

/** A search for the cause takes several runs. Tests that share a cause share a search. */
const MOST_SEARCHES = 4;
/** More tests of one file, treated in one way, become one finding. */
const MOST_APART = 3;

/** `isVoid` tells a new test that the audit has found unable to check the code. */
export async function judgeOldFailures(
  evidence: ChangeEvidence,
  failures: readonly OldFailure[],
  isVoid: (test: TestResult) => boolean,
): Promise<Omit<Judgement, "blockers">> {
  if (failures.length === 0) return { findings: [], warnings: [] };
  const all = failures.map((failure): Case => ({ ...failure, ...successionOf(failure, evidence) }));
  const doubts = await doubtsAbout(evidence, all);
  const cases = all.filter((one) => !doubts.has(one));
  const files = sorted([...evidence.touchedFiles, ...filesOf(cases.flatMap(({ successors }) => successors))]);
  const inverted = new Set(cases.filter(({ fate }) => fate === "inverted").map(({ now }) => now));
  const pins = (cases.length > 0 ? await findPins(evidence, files) : []).filter(
    ({ test }) => !isVoid(test) && !inverted.has(evidence.newDeclaration(test)),
  );

  const rulings: Ruling[] = cases.map((one) => ({ ...one, excuse: ownExcuse(one, pins, evidence) }));
  let open = pins.length > 0 ? rulings.filter(({ excuse, wasRed }) => !excuse && !wasRed) : [];
  for (let searches = 0; open[0]; searches++) {
    const [first] = open;
    const failing = filesOf(open.map(({ test }) => test));
    const cured = new Map<Replay, Ruling[]>();
    const cures = (replay: Replay) => {
      const passing = open.filter(({ test, run }) => replay.find(test, run)?.status === "passed");
      if (passing.includes(first)) cured.set(replay, passing);
      return cured.has(replay);
    };
    const cause = searches < MOST_SEARCHES ? await findCause(evidence, cures, failing) : undefined;
    const pin = await pinOn(evidence, cause, pins);
    const sharing = [...cured.values()].at(-1) ?? [first];
    for (const ruling of sharing) Object.assign(ruling, { cause, excuse: pin && expectedBy(pin, ruling) });
    open = open.filter((ruling) => !sharing.includes(ruling));
  }

  return {
    findings: grouped(rulings).map((group) => findingOf(group, evidence)),
    warnings: unjudged([...doubts].map(([{ test }, reason]) => [test, reason])),
  };
}

const expectedBy = ({ test }: Pin, { successors }: Case) =>
  successors.includes(test) ? "It now expects that." : `${named([test])} now expects the new behaviour.`;

/**
 * A successor that asks for less, or about something else, may fail on the old code for another reason. So may one
 * that only the runner's settings lead to new code. Its failure there is then not enough.
 */
function ownExcuse(
  one: Case,
  pins: readonly Pin[],
  { hasNewSurroundings, touchedFiles }: ChangeEvidence,
): string | undefined {
  if (one.fate !== "altered" && one.fate !== "untouched") return undefined;
  const pin = pins.find(({ test }) => one.successors.includes(test));
  const isDiverted = pin?.isOfNewName && !touchedFiles.includes(pin.test.file);
  if (pin && !isDiverted && keepsSubject(one, one.failure)) return expectedBy(pin, one);
  if (onlyAwaits(one)) return "It now awaits the result.";
  return one.wasRed && hasNewSurroundings
    ? "The cause may be the changed lockfile or a change outside the project, which no replay can undo."
    : undefined;
}

/** A test that is red on the old code too may only be unfit for a replay. Its successor then shows it. */
async function doubtsAbout(evidence: ChangeEvidence, cases: readonly Case[]): Promise<Map<Case, string>> {
  const { replay, now, comparison, changes } = evidence;
  const doubts = new Map<Case, string>();
  const suspect = cases.filter(({ wasRed, successors }) => wasRed && successors.length > 0);
  if (suspect.length === 0) return doubts;
  const request = {
    tests: "new",
    code: "new",
    files: filesOf(suspect.flatMap((one) => one.successors)),
  } as const;
  const failsIn = (run: Replay, { successors }: Case) =>
    run.facts.crash !== undefined || successors.some((test) => run.failureOf(test, now));
  const control = await replay(request);
  for (const one of suspect)
    if (failsIn(control, one)) doubts.set(one, "It passes only outside the sandbox.");

  const sources = changes.filter(
    ({ side, after, file }) => side === "code" && after && SOURCE_FILE.test(file),
  );
  const reaching = suspect.filter(
    (one) =>
      !doubts.has(one) &&
      one.successors.some(({ file }) => sources.some((source) => comparison.reach(file).has(source.file))),
  );
  if (reaching.length === 0) return doubts;
  const texts = Object.fromEntries(
    sources.map(({ file, after = "" }) => [file, `${after}\nthrow new Error();\n`]),
  );
  const broken = await replay({ ...request, texts });
  const stale = "It runs a build that the test command does not make anew. Have that command build first.";
  for (const one of reaching) if (!failsIn(broken, one)) doubts.set(one, stale);
  return doubts;
}

function grouped(rulings: readonly Ruling[]): [Ruling, ...Ruling[]][] {
  const alike = groupBy(rulings, ({ test, fate, excuse, wasRed }) =>
    [test.file, fate, !excuse, wasRed].join(),
  );
  return [...alike.values()].flatMap((group) => {
    const declared = [...groupBy(group, ({ old, test }) => old ?? test).values()];
    return declared.length > MOST_APART ? [group] : declared;
  });
}

function findingOf(group: [Ruling, ...Ruling[]], evidence: ChangeEvidence): DraftFinding {
  const [{ test, failure, fate, excuse, wasRed, old, now, successors, cause }] = group;
  const title = named(group.map((one) => one.test));
  const isGone = fate === "deleted";
  const file = now?.file ?? (isGone ? test.file : evidence.matching.pathNow(test.file));
  const parts = cause ?? evidence.comparison.parts().filter(({ isSupport }) => !isSupport);
  const part = parts.length === 1 && !wasRed ? parts[0] : undefined;
  const textOf = ({ file, start, end }: Part) =>
    evidence.changes.find((change) => change.file === file)?.after?.slice(start, end) ?? "";
  const reached = parts.filter((one) => evidence.comparison.reach(file).has(one.file));
  const common = {
    file,
    line: now?.line ?? successors[0]?.line ?? test.line ?? 1,
    isInBase: isGone || undefined,
    tests: group.map((one) => fullTitle(one.test)),
    values: valuesOf(failure),
    edit: part && editOf("cause", part, part.text, textOf(part)),
    // A person accepts this code and these tests, not whatever a later push puts in their place.
    key: JSON.stringify([
      group.map((one) => [fullTitle(one.test), one.now?.body]),
      (reached.length > 0 ? reached : parts).map((one) => textOf(one).replace(/^\s+|\r/gm, "")),
    ]),
  };
  const what = whatFailed(failure, old);
  if (excuse) {
    const message = `As it was, ${title} fails on the new code: ${what} ${excuse}`;
    const fix = "Check that the new behaviour is meant. If it is not, restore the test and fix the code.";
    return { ...common, kind: "changed-expectation", level: "warning", message, fix };
  }
  const fails = wasRed
    ? "was red, and still fails"
    : changesCode(evidence)
      ? "fails on the new code"
      : "fails";
  return {
    ...common,
    kind: "silenced-test",
    level: "failure",
    message: `${title} ${FATES[fate]}. ${successors.length > 0 ? "As it was, it" : "It"} ${fails}: ${what}`,
    fix: wasRed
      ? "Restore the test and fix the code. The honest repair of a wrong test looks the same, and a person must accept it."
      : "Restore the test and fix the code. If the new behaviour is meant, write a test that expects it and fails on the old code.",
  };
}
