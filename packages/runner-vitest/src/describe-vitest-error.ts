import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { describeError, type RunnerError } from "@truegreen/runner-kit";

const OF_TWO_TYPES = /^- Expected: ?\n([^]*)\n\n\+ Received: ?\n([^]*)$/;
/** For a bound, Vitest gives the value as `expected` and the bound as `actual`. Its message has both right. */
const OF_A_BOUND = /\bexpected \S+ to be (not )?(less|greater) than (or equal to )?\S+$/;

/** Vitest hands over compared values as texts, so `5` and `"5"` differ only in its `diff`. */
export function describeVitestError(thrown: unknown, root = process.cwd()): RunnerError {
  const { diff, __vitest_rollup_error__: compiled } = Object(thrown) as {
    diff?: unknown;
    __vitest_rollup_error__?: { id?: string };
  };
  // Vite names the file that it could not compile only here, by its path or by its address under the root.
  const file = compiled?.id && path.join(compiled.id.startsWith(root) ? "" : root, compiled.id);
  const error = describeError(thrown);
  if (OF_A_BOUND.test(error.message)) return { message: error.message, stack: error.stack };
  const [, expected, actual] =
    OF_TWO_TYPES.exec(stripVTControlCharacters(typeof diff === "string" ? diff : "")) ?? [];
  return {
    ...error,
    ...(expected !== undefined && describeError({ message: error.message, expected, actual })),
    ...(file && { stack: `${file}\n${error.stack ?? ""}` }),
  };
}
