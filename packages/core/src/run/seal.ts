import { byPlace, compareText, someOf, unique } from "../text/lists.js";
import { receiptSchema, type Blocker, type Note, type Receipt, type TestResult } from "./receipt.js";
import { countTests, runStatus } from "./status.js";

export type Draft = Omit<Receipt, "schemaVersion" | "kind" | "status" | "counts" | "digest">;

/** Gives the SHA-256 of a text, in hexadecimal. Core has no access to one of its own. */
export type Hasher = (text: string) => string;

/** Notes that follow from a receipt's other fields. Sealing works them out anew, so a merge needs no arithmetic. */
const DERIVED = [
  "not-run",
  "no-tests-declared",
  "skipped",
  "todo",
  "expected-failure",
  "passed-on-retry",
  "tree-changed",
  "weakening",
  "nothing-executed",
];

/** Turns a run's facts into its receipt: counts, warnings, status and digest. */
export function seal(draft: Draft, sha256: Hasher): Receipt {
  const counts = countTests(draft.tests);
  const own = <N extends Note<string>>(notes: N[]) =>
    unique(notes.filter(({ code }) => !DERIVED.includes(code)));
  const blockers = own(draft.blockers);
  const isExplained = blockers.length > 0 || draft.failures.length > 0;
  if (counts.executed === 0 && !isExplained) blockers.push(nothingExecuted(draft, counts.skipped));
  const gaps = blockers.length > 0 || draft.failures.length > 0 ? [] : gapWarnings(draft);
  const warnings = [...own(draft.warnings), ...gaps, ...derivedWarnings(draft)];
  const failures = draft.failures.toSorted(byPlace);

  const receipt = receiptSchema.parse({
    ...draft,
    schemaVersion: 1,
    kind: "receipt",
    status: runStatus({ counts, failures, blockers, warnings }),
    runners: unique(draft.runners),
    counts,
    tests: draft.tests.toSorted(byPlace),
    failures,
    blockers,
    warnings,
    digest: "",
  });
  return { ...receipt, digest: digestOf(receipt, sha256) };
}

/** SHA-256 of a receipt without its `digest`, as JSON with sorted keys and no spaces. */
export function digestOf(receipt: object, sha256: Hasher): string {
  const sorted = (_key: string, value: unknown) =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareText(a, b)))
      : value;
  return sha256(JSON.stringify({ ...receipt, digest: undefined }, sorted));
}

export function nothingExecuted({ scope }: Draft, skipped: number): Blocker {
  const code = "nothing-executed";
  if (skipped > 0) {
    const hint = "Remove the skips, or the name filter in the test script.";
    return { code, message: `No test was executed; ${skipped} skipped.`, hint };
  }
  const hint = scope.shard
    ? "Use fewer shards; `merge` accepts an empty one."
    : "Write a test, or check the paths.";
  return { code, message: "No test was executed: the files in scope declare none.", hint };
}

/** A run that went wrong may have stopped anywhere, so only a green one is asked for its gaps. */
function gapWarnings({ files, scope }: Draft): Note[] {
  const leftOut = new Set(scope.leftOut);
  const missed = files.notRun.filter((file) => !leftOut.has(file));
  const { empty = [] } = files;
  const remedy =
    "Have the test script take them in, or list them under `otherCommands` in truegreen.config.yaml.";
  const notRun: Note = { code: "not-run", message: `No runner ran ${someOf(missed)}. ${remedy}` };
  const declaredNone: Note = {
    code: "no-tests-declared",
    message: `Ran, and declared no test: ${someOf(empty)}.`,
  };
  return [...(missed.length > 0 ? [notRun] : []), ...(empty.length > 0 ? [declaredNone] : [])];
}

export function derivedWarnings({ tests, files, weakening }: Draft): Note[] {
  const named = (matches: (test: TestResult) => boolean) =>
    tests.filter((test) => matches(test) && !test.acknowledged).map(({ name }) => `"${name}"`);
  const lists: [code: Note["code"], what: string, items: string[]][] = [
    ["weakening", "The tests were weakened", weakening.map(({ message }) => message.replace(/\.$/, ""))],
    ["skipped", "Skipped, or left out by `.only`", named(({ status }) => status === "skipped")],
    ["todo", "Still to do", named(({ status, expectedToFail }) => status === "todo" && !expectedToFail)],
    ["expected-failure", "Still failing, as declared", named(({ expectedToFail }) => !!expectedToFail)],
    [
      "passed-on-retry",
      "Passed only on a retry",
      named(({ status, retries }) => status === "passed" && !!retries),
    ],
    ["tree-changed", "Changed by the run itself", files.changed],
  ];
  return lists
    .filter(([, , items]) => items.length > 0)
    .map(([code, what, items]) => ({ code, message: `${what}: ${someOf(items)}.` }));
}
