import type { Session } from "@truegreen/core/run";
import type { EventLog } from "./event-log.js";

/** Whether the session wants a test file, given by its absolute path, to run. */
export const isSelected = ({ files, without }: Session, file: string): boolean =>
  (files?.includes(file) ?? true) && !without?.includes(file);

/** Logs the plan for the files that a runner has found, and gives those to run, in the session's order. */
export function planFiles(session: Session, log: EventLog, found: readonly string[]): string[] {
  const files = found.filter((file) => isSelected(session, file));
  log({ type: "plan", files, leftOut: found.filter((file) => !isSelected(session, file)) });
  return session.seed === undefined ? files : shuffled(files, session.seed);
}

/** For a runner that the session leaves no file, and that would take this for an error. */
export function exitWithNothingToRun(log: EventLog): never {
  log({ type: "end" });
  process.exit(0);
}

/** A part of the suite may well be empty, and cannot meet the whole suite's coverage thresholds. */
export const isNarrowed = ({ files, without }: Session): boolean =>
  files !== undefined || without !== undefined;

/** The event for a coverage threshold that the session had to lift. */
export const COVERAGE_UNCHECKED = {
  type: "warning",
  code: "coverage-unchecked",
  message: "The coverage thresholds were not checked, because no one run saw the whole suite.",
} as const;

/** The event for a runner that its own flags keep to the tests of changed files, or to those that failed. */
export const SELF_NARROWED = {
  type: "warning",
  code: "focused",
  message: "The runner is told to run only changed or failed tests, which may hide others.",
} as const;

/** The same seed always gives the same order. */
export function shuffled<T>(items: readonly T[], seed: number): T[] {
  const rank = (position: number) => {
    const mixed = Math.imul(Math.imul(seed, 0x9e3779b1) ^ (position + 1), 0x85ebca6b);
    return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
  };
  return items
    .map((item, position) => ({ item, rank: rank(position) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
