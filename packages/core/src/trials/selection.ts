import type { RoundPlan } from "./journal.js";

/** The keys of a test and of those that it is a subtest of. */
const lineOf = (key: string): string[] => (key ? [key, ...lineOf(key.slice(0, key.lastIndexOf("/")))] : []);

/** Gives the function that says whether a round runs a test. A chosen test brings its parents and its subtests. */
export function selectionOf({ tests, without }: RoundPlan): (key: string) => boolean {
  const [leftOut, chosen, above] = [new Set(without), new Set(tests), new Set(tests?.flatMap(lineOf))];
  return (key) => (tests ? above.has(key) || lineOf(key).some((one) => chosen.has(one)) : !leftOut.has(key));
}
