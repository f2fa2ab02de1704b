// With no command, the arguments are paths to check. These functions tell a command's name from such a path.
import { existsSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { closest, distance } from "fastest-levenshtein";
import { commands } from "./commands/index.js";
import { sharedOptions } from "./options.js";

const NAMES = commands.map(({ usage }) => usage.replace(/ .*/, ""));
/** Two swapped letters count as two. */
const MOST_SLIPS = 2;

/** Shared flags may stand before the command's name. */
function placeOfName(argv: string[]): number {
  const shared = sharedOptions();
  const width = (word = "") => {
    const option = shared.find(({ long }) => long === word.split("=")[0]);
    return !option ? 0 : option.required && !word.includes("=") ? 2 : 1;
  };
  let at = 0;
  while (width(argv[at]) > 0) at += width(argv[at]);
  return at;
}

/** The arguments with the command's name in front, where commander looks for it. */
export function commandFirst(argv: string[]): string[] {
  const at = placeOfName(argv);
  const word = argv[at] ?? "";
  return NAMES.includes(word) ? [word, ...argv.toSpliced(at, 1)] : argv;
}

/** A word that is no command and no path, with the command that it is close to. */
export function mistypedCommand(argv: string[]): { word: string; nearest: string } | undefined {
  const word = argv[placeOfName(argv)] ?? "";
  if (!/^[a-z]{2,}$/i.test(word) || NAMES.includes(word) || word === "help") return undefined;
  const { cwd } = parseArgs({ args: argv, options: { cwd: { type: "string" } }, strict: false }).values;
  if (existsSync(word) || existsSync(path.resolve(String(cwd ?? "."), word))) return undefined;
  const typed = word.toLowerCase();
  const begun = NAMES.find((name) => name.startsWith(typed));
  const nearest = begun ?? closest(typed, NAMES);
  return begun || distance(typed, nearest) <= MOST_SLIPS ? { word, nearest } : undefined;
}
