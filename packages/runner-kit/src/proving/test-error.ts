import { stripVTControlCharacters } from "node:util";
import { describeError } from "../describe-error.js";

/** Why a test failed, as far as its error shows. */
export interface TestError {
  kind: "assertion" | "timeout" | "error";
  message: string;
  /** The first frame of its stack that is not Node's own. */
  frame?: string;
}

const LONGEST_MESSAGE = 400;
const ASSERTION_NAME = /^(\w*Assert(ion)?Error|TestingLibraryElementError)$/;
const ASSERTION_MESSAGE =
  /^(\w*Error: )?(expect[.(]|Snapshot .* mismatched|expected (number of assertions|any number of assertion)|plan expected \d|Property failed after|promise (resolved|rejected) ")/;
/** supertest throws plain errors. */
const RESPONSE_MESSAGE =
  /^(Error: )?expected (\d{3} "|"[\w-]+" (header field|of "|matching )|body .* to match|.* response body, got)/s;
/** The runner's limit, a library's or the test's own. A crash may only have a variable of that name in it. */
const TIMEOUT_MESSAGE = /^(?!(Type|Reference)Error).*(\btime(d |d|-)?out\b|resolution is still pending)/i;

/** Reads what a test threw. */
export function testErrorOf(thrown: unknown): TestError {
  const { name, matcherResult, stack } = Object(thrown) as Record<string, unknown>;
  const text = stripVTControlCharacters(describeError(thrown).message);
  const message = text.slice(0, LONGEST_MESSAGE).trim();
  const isAssertion =
    matcherResult !== undefined ||
    ASSERTION_NAME.test(String(name)) ||
    ASSERTION_MESSAGE.test(message) ||
    RESPONSE_MESSAGE.test(text);
  if (!isAssertion && TIMEOUT_MESSAGE.test(message)) return { kind: "timeout", message };
  const [frame] = /^\s+at (?!.*\bnode:).*$/m.exec(String(stack)) ?? [];
  return { kind: isAssertion ? "assertion" : "error", message, frame };
}
