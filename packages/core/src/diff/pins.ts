import type { Failure, TestResult } from "../run/receipt.js";
import { sorted } from "../text/lists.js";
import type { Part, TestOutline } from "./change-reader.js";
import { changesCode, type ChangeEvidence } from "./evidence.js";
import { isRunning } from "./match-tests.js";
import { failsOnMissing } from "./missing.js";
import { isPassing, type Replay } from "./replay.js";

/** A test pins a change when it fails without it, and must and does pass with it. */
export interface Pin {
  test: TestResult;
  failure: Failure;
  /** It fails on the old code only because what it uses was not there. */
  isOfNewName: boolean;
}

/** Runs the new tests of some files on the old code, and gives those that pin the change. */
export async function findPins(evidence: ChangeEvidence, files: readonly string[]): Promise<Pin[]> {
  const { now, newDeclaration, replay } = evidence;
  const wanted = new Set(files);
  const candidates = now.facts.tests.filter((test) => {
    const declaration = wanted.has(test.file) ? newDeclaration(test) : undefined;
    return wanted.has(test.file) && isPassing(test) && (!declaration || isRunning(declaration));
  });
  if (candidates.length === 0 || !changesCode(evidence)) return [];
  const onOldCode = await replay({ tests: "new", code: "old", files: filesOf(candidates) });
  return candidates.flatMap(
    (test) => outcomeOnOldCode(test, now, onOldCode, newDeclaration(test), evidence) ?? [],
  );
}

/** How a test of the run `now` fails on the old code. Undefined where it does not. */
export function outcomeOnOldCode(
  test: TestResult,
  now: Replay,
  onOldCode: Replay,
  declaration: TestOutline | undefined,
  change: Pick<ChangeEvidence, "changes" | "hasNewSurroundings">,
): Pin | undefined {
  const { crash } = onOldCode.facts;
  const failure = crash === undefined ? onOldCode.failureOf(test, now) : crashed(crash);
  if (!failure) return undefined;
  return {
    test,
    failure,
    isOfNewName: failure.of === "file" || failsOnMissing(failure, declaration, "new", change),
  };
}

const crashed = (message: string): Failure => ({
  of: "file",
  message,
  class: "compilation",
  likelyCause: "bug in source",
});

export const filesOf = (tests: readonly { file: string }[]): string[] =>
  sorted(tests.map(({ file }) => file));

/** Each halving costs up to two runs. */
const MOST_HALVINGS = 6;

/**
 * The fewest parts of the change that an old test fails on, found by halving: with them undone, it passes.
 * Undefined where no half will do, so that the cause is the change as a whole.
 */
export async function findCause(
  evidence: ChangeEvidence,
  passesIn: (replay: Replay) => boolean,
  files: readonly string[],
): Promise<Part[] | undefined> {
  const all = evidence.comparison.parts().filter(({ isSupport }) => !isSupport);
  let cause = all;
  for (let halvings = 0; cause.length > 1 && halvings < MOST_HALVINGS; halvings++) {
    const middle = Math.ceil(cause.length / 2);
    let curing: Part[] | undefined;
    for (const half of [cause.slice(0, middle), cause.slice(middle)]) {
      const edits = undoing(evidence, half);
      if (!curing && passesIn(await evidence.replay({ tests: "old", code: "new", edits, files })))
        curing = half;
    }
    if (!curing) break;
    cause = curing;
  }
  return cause.length < all.length ? cause : undefined;
}

/**
 * A pin that fails when only the cause is undone. Where the cause is the whole change, every pin does, unless it
 * fails on the old code only for want of a new name: that may be a test of something else.
 */
export async function pinOn(
  evidence: ChangeEvidence,
  cause: Part[] | undefined,
  pins: readonly Pin[],
): Promise<Pin | undefined> {
  const sure = cause ? undefined : pins.find(({ isOfNewName }) => !isOfNewName);
  if (sure) return sure;
  const edits = undoing(evidence, cause ?? evidence.comparison.parts());
  const files = filesOf(pins.map(({ test }) => test));
  const undone = await evidence.replay({ tests: "new", code: "new", edits, files });
  return pins.find(({ test }) => undone.facts.crash ?? undone.failureOf(test, evidence.now));
}

const undoing = ({ comparison }: ChangeEvidence, parts: readonly Part[]) =>
  comparison.parts().filter((part) => part.isSupport === true || parts.includes(part));
