import { stripVTControlCharacters } from "node:util";
import { describeError } from "../describe-error.js";

/** Why a test failed, as far as its error shows. */
export interface Failure {
  kind: "assertion" | "timeout" | "error";
  message: string;
}

const LONGEST_MESSAGE = 400;
const ASSERTION_NAME = /^(\w*Assert(ion)?Error|TestingLibraryElementError)$/;
const ASSERTION_MESSAGE =
  /^(\w*Error: )?(expect[.(]|Snapshot .* mismatched|expected (number of assertions|any number of assertion)|plan expected \d|Property failed after|promise (resolved|rejected) ")/;
const TIMEOUT_MESSAGE =
  /^(\w*Error: )?(thrown: ")?(Exceeded timeout of|(test|hook) timed out|Promise resolution is still pending)/i;

/** Reads what a test threw. An `assert` in production code is a crash like any other. */
export function failureOf(thrown: unknown): Failure {
  const { name, code, matcherResult, stack } = Object(thrown) as Record<string, unknown>;
  const text = stripVTControlCharacters(describeError(thrown).message);
  const message = text.slice(0, LONGEST_MESSAGE).trim();
  if (TIMEOUT_MESSAGE.test(message)) return { kind: "timeout", message };
  const isInvariant = code === "ERR_ASSERTION" && !/node_modules/.test(firstFrame(String(stack)));
  const isAssertion =
    matcherResult !== undefined || ASSERTION_NAME.test(String(name)) || ASSERTION_MESSAGE.test(message);
  return {
    kind: isAssertion && !(isInvariant && isProduction(firstFrame(String(stack)))) ? "assertion" : "error",
    message,
  };
}

const firstFrame = (stack: string) => /^\s+at (?!.*\bnode:).*$/m.exec(stack)?.[0] ?? "";
const isProduction = (frame: string) => !/(test|spec)[^/\\]*([/\\][^/\\]*){0,2}$/i.test(frame);
