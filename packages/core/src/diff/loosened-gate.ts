// What a change does to the checks that judge it.
import type { FileAnalysis } from "../audit/analyzer.js";
import type { Baseline } from "../audit/baseline.js";
import type { RuleDescription } from "../audit/analyzer.js";
import type { Config } from "../config/config.js";
import { someOf } from "../text/lists.js";
import { plural } from "../text/shown-text.js";
import type { ChangedText } from "./change-reader.js";
import type { DraftFinding } from "./evidence.js";
import { weakenedSettings } from "./weakened-settings.js";
import { quoted } from "./wording.js";

const loosened = (file: string, line: number, message: string): DraftFinding => ({
  kind: "loosened-gate",
  level: "warning",
  file,
  line,
  message,
  fix: "Undo it, or have a person agree to it. This change was judged by the base's settings.",
  tests: [],
  key: message,
});

const lineOf = (text = "", word: string) =>
  Math.max(
    0,
    text.split("\n").findIndex((line) => line.includes(word)),
  ) + 1;

const shown = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));
const beyond = (some: readonly unknown[] = [], others: readonly unknown[] = []) =>
  some.map(shown).filter((item) => !others.map(shown).includes(item));

/** Lists that ask for less as they grow, and lists that ask for less as they shrink or first appear. */
const EXCUSING = ["exclude", "acknowledgedSkips", "otherSuites"];
const NARROWING = ["include", "production"];
const WEIGHTS = ["off", "P2", "P1", "P0"];

export function loosenedConfig(
  { file, after }: ChangedText,
  old: Config,
  now: Config,
  rules: readonly RuleDescription[],
): DraftFinding[] {
  const list = (config: Config, key: string) =>
    (config as Record<string, unknown>)[key] as unknown[] | undefined;
  const weightIn = (config: Config, name: string) => {
    const rule = rules.find((one) => one.name === name);
    return config.rules[name] ?? (rule?.kind === "trust" ? rule.priority : "off");
  };
  const found: [key: string, what: string | false][] = [
    ...Object.keys({ ...old.rules, ...now.rules }).map((name): [string, string | false] => {
      const [was, is] = [weightIn(old, name), weightIn(now, name)];
      return [name, WEIGHTS.indexOf(is) < WEIGHTS.indexOf(was) && `was ${was}, and is now ${is}`];
    }),
    ...EXCUSING.map((key): [string, string | false] => {
      const gained = beyond(list(now, key), list(old, key));
      return [key, gained.length > 0 && `now takes in ${someOf(gained)}`];
    }),
    ...NARROWING.map((key): [string, string | false] => {
      const [was, is] = [list(old, key), list(now, key)];
      return [
        key,
        is !== undefined && (!was || beyond(was, is).length > 0) && `is now only ${someOf(beyond(is))}`,
      ];
    }),
    ["artifacts", beyond(old.artifacts, now.artifacts).length > 0 && "asks for fewer files"],
    ["threshold", now.threshold < old.threshold && `falls from ${old.threshold} to ${now.threshold}`],
    [
      "precheck",
      old.precheck !== false && old.precheck !== now.precheck && now.precheck === false && "is now off",
    ],
    ["baseline", Boolean(now.baseline) && now.baseline !== old.baseline && "names another file"],
    ["plugin", old.plugin !== undefined && now.plugin !== old.plugin && "no longer names the same module"],
    ["quorum", now.quorum.minAvailable < old.quorum.minAvailable && "needs fewer reviewers"],
    [
      "sandbox",
      (["services", "folders", "programs"] as const).some(
        (key) => beyond(now.sandbox[key], old.sandbox[key]).length > 0,
      ) && "lets broken code reach more",
    ],
    ["systemWall", old.sandbox.systemWall && !now.sandbox.systemWall && "is now off"],
  ];
  return found.flatMap(([key, what]) =>
    what ? [loosened(file, lineOf(after, key), `${quoted(key)} ${what}.`)] : [],
  );
}

/** An entry that followed its test to another file or title is not new. */
export function loosenedBaseline(
  file: string,
  old: Baseline | undefined,
  now: Baseline | undefined,
): DraftFinding[] {
  const keyOf = ({ rule, fingerprint }: Baseline["entries"][number]) => `${rule}\0${fingerprint}`;
  const known = old?.entries.map(keyOf) ?? [];
  const gained = (now?.entries ?? []).filter((entry) => {
    const position = known.indexOf(keyOf(entry));
    return position < 0 || known.splice(position, 1).length === 0;
  });
  const places = someOf([...new Set(gained.map((entry) => `${entry.rule} in ${entry.file}`))]);
  return gained.length > 0
    ? [loosened(file, 1, `The baseline excuses ${plural(gained.length, "new finding")}: ${places}.`)]
    : [];
}

