import { channel } from "node:diagnostics_channel";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { WRITE_CHANNEL } from "@truegreen/core/sandbox";
import { intercept, interceptConstruction, type Call } from "./intercept.js";
import { exists, isAtOrBelow, isWritable, locate, makePrivate } from "./locations.js";
import type { WallPlan } from "./plan.js";
import type { Records } from "./records.js";

/**
 * What a function does to a path. `write` follows a link, and `replace` acts on the link itself. `make` also makes
 * the folders above, and leaves what exists alone; `fill` does both that and `write`.
 */
type Effect = "write" | "replace" | "remove" | "make" | "fill";
type Effects = (Effect | undefined)[];

const { O_WRONLY, O_RDWR, O_CREAT, O_TRUNC } = fs.constants;
function opening(flags: unknown): Effects {
  if (typeof flags === "number") return flags & (O_WRONLY | O_RDWR | O_CREAT | O_TRUNC) ? ["write"] : [];
  return typeof flags === "string" && /[wa+]/.test(flags) ? ["write"] : [];
}

/** Each function of `node:fs` that changes a path, with its effect on each argument. Streams go through `open`. */
const EFFECTS: Record<string, Effects | ((second: unknown) => Effects)> = {
  appendFile: ["write"],
  chmod: ["write"],
  chown: ["write"],
  copyFile: [undefined, "write"],
  cp: [undefined, "fill"],
  lchmod: ["replace"],
  lchown: ["replace"],
  // A second name for an outside file would be a way to write to it.
  link: ["write", "replace"],
  lutimes: ["replace"],
  mkdir: ["make"],
  mkdtemp: ["replace"],
  mkdtempDisposable: ["replace"],
  open: opening,
  readFile: (options) => opening((Object(options) as { flag?: unknown }).flag),
  rename: ["remove", "remove"],
  rm: ["remove"],
  rmdir: ["remove"],
  symlink: [undefined, "replace"],
  truncate: ["write"],
  unlink: ["remove"],
  utimes: ["write"],
  writeFile: ["write"],
};

const HARMLESS_DEVICE = /^(\/dev\/(null|zero|tty|stdout|stderr|fd\/\d+)|\\\\\.\\nul)$/;

/** Undefined for a descriptor, which was checked when it was opened. Jest's tests have a `URL` class of their own. */
function pathIn(argument: unknown): string | undefined {
  if (typeof argument === "string") return argument;
  if (ArrayBuffer.isView(argument)) return Buffer.from(argument as Uint8Array).toString();
  const { href } = Object(argument) as { href?: unknown };
  return typeof href === "string" && href.startsWith("file:") ? fileURLToPath(href) : undefined;
}

/** The place that an act would harm, if there is one. A place behind a link is first made private where it can be. */
export function harmedBy(file: string, effect: Effect, plan: WallPlan): string | undefined {
  const follows = effect !== "replace" && effect !== "remove";
  if (effect === "write" && HARMLESS_DEVICE.test(file)) return undefined;
  let location = locate(file, follows);
  if (!isWritable(location, plan)) {
    const isThere = exists(location);
    const changesNothing =
      effect === "make" ? isThere : effect !== "fill" && !isThere && !exists(path.dirname(location));
    if (changesNothing) return undefined;
    makePrivate(file, follows || /[\\/]$/.test(file), plan);
    location = locate(file, follows);
    if (!isWritable(location, plan)) return location;
  }
  const needed = effect === "remove" ? [...plan.kept, ...Object.keys(plan.zones)] : [];
  return needed.some((one) => isAtOrBelow(one, location)) ? location : undefined;
}

/** Keeps Node's ways to write, move and delete files inside the sandbox. */
export function guardFiles(plan: WallPlan, records: Records): void {
  const writes = channel(WRITE_CHANNEL);
  function check(argument: unknown, effect: Effect | undefined): Error | undefined {
    const file = effect && pathIn(argument);
    const target = effect && file ? harmedBy(file, effect, plan) : undefined;
    if (target !== undefined) return records.refuse({ act: "change", target }, "EACCES");
    if (file) writes.publish(file);
    return undefined;
  }

  /** A tree that is copied may hold links at any depth of its destination. A filter hears of each file. */
  function withFilter([source, destination, ...rest]: unknown[]): unknown[] {
    const options = (typeof rest[0] === "function" ? {} : rest.shift()) as { filter?: Call } | undefined;
    const filter = (from: string, to: string) => {
      const error = check(to, "fill");
      if (error) throw error;
      return options?.filter ? options.filter(from, to) : true;
    };
    return [source, destination, { ...options, filter }, ...rest];
  }

  for (const [name, effects] of Object.entries(EFFECTS)) {
    const guard = (fail: (error: Error, args: unknown[]) => unknown) => (proceed: Call, args: unknown[]) => {
      // A prefix gets a random ending, even where it is a folder's whole name.
      const paths = name.startsWith("mkdtemp") ? [`${pathIn(args[0]) ?? ""}XXXXXX`] : args;
      const removesNothing = /^(rm|unlink)/.test(name) && !exists(pathIn(args[0]) ?? "");
      const own = removesNothing ? [] : typeof effects === "function" ? effects(args[1]) : effects;
      const error = own.reduce<Error | undefined>(
        (found, effect, at) => found ?? check(paths[at], effect),
        undefined,
      );
      return error ? fail(error, args) : proceed(...(name === "cp" ? withFilter(args) : args));
    };
    intercept(fs, `${name}Sync`, guard(raise));
    intercept(fs, name, guard(callBack));
    intercept(
      fs.promises,
      name,
      guard((error) => Promise.reject(error)),
    );
  }

  const sqlite = loadSqlite();
  if (!sqlite) return;
  const checkDatabase = (file: unknown) => {
    const error = file === ":memory:" ? undefined : check(file, "write");
    if (error) throw error;
  };
  interceptConstruction(sqlite, "DatabaseSync", (args) => (checkDatabase(args[0]), args));
  intercept(sqlite, "backup", (proceed, args) => (checkDatabase(args[1]), proceed(...args)));
}

function raise(error: Error): never {
  throw error;
}

function callBack(error: Error, args: unknown[]): void {
  const callback = args.at(-1);
  if (typeof callback !== "function") throw error;
  void Promise.resolve().then(() => (callback as Call)(error));
}

/** From Node 22, it writes without `node:fs`. Loading it prints a warning that the tests did not ask for. */
function loadSqlite(): object | undefined {
  const emitWarning: unknown = Reflect.get(process, "emitWarning");
  process.emitWarning = () => undefined;
  const sqlite = process.getBuiltinModule("node:sqlite");
  Reflect.set(process, "emitWarning", emitWarning);
  return sqlite;
}
