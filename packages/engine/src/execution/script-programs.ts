import path from "node:path";
import { fromThrowable } from "neverthrow";
import picomatch from "picomatch";
import { parse } from "shell-quote";

/** Programs that only start the one named after them. */
const LAUNCHERS = new Set(
  "npx pnpx exec dlx yarn pnpm npm run env time cross-env c8 nyc dotenv xvfb-run node --".split(" "),
);
const SCRIPT_STARTERS = new Set("npm pnpm yarn run-s run-p npm-run-all".split(" "));

/** Each command that a script runs, from its program's name on, through its hooks and the scripts that it starts. */
export function scriptCommands(
  scripts: Record<string, string>,
  name: string,
  seen = new Set<string>(),
): string[][] {
  if (seen.has(name) || !Object.hasOwn(scripts, name)) return [];
  seen.add(name);
  const own = splitCommands(scripts[name] ?? "").flatMap((words) => {
    const [starter = ""] = words;
    const nested = SCRIPT_STARTERS.has(starter)
      ? words.flatMap((word) => Object.keys(scripts).filter((script) => selects(starter, word, script)))
      : [];
    if (nested.length > 0) return nested.flatMap((script) => scriptCommands(scripts, script, seen));
    const start = words.findIndex((word) => !LAUNCHERS.has(word) && !/^(\w+=|-)/.test(word));
    return start < 0 ? [] : [[path.basename(words[start] ?? "", ".js"), ...words.slice(start + 1)]];
  });
  return [
    ...scriptCommands(scripts, `pre${name}`, seen),
    ...own,
    ...scriptCommands(scripts, `post${name}`, seen),
  ];
}

/** pnpm also takes a regular expression for a script's name, and npm-run-all a glob such as `test:*`. */
function selects(starter: string, word: string, script: string): boolean {
  const [, expression] = (starter === "pnpm" && /^\/(.+)\/$/.exec(word)) || [];
  if (expression) return fromThrowable(() => new RegExp(expression).test(script))().unwrapOr(false);
  const isGlob = starter.includes("run-") && word.includes("*");
  return isGlob ? picomatch.isMatch(script.replaceAll(":", "/"), word.replaceAll(":", "/")) : word === script;
}

function splitCommands(script: string): string[][] {
  const commands: string[][] = [[]];
  for (const token of tokens(script)) {
    if (typeof token === "string") commands.at(-1)?.push(token);
    else if ("pattern" in token) commands.at(-1)?.push(token.pattern);
    else if ("op" in token) commands.push([]);
  }
  return commands;
}

function tokens(script: string): ReturnType<typeof parse> {
  try {
    return parse(script);
  } catch {
    // The shell will judge what we cannot read.
    return [];
  }
}

/** Whether a command starts one of these programs. A program may come with its subcommand, as in `bun test`. */
export const startsOneOf = (
  [program = "", subcommand = ""]: readonly string[],
  programs: readonly string[],
): boolean => programs.includes(program) || programs.includes(`${program} ${subcommand}`);

/** Well-known test runners that have no built-in adapter. */
export const OTHER_RUNNERS = [
  ..."tap tape uvu karma qunit lab wtr web-test-runner".split(" "),
  ...["cypress run", "bun test", "deno test"],
];
