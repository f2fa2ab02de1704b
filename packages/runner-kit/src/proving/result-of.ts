import { unescape } from "node:querystring";
import {
  assertionAt,
  type AssertionProbe,
  type Instructions,
  type TrialResult,
} from "@truegreen/core/trials";
import type { TestError } from "./test-error.js";

/** An error that escaped from a callback, and belongs to no test. */
export type Stray = "assertion" | "other";

/** What happened during one run of a test, beside its error. */
interface Signs {
  /** Its own assertions that failed. */
  failed: number[];
  /** Another test's assertion failed, or a set-up hook's. */
  hasForeignFailure: boolean;
  stray: Stray | undefined;
  isEndless: boolean;
}

const CRASH =
  /^(Type|Reference|Range|Syntax)Error: (?!.*(must be|must provide|received))|^truegreen$|^(\w*Error: )?(socket hang up|(\w+ )?E(CONN\w+|PIPE))/;

/** Tells a test that failed by an assertion of its own from one that crashed or hung. */
export function resultOf(
  failure: TestError | undefined,
  signs: Signs,
  instructions: Instructions,
): TrialResult {
  const { failed, hasForeignFailure, stray, isEndless } = signs;
  const extras = { ...(failed.length > 0 && { failed }), ...(stray && { hasStrayError: true }) };
  if (!failure) return { outcome: "passed", ...extras };
  const { kind, message } = failure;
  // An assertion that fails in a callback leaves the test waiting for a call that was to follow it.
  const isLeftWaiting = stray === "assertion" && failed.length > 0;
  if (isEndless || (kind === "timeout" && !isLeftWaiting)) return { outcome: "timeout", message };
  // A matcher may throw anything, but a swallowed failure and a later crash are not its doing.
  const isOwnError = (probe?: AssertionProbe) => probe?.isDirect && !(probe.isAwaited && CRASH.test(message));
  const isCertain =
    kind === "assertion" && !isInProduction(failure, instructions)
      ? failed.length > 0 || !hasForeignFailure
      : failed.some((id) => isOwnError(assertionAt(instructions.probes, id)));
  if (isCertain) return { outcome: "assertion", message, ...extras };
  return failed.length > 0 && !CRASH.test(message)
    ? { outcome: "assertion", message, ...extras, isInferred: true }
    : { outcome: "crash", message, ...extras };
}

/** An `assert` in production code is a crash like any other. */
function isInProduction({ frame = "" }: TestError, { root, production }: Instructions): boolean {
  // A module that was loaded again has a query after its name.
  const place = unescape(frame)
    .replaceAll("\\", "/")
    .replace(/\?[^/:]*:/, ":");
  const folder = `${root.replaceAll("\\", "/")}/`;
  return place.includes(folder) && production.some((file) => place.includes(`${folder}${file}:`));
}