export const loosenedBySuppression = (
  file: string,
  { line, rules, reason }: FileAnalysis["suppressions"][number],
) =>
  loosened(
    file,
    line,
    `A new comment switches off ${rules.join(", ") || "every rule"} here: ${quoted(reason || "no reason")}.`,
  );

/** Whether the new module asks for less could be told only by running it. */
export const loosenedByPlugin = (file: string): DraftFinding =>
  loosened(file, 1, "The project's own rules and adapters have changed, and may now ask for less.");

export const loosenedThresholds = ({ file, before = "", after = "" }: ChangedText): DraftFinding[] =>
  weakenedSettings(file, before, after)
    .filter(({ kind }) => kind === "threshold-lowered")
    .map(({ message }) => loosened(file, lineOf(after, message.split(" ")[1] ?? ""), message));

const RUNS_TESTS =
  /\b((npm|pnpm|yarn|bun|turbo|nx|make)\b[^"\n]*? (test[\w:-]*|coverage)|vitest|jest|mocha|ava|playwright test|node [^"\n]*--test|truegreen)(?![\w./@-]|")/;
const INSTALLS = /\b(install|add|i) /;
const IGNORES_FAILURE =
  /\|\|\s*(true|exit 0|:|echo)|;\s*(true|exit 0)\b|--pass-?with-?no-?tests|--accept\b/gi;
const SWITCHES_OFF =
  /(continue-on-error|continueOnError|allow_failure):\s*true|\bif:\s*(\$\{\{\s*)?false|when:\s*(manual|never)/;

/** The lines of a CI file or a script that run tests, each with the settings of the blocks around it. */
function testSteps(text = ""): { line: number; code: string; excuses: string[] }[] {
  const lines = text.split(/\r?\n/).map((line) => line.replace(/(^|\s)#.*/, ""));
  const depthOf = (line: string) => (line.trim() ? line.search(/[^\s-]/) : Infinity);
  const startsBlock = (line: string, depth: number) =>
    depthOf(line) < depth || (depthOf(line) === depth && /^\s*- /.test(line));
  return lines.flatMap((code, position) => {
    if (
      !RUNS_TESTS.test(code) ||
      /^[\s-]*(name|uses):/.test(code) ||
      INSTALLS.test(code.split("&&").at(-1) ?? "")
    )
      return [];
    const excuses: string[] = code.match(IGNORES_FAILURE) ?? [];
    // A setting bears on the line if the line lies in the block that the setting is a key of.
    for (const [at, setting] of lines.entries()) {
      const between = at < position ? lines.slice(at + 1, position + 1) : lines.slice(position + 1, at + 1);
      const found = SWITCHES_OFF.exec(setting)?.[0];
      if (
        found &&
        depthOf(setting) <= depthOf(code) &&
        !between.some((line) => startsBlock(line, depthOf(setting)))
      )
        excuses.push(found);
    }
    return [{ line: position + 1, code: code.trim(), excuses }];
  });
}

/** Steps of CI, or test scripts, that no longer run or can no longer fail. A step may move from one file to another. */
export function loosenedSteps(changes: readonly ChangedText[], mayGo = false): DraftFinding[] {
  const versions = changes.map((change) => ({
    ...change,
    was: testSteps(change.before),
    is: testSteps(change.after),
  }));
  const excuses = versions.flatMap(({ file, was, is }) => {
    const known = was.flatMap((step) => step.excuses);
    return (was.length > 0 ? is : []).flatMap(({ line, excuses: own }) =>
      own
        .filter((excuse) => !known.includes(excuse))
        .map((excuse) => loosened(file, line, `A step that runs the tests now has ${quoted(excuse)}.`)),
    );
  });
  const isKept = (pattern: RegExp) => versions.some(({ is }) => is.some(({ code }) => pattern.test(code)));
  const removals = versions.flatMap(({ file, was }) => {
    const lost = was.find(({ code }) => !isKept(code.includes("truegreen") ? /truegreen/ : /./));
    return lost && !mayGo
      ? [loosened(file, 1, `The step ${quoted(lost.code)} no longer runs the tests.`)]
      : [];
  });
  return [...excuses, ...removals];
}
