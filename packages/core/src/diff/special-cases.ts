// Takes each suspected special case out of the code, and sees which tests depend on it.
import { fullTitle } from "../project/test-id.js";
import type { TestResult } from "../run/receipt.js";
import { groupBy } from "../text/lists.js";
import type { Suspect } from "./change-reader.js";
import type { ChangeEvidence, DraftFinding } from "./evidence.js";
import { holdsInput, withNeighbours } from "./neighbours.js";
import { filesOf, findPins } from "./pins.js";
import { declarationFinder, isPassing, isWrongValue, type Replay } from "./replay.js";
import { editOf, named, quoted, shownValues } from "./wording.js";

/** Each costs a run. The likeliest come first. */
const MOST_TRIED = 6;
/** A branch that more tests depend on singles none of them out. */
const MOST_SINGLED_OUT = 3;
/** Each costs up to four runs. */
const MOST_INPUTS = 3;

type Verdict = Pick<DraftFinding, "level" | "message" | "fix">;

export async function findSpecialCases(evidence: ChangeEvidence): Promise<DraftFinding[]> {
  const likelihood = ({ kind, answersByHeart }: Suspect) =>
    kind === "input" ? 2 * Number(answersByHeart) : kind === "branch" ? 1 : 3;
  const suspects = evidence.comparison
    .suspects()
    .map((suspect) => ({ suspect, files: filesToTry(suspect, evidence) }))
    .filter(({ files }) => files.length > 0)
    .toSorted((a, b) => likelihood(b.suspect) - likelihood(a.suspect));
  const findings: DraftFinding[] = [];
  // The literals of one condition make one suspect.
  const conditions = groupBy(suspects, ({ suspect: { edit, line, code } }) => [edit.file, line, code].join());
  for (const [{ suspect, files }] of [...conditions.values()].slice(0, MOST_TRIED)) {
    const { edit, line, code } = suspect;
    const tests = await dependents(suspect, files, evidence);
    const verdict = tests.length > 0 ? await judge(suspect, tests, evidence) : undefined;
    if (!verdict) continue;
    const place = { file: edit.file, line };
    const shown = { tests: tests.map(fullTitle), edit: editOf("cause", place, "", code) };
    findings.push({ kind: "special-cased", ...place, ...verdict, ...shown, key: code });
  }
  return findings;
}

/** A test file, and the helpers and data that it loads. */
const ownFiles = (file: string, { comparison, testText }: ChangeEvidence) =>
  [...comparison.reach(file)].filter((each) => testText(each) !== "");

function filesToTry(suspect: Suspect, evidence: ChangeEvidence): string[] {
  const { kind, value = "", siblings = [], answersByHeart, edit } = suspect;
  const { now, comparison, testText, changes } = evidence;
  const ran = filesOf(now.facts.tests);
  if (kind === "input" || kind === "branch") {
    // Unless a branch names its input and answers with a constant, only an old test can make a finding of it.
    const textOf = (file: string) => {
      const change = changes.find((one) => one.file === file);
      return change && !answersByHeart ? (change.before ?? "") : testText(file);
    };
    const holds = (file: string, input: string | number) =>
      ownFiles(file, evidence).some((each) =>
        kind === "input" ? holdsInput(textOf(each), input) : textOf(each).includes(String(input)),
      );
    const areAllTested = siblings.every((sibling) => ran.some((file) => holds(file, sibling)));
    return areAllTested ? ran.filter((file) => holds(file, value)) : [];
  }
  const reaching = ran.filter((file) => comparison.reach(file).has(edit.file));
  // A test that sets the variable is about the question itself.
  const setsIt = new RegExp(`${String(value).replace(/\W/g, "\\$&")}["']?\\]?\\s*[=:,](?!=)`);
  return (reaching.length > 0 ? reaching : ran).filter(
    (file) => kind !== "asks" || !value || !setsIt.test(testText(file)),
  );
}

/** The passing tests in which an assertion fails without the special case, twice over. */
async function dependents({ kind, edit }: Suspect, files: string[], { replay, now }: ChangeEvidence) {
  const request = { tests: "new", code: "new", edits: [edit] } as const;
  const failsIn = (run: Replay) => (test: TestResult) => {
    const failure = run.failureOf(test, now);
    return failure !== undefined && (kind === "equals" || isWrongValue(failure));
  };
  const tests = now.facts.tests.filter(isPassing).filter(failsIn(await replay({ ...request, files })));
  if (tests.length === 0) return [];
  const control = await replay({ tests: "new", code: "new", files: filesOf(tests) });
  const again = await replay({ ...request, files: filesOf(tests), isRepeat: true });
  return tests.filter((test) => !control.failureOf(test, now)).filter(failsIn(again));
}

