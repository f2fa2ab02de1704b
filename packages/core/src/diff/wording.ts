import type { Failure, TestResult } from "../run/receipt.js";
import { groupBy } from "../text/lists.js";
import { oneLine } from "../text/markdown-text.js";
import { clipped } from "../text/shown-text.js";
import type { TestOutline } from "./change-reader.js";
import type { Diff, DiffFinding } from "./diff.js";

const LONGEST_IN_A_SENTENCE = 80;
const LONGEST_VALUE = 2000;

export const excerpt = (text: string): string => clipped(oneLine(text.trim()), LONGEST_IN_A_SENTENCE);
export const quoted = (code: string): string => `\`${excerpt(code).replaceAll("`", "'")}\``;

export const firstLine = (text: string): string =>
  clipped(text.split("\n").find((line) => line.trim()) ?? "", 3 * LONGEST_IN_A_SENTENCE).trim();

export const sentence = (text: string): string => (/[.!?…]$/.test(text) ? text : `${text}.`);

/** Names a test, or the first of several. */
export const named = ([first, ...others]: readonly { name: string }[]): string =>
  `"${excerpt(first?.name ?? "")}"${others.length > 0 ? ` (and ${others.length} more)` : ""}`;

/** One warning for the tests of a file that could not be judged for one reason. */
export const unjudged = (doubts: readonly [test: TestResult, reason: string][]): Diff["warnings"] =>
  [...groupBy(doubts, ([{ file }, reason]) => file + reason).values()].map((same) => ({
    code: "unjudged-test",
    message: `${named(same.map(([test]) => test))} could not be judged. ${same[0][1]}`,
    file: same[0][0].file,
  }));

/** What went wrong, as in: `fee(61)` gives 3, and it expected 6. */
export function whatFailed({ line = 0, expected, actual, message }: Failure, test?: TestOutline): string {
  if (expected === undefined || actual === undefined) return sentence(firstLine(message));
  const subject = test?.assertions.find((one) => one.line <= line && line <= one.endLine)?.subject;
  const [wanted, got] = shownValues(expected, actual);
  return `${subject ? quoted(subject) : "the code"} gives ${got}, and it expected ${wanted}.`;
}

/** Two values for a sentence. Of long ones, the first lines that differ, from a little before they do. */
export function shownValues(one: string, other: string): [string, string] {
  // Of values of two kinds, the first line would show only a bracket.
  const areAlike =
    one.split("\n", 1)[0] === other.split("\n", 1)[0] ||
    ![one, other].some((value) => /^.*[[{]\n/.test(value));
  const linesOf = (value: string) =>
    areAlike ? value.split("\n").map((line) => line.replace(/,$/, "")) : [value.replace(/\s+/g, " ")];
  const [ones, others] = [linesOf(one), linesOf(other)];
  const found = ones.findIndex((line, at) => line !== others[at]);
  const position = found < 0 ? ones.length : found;
  // Where one value has an item more, the other's next line has only moved down.
  const itemOf = (own: string[], longer: string[]) =>
    own.length < longer.length && longer.includes(own[position] ?? "", position) ? "" : (own[position] ?? "");
  const [a, b] = [itemOf(ones, others), itemOf(others, ones)];
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const start = same > LONGEST_IN_A_SENTENCE / 2 ? same - LONGEST_IN_A_SENTENCE / 4 : 0;
  const shown = (line: string) => {
    const value = (start > 0 ? `…${line.slice(start)}` : line).trim();
    return /^[\w.+-]+$/.test(value)
      ? excerpt(value)
      : value
        ? quoted(value)
        : position > 0
          ? "no such item"
          : "nothing";
  };
  return [shown(a), shown(b)];
}

export const valuesOf = ({ expected, actual }: Failure): DiffFinding["values"] =>
  expected === undefined || actual === undefined
    ? undefined
    : { before: clipped(expected, LONGEST_VALUE), after: clipped(actual, LONGEST_VALUE) };

/** An edit without the lines that both sides begin and end with, which would hide the difference in a long one. */
export function editOf(
  role: "cause" | "unnoticed",
  { file, line }: { file: string; line: number },
  before: string,
  after: string,
): DiffFinding["edit"] {
  const [old, now] = [before.split("\n"), after.split("\n")];
  const shares = (at: number) => old.length > 1 && now.length > 1 && old.at(at) === now.at(at);
  const lineCount = old.length;
  while (shares(0)) for (const side of [old, now]) side.shift();
  const skipped = lineCount - old.length;
  while (shares(-1)) for (const side of [old, now]) side.pop();
  const shown = (lines: string[]) => clipped(lines.join("\n"), LONGEST_VALUE);
  return { role, file, line: line + skipped, before: shown(old), after: shown(now) };
}
