import { inspect } from "node:util";
import type { RunnerError } from "@truegreen/core/run";

const LONGEST = 8000;
const LONGEST_OUTPUT = 2000;

/** Whatever was thrown, in the form that an event carries. */
export function describeError(thrown: unknown): RunnerError {
  const { name, message, stack, expected, actual } = Object(thrown) as Record<string, unknown>;
  const said = message ?? thrown;
  const text = (typeof said === "string" ? said : inspect(said, { depth: 6 })).slice(0, LONGEST);
  const isNamed = typeof name === "string" && name !== "Error" && !text.startsWith(name);
  return {
    message: isNamed ? `${name}: ${text}` : text,
    ...(typeof stack === "string" && { stack: stack.slice(-LONGEST) }),
    ...((expected !== undefined || actual !== undefined) && describeValues(expected, actual)),
  };
}

/** The end of what was printed. It starts at a whole word, because half a secret would not be recognised. */
export const lastPrinted = (text: string): string =>
  text.length > LONGEST_OUTPUT ? text.slice(-LONGEST_OUTPUT).replace(/^\S*/, "…") : text;

const printed = (value: unknown) =>
  inspect(value, { depth: 20, maxArrayLength: 100_000, maxStringLength: null, compact: 1, sorted: true });

const inkOf = (text: string) => text.replace(/[\s\p{C}]/gu, "");

/** Two texts that show how the values differ. Where none can, as with two equal objects, the message must. */
function describeValues(expected: unknown, actual: unknown): Pick<RunnerError, "expected" | "actual"> {
  const areTexts = typeof expected === "string" && typeof actual === "string";
  const [one, other] =
    areTexts && inkOf(expected) !== inkOf(actual) ? [expected, actual] : [printed(expected), printed(actual)];
  if (one === other) return {};

  // Of a long value, keep the part that holds the first difference.
  let first = 0;
  while (one[first] === other[first]) first++;
  const start = first < LONGEST / 2 ? 0 : first - LONGEST / 4;
  const kept = (text: string) =>
    start === 0
      ? text.slice(0, LONGEST)
      : `…${text.slice(start, first).replace(/^\S{0,500}/, "")}${text.slice(first, start + LONGEST)}`;
  return { expected: kept(one), actual: kept(other) };
}
