import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { harmedBy } from "./files.js";
import { from, isAtOrBelow, isWritable, locate, orUndefined } from "./locations.js";
import type { WallPlan } from "./plan.js";

export interface Start {
  /** The program and its arguments. */
  words: readonly string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
}

const { closeSync, openSync, readSync } = fs;
/** Few processes start another, so the libraries load late. */
const load = (name: string): unknown => createRequire(import.meta.url)(name);

const SHELL = /^(ba|da|z)?sh$/;
const HARMLESS_BUILT_IN = /^(echo|printf|pwd|exit|true|false|:)$/;
/** A script for Node, or the shell script with which pnpm starts one. */
const STARTS_NODE = /^#!.*\bnode\b|^#!\/bin\/sh\nbasedir=[^]*\bexec node /;
/** With these, a command could shed the wall or point git elsewhere. */
const GUARDED_VARIABLE = /^(NODE_OPTIONS|PATH|HOME|GIT_\w+)=/;

const nameOf = (program: string) => path.basename(program).replace(/\.exe$/i, "");

/** The name of the program that keeps a command from running behind this wall alone, if there is one. */
export function forbiddenProgram(start: Start, plan: WallPlan): string | undefined {
  const [program = "", flag, script] = start.words;
  const name = nameOf(program);
  if (name === "node" || plan.programs.includes(name)) return undefined;
  if (SHELL.test(name) && flag === "-c" && script !== undefined)
    return forbiddenInScript(script, start, plan, name);
  if (name === "git") return staysInside(start, plan) ? undefined : name;
  const file = find(program, start);
  // A program that is not there fails by itself, as it does outside.
  return file === undefined || file === process.execPath || STARTS_NODE.test(headOf(file)) ? undefined : name;
}

function find(program: string, { cwd, env }: Start): string | undefined {
  const which = load("which") as typeof import("which");
  const folders = (env.PATH ?? "/usr/bin:/bin")
    .split(path.delimiter)
    .map((folder) => path.resolve(cwd, folder));
  const wanted = path.basename(program) === program ? program : from(cwd, program);
  const found = which.sync(wanted, { nothrow: true, path: folders.join(path.delimiter) });
  return found === null ? undefined : locate(found, true);
}

function headOf(file: string): string {
  const buffer = Buffer.alloc(16 * 1024);
  const size = orUndefined(() => {
    const descriptor = openSync(file, "r");
    const read = readSync(descriptor, buffer);
    closeSync(descriptor);
    return read;
  });
  return buffer.toString("latin1", 0, size ?? 0);
}

/** `exec("node cli.js")` goes through a shell. That is let through where each command is plain to see, and allowed. */
function forbiddenInScript(script: string, start: Start, plan: WallPlan, shell: string): string | undefined {
  const { parse } = load("shell-quote") as typeof import("shell-quote");
  const tokens = /[`\n]|\$\(|(^|\s)~/.test(script.trim())
    ? undefined
    : orUndefined(() => parse(script, start.env));
  if (!tokens) return shell;
  let { cwd } = start;
  let words: string[] = [];
  let redirection: string | undefined;
  for (const token of [...tokens, { op: ";" }]) {
    const word = typeof token === "string" ? token : "pattern" in token ? token.pattern : undefined;
    const operator = typeof token === "object" && "op" in token ? token.op : "";
    if (word !== undefined && redirection) {
      const writes = redirection !== "<" && !/^\d$/.test(word);
      if (writes && harmedBy(from(cwd, word), "write", plan) !== undefined) return shell;
      redirection = undefined;
    } else if (word !== undefined) {
      if (words.length === 0 && GUARDED_VARIABLE.test(word)) return shell;
      if (words.length > 0 || !/^\w+=/.test(word)) words.push(word);
    } else if (/^(<|>|>>|>&)$/.test(operator)) redirection = operator;
    else if (!/^(;|&&|\|\|?)$/.test(operator)) return shell;
    else {
      const [program = ":", folder = ""] = words;
      if (program === "cd") cwd = locate(from(cwd, folder), true);
      else if (!HARMLESS_BUILT_IN.test(program)) {
        // What is not on PATH may be one of the shell's own commands, such as `eval`.
        const forbidden = find(program, { ...start, cwd })
          ? forbiddenProgram({ ...start, cwd, words }, plan)
          : program;
        if (forbidden !== undefined) return forbidden;
      }
      words = [];
    }
  }
  return undefined;
}

/** Whether git would work on a repository of the sandbox, and name no path outside. */
function staysInside({ words: [, ...args], cwd, env }: Start, plan: WallPlan): boolean {
  const folder = args.reduce(
    (at, word, position) => (args[position - 1] === "-C" ? from(at, word) : at),
    cwd,
  );
  const variables = Object.entries(env).filter(([name]) => /^GIT_.*(DIR|TREE|FILE|DIRECTORY)$/.test(name));
  const named = [
    ".",
    ...args
      .filter((_, position) => args[position - 1] !== "-C")
      .map((word) => word.replace(/^(-\S+?=)?(file:\/\/)?/, "")),
    ...variables.map(([, value = "."]) => value),
    ...(args.includes("--global") ? [path.join(env.HOME ?? path.sep, ".gitconfig")] : []),
  ];
  // The copy's remotes are the real ones.
  const pushesToRemote =
    args.includes("push") && !args.includes("stash") && isAtOrBelow(locate(folder, true), plan.copy);
  const isInside = (word: string) => isWritable(locate(from(folder, word), true), plan);
  return !pushesToRemote && !args.includes("--system") && named.every(isInside);
}
