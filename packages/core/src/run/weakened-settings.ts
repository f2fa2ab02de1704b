import type { Weakening } from "./receipt.js";

const METRIC = "lines|branches|functions|statements|threshold";
const THRESHOLD = new RegExp(`\\b(${METRIC})["']?\\s*[:= ]\\s*(-?\\d+(?:\\.\\d+)?)`, "g");
const IGNORE_KEY = "\\w+IgnorePatterns|exclude|ignore";
const IGNORE_LIST = new RegExp(
  `\\b(?:${IGNORE_KEY})["']?\\s*:\\s*(\\[(?:"[^"]*"|'[^']*'|[^\\]"'])*\\]|(?:\\s+- .*)+)`,
  "g",
);
const IGNORE_FLAG = new RegExp(
  `--(?:${IGNORE_KEY}|test-skip-pattern|test-coverage-exclude)[= ]\\\\?["']?([^\\s"'\\\\]+)`,
  "g",
);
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
  const widened = [...ignored(after)]
    .filter((pattern) => !old.has(pattern) && !NOT_OURS.test(pattern))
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

function ignored(source: string): Set<string> {
  const text = withoutComments(source);
  const lists = [...text.matchAll(IGNORE_LIST)].filter(([whole]) => !whole.startsWith("transform"));
  const items = lists.flatMap(([, list = ""]) => [...list.matchAll(LIST_ITEM)]);
  return new Set([...items, ...text.matchAll(IGNORE_FLAG)].map((match) => match.slice(1).join("").trim()));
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
