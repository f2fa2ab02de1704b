// Replays the old tests on the new code, and sorts out which of their failures mean something.
import type { Failure, TestResult } from "../run/receipt.js";
import { describeRefusedAct } from "../sandbox/refused-act.js";
import { sorted } from "../text/lists.js";
import { changesCode, type ChangeEvidence, type Judgement } from "./evidence.js";
import { isRunning } from "./match-tests.js";
import { failsOnDouble, failsOnMissing, failsOnModuleSystem } from "./missing.js";
import { filesOf } from "./pins.js";
import { isPassing, isWrongValue, Replay } from "./replay.js";
import { firstLine, unjudged } from "./wording.js";

/** An old test that fails on the new code every time, and not for want of a name. */
export interface OldFailure {
  test: TestResult;
  /** The run that `test` comes from. */
  run: Replay;
  failure: Failure;
  /** It fails on the old code too. */
  wasRed: boolean;
}

export interface OldTests extends Pick<Judgement, "warnings" | "blockers"> {
  /** The old tests on the new code. */
  replayed: Replay;
  failures: OldFailure[];
}

export interface ReplayScope {
  files: readonly string[];
  isOpenEnded: boolean;
  /** The runner's settings or the test script changed. */
  hasNewSettings: boolean;
}

export async function replayOldTests(evidence: ChangeEvidence, scope: ReplayScope): Promise<OldTests> {
  const { replay, oldDeclaration, changes } = evidence;
  const none = {
    replayed: new Replay({ tests: [], failures: [] }),
    failures: [],
    warnings: [],
    blockers: [],
  };
  if (scope.files.length === 0) return none;
  const replayed = await onNewCode(evidence, scope);
  const { crash } = replayed.facts;
  if (crash !== undefined) {
    const message = `The base's tests cannot be run: ${firstLine(crash)}`;
    const hint = "They run with the installed dependencies. Change the runner in a commit of its own.";
    return { ...none, blockers: [{ code: "base-does-not-run", message, hint }] };
  }

  const isTelling = (failure: Failure, test?: TestResult) =>
    !failsOnMissing(failure, test && oldDeclaration(test), "old", evidence) &&
    !failsOnDouble(failure, changes);
  const files = sorted(
    replayed.facts.failures.flatMap((failure) => {
      return failure.file !== undefined && isTelling(failure, failure.testId && asResult(failure.testId))
        ? [failure.file]
        : [];
    }),
  );
  if (files.length === 0) return { ...none, replayed };
  const again = await onNewCode(evidence, { ...scope, files, isOpenEnded: false }, true);
  const before = changesCode(evidence) ? await replay({ tests: "old", code: "old", files }) : replayed;

  const failures: OldFailure[] = [];
  const doubts: [TestResult, string][] = [];
  for (const [test, run] of files.flatMap((file) => testsOf(file, evidence, replayed, before))) {
    const failure = replayed.failureOf(test, run);
    if (!failure || !isTelling(failure, test)) continue;
    const earlier = before.find(test, run);
    const wasRed = !earlier || !isPassing(earlier);
    const refused = replayed.facts.refused;
    if (failsOnModuleSystem(failure)) {
      doubts.push([test, "Its file and the new code use different module systems."]);
    } else if (!again.failureOf(test, run)) {
      doubts.push([test, "It is flaky: on the new code it failed once and then passed."]);
    } else if (refused && (wasRed || !isWrongValue(failure))) {
      doubts.push([test, Object.values(describeRefusedAct(refused)).join(" ")]);
    } else failures.push({ test, run, failure, wasRed });
  }
  return { replayed, failures, warnings: unjudged(doubts), blockers: [] };
}

const asResult = (test: NonNullable<Failure["testId"]>): TestResult => ({
  ...test,
  status: "failed",
  durationMs: 0,
});

/** New code may need new settings to load at all, as with an alias. The old tests then run with those. */
async function onNewCode(evidence: ChangeEvidence, scope: ReplayScope, isRepeat = false): Promise<Replay> {
  const { files, isOpenEnded, hasNewSettings } = scope;
  const request = { tests: "old", code: "new", files, isOpenEnded, isRepeat } as const;
  const first = await evidence.replay(request);
  if (!hasNewSettings) return first;
  if (first.facts.crash !== undefined) return evidence.replay({ ...request, settings: "new" });
  const unloaded = sorted(
    first.facts.failures.flatMap(({ of, file }) => (of === "file" && file ? [file] : [])),
  );
  if (unloaded.length === 0) return first;
  const second = await evidence.replay({ ...request, settings: "new", files: unloaded, isOpenEnded: false });
  return first.with(filesOf(second.facts.tests), second);
}

/** The tests of a file that are meant to run. Where it does not load, the old code or its text must name them. */
function testsOf(
  file: string,
  { comparison }: ChangeEvidence,
  replayed: Replay,
  before: Replay,
): [TestResult, Replay][] {
  for (const run of replayed.failureOfFile(file) ? [before, replayed] : [replayed]) {
    const ran = run.facts.tests.filter((test) => test.file === file && /passed|failed/.test(test.status));
    if (ran.length > 0) return ran.map((test) => [test, run]);
  }
  const declared = comparison.outline("old", file)?.filter(isRunning) ?? [];
  return declared.map(({ name, suites, line }) => [asResult({ file, name, suites, line }), replayed]);
}
