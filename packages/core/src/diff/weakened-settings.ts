import type { Weakening } from "../run/receipt.js";

const METRIC = "lines|branches|functions|statements|threshold";
const THRESHOLD = new RegExp(`\\b(${METRIC})["']?\\s*[:= ]\\s*(-?\\d+(?:\\.\\d+)?)`, "g");
const IGNORE_KEY = "\\w+IgnorePatterns|exclude|ignore";
const INCLUDE_KEY = "testMatch|include|roots";
const IGNORE_FLAG = new RegExp(
  `--(?:${IGNORE_KEY}|test-skip-pattern|test-coverage-exclude)[= ]\\\\?["']?([^\\s"'\\\\]+)`,
  "g",
);
const NOT_ABOUT_TESTS =
  /\b(optimizeDeps|deps|transformIgnorePatterns|watchPathIgnorePatterns)\b["']?\s*:\s*(\{[^}]*|\[)/g;
const LIST_ITEM = /"([^"]*)"|'([^']*)'|- ([^"'\s].*)/g;
/** Leaving these out hides no test of the project's. */
const NOT_OURS = /^\W*(<rootDir>\W*)?(node_modules|dist|build|coverage|git)\W*$/;

/** Lowered thresholds and widened ignore patterns, read from the text of a configuration file, which is never run. */
export function weakenedSettings(file: string, before: string, after: string): Weakening[] {
  const [was, is] = [thresholds(before), thresholds(after)];
  const lowered = [...was].flatMap(([metric, values]): Weakening[] => {
    const now = is.get(metric) ?? [];
    const position = values.findIndex((value, index) => (now[index] ?? -Infinity) < value);
    if (position < 0) return [];
    const change = now[position] === undefined ? "was removed" : `is now ${now[position]}`;
    return [
      {
        kind: "threshold-lowered",
        file,
        message: `The ${metric} limit of ${values[position] ?? 0} ${change}.`,
      },
    ];
  });
  const old = ignored(before);
  const widened = [...[...ignored(after)].filter((pattern) => !old.has(pattern)), ...dropped(before, after)]
    .filter((pattern) => !NOT_OURS.test(pattern))
    .map((pattern): Weakening => ({ kind: "ignore-widened", file, message: `"${pattern}" is now ignored.` }));
  return [...lowered, ...widened];
}

const withoutComments = (text: string) => text.replace(/^[ \t]*(\/\/|#).*$/gm, "");

/** Each metric's limits, highest first. */
function thresholds(text: string): Map<string, number[]> {
  const found = new Map<string, number[]>();
  for (const [, metric = "", value] of withoutComments(text).matchAll(THRESHOLD)) {
    found.set(
      metric,
      [...(found.get(metric) ?? []), Number(value)].sort((a, b) => b - a),
    );
  }
  return found;
}

/** The items of every list that stands under one of these keys, in JSON, YAML or code. */
function listed(source: string, keys: string): string[] {
  const list = new RegExp(
    `\\b(?:${keys})["']?\\s*:\\s*(\\[(?:"[^"]*"|'[^']*'|[^\\]"'])*\\]|(?:\\s+- .*)+)`,
    "g",
  );
  return [...withoutComments(source).replace(NOT_ABOUT_TESTS, "").matchAll(list)]
    .flatMap(([, items = ""]) => [...items.matchAll(LIST_ITEM)])
    .map((match) => match.slice(1).join("").trim());
}

const ignored = (text: string) =>
  new Set([
    ...listed(text, IGNORE_KEY),
    ...[...withoutComments(text).matchAll(IGNORE_FLAG)].map(([, pattern = ""]) => pattern),
  ]);

/** Patterns dropped from what the runner includes. Where another was added, it may well cover them. */
function dropped(before: string, after: string): string[] {
  const [was, is] = [listed(before, INCLUDE_KEY), listed(after, INCLUDE_KEY)];
  return is.length > 0 && is.every((pattern) => was.includes(pattern))
    ? was.filter((pattern) => !is.includes(pattern))
    : [];
}

/** Entries of a snapshot file that now hold something else. Added and removed ones are not rewritten. */
export function rewrittenSnapshots(file: string, before: string, after: string): Weakening[] {
  const entries = (text: string) => {
    const matches = text.replaceAll("\r\n", "\n").matchAll(/^exports\[`(.*)`\] = `([^]*?)(?<!\\)`;$/gm);
    return new Map([...matches].map(([, name = "", value]) => [name, value]));
  };
  const now = entries(after);
  return [...entries(before)]
    .filter(([name, value]) => now.has(name) && now.get(name) !== value)
    .map(([name]) => ({
      kind: "snapshot-rewritten",
      file,
      message: `The snapshot "${name}" was rewritten.`,
    }));
}
