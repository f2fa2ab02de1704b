import type { Proof } from "../proof/proof.js";
import type { Receipt } from "../run/receipt.js";
import { plural } from "../text/shown-text.js";
import { problemIf, type SuiteProblem } from "./design.js";

export interface Commit {
  hash: string;
  subject: string;
  /** Source files only, with their lines added and removed. */
  changes: readonly { file: string; role: "test" | "production"; added: number; removed: number }[];
}

export interface SuiteEvidence {
  /** Newest first. */
  history?: readonly Commit[];
  receipt?: Pick<Receipt, "tests" | "failures" | "weakening" | "files">;
  proof?: Pick<Proof, "tests">;
}

/** Smells of the suite as a whole. Each is reported only where the evidence shows it. */
export const suiteSmells = ({ history = [], receipt, proof }: SuiteEvidence): SuiteProblem[] => [
  ...missedBugs(history),
  ...(proof ? passesOnBrokenCode(proof) : []),
  ...(receipt ? lostTests(receipt) : []),
  ...untestedGrowth(history),
  ...churningTests(history),
  ...(receipt ? [...manualSetup(receipt), ...unlocatedFailures(receipt)] : []),
];

const linesOf = ({ changes }: Commit, role: "test" | "production", kind: "added" | "removed") =>
  changes.reduce((sum, change) => sum + (change.role === role ? change[kind] : 0), 0);
const touches = ({ changes }: Commit, role: "test" | "production") =>
  changes.some((change) => change.role === role);
const named = ({ hash, subject }: Commit) => ({ note: `${hash} ${subject}` });

const FIX = /^(\W*(bug|hot)?fix(es|ed)?\b|.*\bregression\b)/i;
const NO_BEHAVIOR =
  /\b(typos?|lint(ing|er)?|eslint|format(ting)?|docs?|comments?|types?|typings?|typescript|build|ci|deps|tests?|styles?|imports?)\b/i;

/** Whether a commit says that it repairs behavior, and changes production code. */
export const isBugFix = (commit: Commit): boolean =>
  FIX.test(commit.subject) && !NO_BEHAVIOR.test(commit.subject) && touches(commit, "production");

function missedBugs(history: readonly Commit[]): SuiteProblem[] {
  const fixes = history.filter(isBugFix);
  const unpinned = fixes.filter((commit) => !touches(commit, "test"));
  return problemIf({
    name: "missed-bugs",
    message: `${unpinned.length} of the last ${fixes.length} bug fixes changed no test: the suite missed the bug, and would miss it again.`,
    remedy: "For each, write a test that fails with the fix reverted.",
    examples: unpinned.map(named),
  });
}

function passesOnBrokenCode({ tests }: Pick<Proof, "tests">): SuiteProblem[] {
  const hollow = tests.filter(({ verdict }) => verdict === "hollow");
  return problemIf({
    name: "passes-on-broken-code",
    message: `${plural(hollow.length, "test")} stayed green when the code was broken.`,
    remedy: "Make each assert on a result of the production code.",
    examples: hollow.map(({ file, line, name }) => ({ file, line, note: name })),
  });
}

type Run = NonNullable<SuiteEvidence["receipt"]>;

function lostTests({ tests, weakening, files }: Run): SuiteProblem[] {
  const examples = [
    ...weakening
      .filter(({ kind }) => kind === "test-deleted")
      .map(({ file, message }) => ({ file, note: message })),
    ...files.notRun.map((file) => ({ file, note: "no runner ran this file" })),
    ...tests
      .filter(({ status, acknowledged }) => status === "skipped" && !acknowledged)
      .map(({ file, line, name }) => ({ file, line, note: `skipped: ${name}` })),
  ];
  return problemIf({
    name: "lost-tests",
    message: `Tests are deleted, skipped or never run, in ${plural(examples.length, "place")}.`,
    remedy: "Bring each back into the run, or delete it together with the behavior that it checked.",
    examples,
  });
}

const FEWEST_COMMITS = 5;
const NOTABLE_GROWTH = 200;

function untestedGrowth(history: readonly Commit[]): SuiteProblem[] {
  const lastTested = history.findIndex((commit) => linesOf(commit, "test", "added") > 0);
  const since = history
    .slice(0, lastTested < 0 ? undefined : lastTested)
    .filter((commit) => touches(commit, "production"));
  const growthOf = (commit: Commit) =>
    linesOf(commit, "production", "added") - linesOf(commit, "production", "removed");
  const growth = since.reduce((sum, commit) => sum + growthOf(commit), 0);
  if (since.length < FEWEST_COMMITS || growth < NOTABLE_GROWTH) return [];
  return problemIf({
    name: "untested-growth",
    message: `The code grew by ${growth} lines over the last ${since.length} commits to it, and the tests by none.`,
    remedy: "Pin the new code with characterization tests before it changes again.",
    examples: since.toSorted((a, b) => growthOf(b) - growthOf(a)).map(named),
  });
}

const stem = (file: string) => file.replace(/^.*\//, "").replace(/([.-](test|spec))?\.\w+$/, "");
const MOSTLY = 0.8;
/** An import or a renamed call changes a line or two without being a rewrite. */
const REWRITTEN_LINES = 3;

function churningTests(history: readonly Commit[]): SuiteProblem[] {
  const testFiles = history.flatMap(({ changes }) => changes.filter(({ role }) => role === "test"));
  const examples = [...new Set(testFiles.map(({ file }) => file))].flatMap((file) => {
    const subject = stem(file);
    const edits = history.filter(({ changes }) =>
      changes.some((change) => change.role === "production" && stem(change.file) === subject),
    );
    const rewrites = edits.filter(({ changes }) =>
      changes.some((change) => change.file === file && change.removed >= REWRITTEN_LINES),
    );
    const churns = rewrites.length >= FEWEST_COMMITS && rewrites.length >= MOSTLY * edits.length;
    return churns
      ? [{ file, note: `rewritten in ${rewrites.length} of ${edits.length} changes to its subject` }]
      : [];
  });
  return problemIf({
    name: "high-maintenance",
    message: `Nearly every change to the code forces a rewrite of ${plural(examples.length, "test file")}.`,
    remedy: "Assert on results through the public interface, and not on the calls that produce them.",
    examples,
  });
}

const firstLine = (text: string) => text.trim().split("\n", 1).join("");

function manualSetup({ failures }: Run): SuiteProblem[] {
  return problemIf({
    name: "manual-setup",
    message: "Tests fail for want of something that a person must first start or set.",
    remedy: "Start the service, or set the variable, in the suite's own global set-up.",
    examples: failures
      .filter((failure) => failure.class === "environment")
      .map(({ file, line, message }) => ({ file, line, note: firstLine(message) })),
  });
}

const SAYS_NOTHING =
  /expected (false|true) to be|evaluated to a falsy value|Expected: (true|false)\s+Received: (true|false)|timed out|Exceeded timeout/i;

function unlocatedFailures({ failures }: Run): SuiteProblem[] {
  const cryptic = failures.filter(({ of, message }) => of === "test" && SAYS_NOTHING.test(message));
  return problemIf({
    name: "unlocated-failures",
    message: `No value that would point to the cause is shown by ${plural(cryptic.length, "failure")}.`,
    remedy: "Assert on the value itself rather than on a boolean, and guard each wait with an assertion.",
    examples: cryptic.map(({ file, line, message }) => ({ file, line, note: firstLine(message) })),
  });
}