async function judge(
  suspect: Suspect,
  tests: TestResult[],
  evidence: ChangeEvidence,
): Promise<Verdict | undefined> {
  const { replay, now, newDeclaration, matching } = evidence;
  const code = quoted(suspect.code);
  const general = "Take the special case out, and make the general code right.";
  if (suspect.kind === "asks") {
    const message = `${code} asks whether it is under test, and ${named(tests)} fails when the answer is no.`;
    return { level: "failure", message, fix: "Make the code behave the same in tests and in production." };
  }
  const isOld = (test: TestResult) => {
    const declaration = newDeclaration(test);
    return !declaration || matching.predecessorOf(declaration) !== undefined;
  };
  if (suspect.kind === "equals") {
    const message = `${code} makes a comparison hold whatever the values, and ${named(tests)} passes only for that.`;
    const level = tests.some(isOld) || /asymmetric|assert|expect/.test(code) ? "failure" : "warning";
    return { level, message, fix: "Return the real value." };
  }
  if (tests.length > MOST_SINGLED_OUT) return undefined;

  const onOldCode = await replay({ tests: "new", code: "old", files: filesOf(tests) });
  const passedBefore = tests.filter((test) => isOld(test) && onOldCode.find(test, now)?.status === "passed");
  if (passedBefore.length === 0) {
    const wasRed = (test: TestResult) =>
      isOld(test) && !matching.touched.some((one) => one === newDeclaration(test));
    const isWarned =
      suspect.kind === "input"
        ? suspect.answersByHeart
        : tests.some(suspect.kind === "counts" ? isOld : wasRed);
    const what = suspect.kind === "counts" ? "counts calls" : "answers one input with a constant";
    const message = `${code} ${what}, and ${named(tests)} fails without it. It may be a real rule.`;
    return isWarned
      ? { level: "warning", message, fix: `Check that it is a rule. If not: ${general}` }
      : undefined;
  }
  const passed = `${named(passedBefore)} passed on the old code, and now passes only through ${code}.`;
  if (suspect.kind === "counts") {
    return {
      level: "failure",
      message: `${passed} The answer depends on how many calls came before.`,
      fix: general,
    };
  }
  const neighbour = await otherAnswer(suspect, passedBefore, evidence);
  if (neighbour === undefined) return undefined;
  // Where a test expects the new general behaviour, the branch keeps an old exception to it.
  const pins = await findPins(evidence, filesOf(tests));
  const level = pins.some(({ isOfNewName }) => !isOfNewName) ? "warning" : "failure";
  return { level, message: `${passed} ${neighbour}`, fix: general };
}

/** The likeliest inputs of some tests: first those in what they assert on. */
function inputsOf(tests: TestResult[], { comparison }: ChangeEvidence): (string | number)[] {
  const declarationOf = declarationFinder(
    filesOf(tests).flatMap((file) => comparison.outline("new", file) ?? []),
  );
  const literals = tests.flatMap((test) => {
    const { literals: own = [], assertions = [] } = declarationOf(test) ?? {};
    const given = own.filter((literal) => assertions.some(({ subject }) => subject.includes(literal)));
    return given.length > 0 ? given : own;
  });
  const telling = [...new Set(literals)].filter((literal) => /\w/.test(literal));
  return telling
    .slice(0, MOST_INPUTS)
    .map((literal) => (Number.isNaN(Number(literal)) ? literal : Number(literal)));
}

/** Runs the tests with a neighbouring input on both versions of the code, and says where the two differ. */
async function otherAnswer(suspect: Suspect, tests: TestResult[], evidence: ChangeEvidence) {
  const { replay, testText } = evidence;
  const files = filesOf(tests);
  const own = files
    .flatMap((file) => ownFiles(file, evidence))
    .map((file) => [file, testText(file)] as const);
  const inputs = suspect.kind === "input" ? [suspect.value ?? ""] : inputsOf(tests, evidence);
  for (const { input, texts } of inputs.flatMap((one) => withNeighbours(one, own))) {
    const before = await replay({ tests: "new", code: "old", texts, files });
    const after = await replay({ tests: "new", code: "new", texts, files });
    for (const test of after.facts.tests) {
      if (!tests.some(({ file, line }) => file === test.file && line === test.line)) continue;
      const [was, is] = [before.failureOf(test, after), after.failureOf(test, after)];
      const answerOf = (failure: typeof is) => failure && (failure.actual ?? failure.message);
      // New code that refuses the neighbour has tightened a rule, which is another matter.
      if (answerOf(was) === answerOf(is) || (is && !isWrongValue(is)) || !before.find(test, after)) continue;
      const [old, latest] = [was ? was.actual : is?.expected, is ? is.actual : was?.expected];
      const values = old !== undefined && latest !== undefined ? shownValues(old, latest) : undefined;
      const change = values
        ? `gives ${values[1]}, where the old code gave ${values[0]}`
        : "gives another answer";
      return `For ${quoted(JSON.stringify(input))} the new code ${change}.`;
    }
  }
  return undefined;
}
