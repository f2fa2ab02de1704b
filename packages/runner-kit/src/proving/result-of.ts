import { unescape } from "node:querystring";
import { assertionAt, type Instructions, type TrialResult } from "@truegreen/core/trials";
import type { TestError } from "./test-error.js";

/** What happened during one run of a test, beside its error. */
interface Signs {
  /** Its own assertions that failed. */
  failed: number[];
  /** Another test's assertion failed, or a set-up hook's. */
  hasForeignFailure: boolean;
  hasStrayError: boolean;
  isEndless: boolean;
}

const CRASH = /^(Type|Reference|Range)Error: (?!.*(must be|must provide|received))|^truegreen$/;

/** Tells a test that failed by an assertion of its own from one that crashed or hung. */
export function resultOf(
  failure: TestError | undefined,
  signs: Signs,
  instructions: Instructions,
): TrialResult {
  const { failed, hasForeignFailure, hasStrayError, isEndless } = signs;
  const extras = { ...(failed.length > 0 && { failed }), ...(hasStrayError && { hasStrayError }) };
  if (!failure) return { outcome: "passed", ...extras };
  const { kind, message } = failure;
  // An assertion that fails in a callback leaves the test waiting for a call that was to follow it.
  const isLeftWaiting = hasStrayError && failed.length > 0;
  if (isEndless || (kind === "timeout" && !isLeftWaiting)) return { outcome: "timeout", message };
  // A matcher may throw anything, but a swallowed failure and a later crash are not its doing.
  const isCertain =
    kind === "assertion" && !isInProduction(failure, instructions)
      ? failed.length > 0 || !hasForeignFailure
      : failed.some((id) => assertionAt(instructions.probes, id)?.isDirect);
  if (isCertain) return { outcome: "assertion", message, ...extras };
  return failed.length > 0 && !CRASH.test(message)
    ? { outcome: "assertion", message, ...extras, isInferred: true }
    : { outcome: "crash", message, ...extras };
}

/** An `assert` in production code is a crash like any other. */
function isInProduction({ frame = "" }: TestError, { root, production }: Instructions): boolean {
  const place = unescape(frame).replaceAll("\\", "/");
  const folder = `${root.replaceAll("\\", "/")}/`;
  return place.includes(folder) && production.some((file) => place.includes(`${folder}${file}:`));
}
