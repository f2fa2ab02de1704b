import { inspect } from "node:util";
import type { RunnerError } from "@truegreen/core/run";

const LONGEST = 8000;

/** Whatever was thrown, in the form that an event carries. */
export function describeError(thrown: unknown): RunnerError {
  const { name, message, stack, expected, actual } = Object(thrown) as Record<string, unknown>;
  const show = (value: unknown) =>
    (typeof value === "string" ? value : inspect(value, { depth: 6 })).slice(0, LONGEST);
  const text = show(message ?? thrown);
  const isNamed = typeof name === "string" && name !== "Error" && !text.startsWith(name);
  return {
    message: isNamed ? `${name}: ${text}` : text,
    ...(typeof stack === "string" && { stack: stack.slice(-LONGEST) }),
    ...((expected !== undefined || actual !== undefined) && {
      expected: show(expected),
      actual: show(actual),
    }),
  };
}
