import type { Receipt, TestResult } from "../run/receipt.js";
import type { Diff } from "./diff.js";
import type { ChangeEvidence } from "./evidence.js";
import { isRunning } from "./match-tests.js";
import { isPassing, type Replay } from "./replay.js";
import { groupBy, someOf } from "../text/lists.js";
import { named } from "./wording.js";

/** These are worked out test by test and file by file, or have findings in their place. */
const TOLD_OTHERWISE = ["skipped", "todo", "expected-failure", "passed-on-retry", "not-run", "weakening"];

/** The run's warnings that the base would not have given. `replayed` holds the old tests on the new code. */
export function newWarnings(evidence: ChangeEvidence, receipt: Receipt, replayed: Replay): Diff["warnings"] {
  const { changes, matching, newDeclaration, now } = evidence;
  const oldPath = (file: string) => changes.find((change) => change.file === file)?.from ?? file;
  const isTouched = (test: TestResult) => {
    const declaration = newDeclaration(test);
    return declaration !== undefined && matching.touched.includes(declaration);
  };
  const isNewlyIdle = (test: TestResult) => {
    const earlier = replayed.find(test, now, oldPath(test.file));
    if (earlier) return isPassing(earlier);
    const declaration = newDeclaration(test);
    const predecessor = declaration && matching.predecessorOf(declaration);
    return isTouched(test) && (!predecessor || isRunning(predecessor));
  };
  const perFile = (code: "skipped" | "passed-on-retry", tests: TestResult[], what: string) =>
    [...groupBy(tests, ({ file }) => file).values()].map((own) => {
      const [{ file, line }] = own;
      return { code, message: `${named(own)} ${what}.`, file, line };
    });

  const idle = now.facts.tests.filter((test) => /skipped|todo/.test(test.status) && !test.acknowledged);
  const retried = now.facts.tests.filter((test) => isPassing(test) && test.retries);
  const ranBefore = new Set(replayed.facts.tests.filter(isPassing).map(({ file }) => matching.pathNow(file)));
  const isUnrunWarned = receipt.warnings.some(({ code }) => code === "not-run");
  const isAdded = (file: string) => changes.some((change) => change.file === file && change.kind === "added");
  const unrun = receipt.files.notRun.filter(
    (file) => ranBefore.has(file) || (isUnrunWarned && isAdded(file)),
  );
  const isNarrowed = receipt.scope.mode === "targets" && receipt.scope.targets.length === 0;
  const testsChanged = changes.some(({ side }) => side === "tests");
  return [
    ...perFile("skipped", idle.filter(isNewlyIdle), "is skipped, still to do, or expected to fail"),
    ...perFile("passed-on-retry", retried.filter(isTouched), "passed only on a retry"),
    ...unrun.map((file) => ({ code: "not-run" as const, message: "No runner runs this file.", file })),
    ...(isNarrowed
      ? [
          {
            code: "partial" as const,
            message: `The given command leaves out ${someOf(receipt.files.notRun)}.`,
          },
        ]
      : []),
    ...receipt.warnings.filter(
      ({ code, message }) =>
        !TOLD_OTHERWISE.includes(code) &&
        (changes.some(({ file }) => message.includes(file)) ||
          (code === "snapshots-written" && testsChanged)),
    ),
  ];
}
