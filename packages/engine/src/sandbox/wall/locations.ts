import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import type { WallPlan } from "./plan.js";

// Taken at load, before the wall wraps them or a test replaces them.
const { copyFileSync, lstatSync, mkdirSync, readdirSync, readlinkSync } = fs;
const { renameSync, rmSync, statSync, symlinkSync, unlinkSync } = fs;
const realpath = fs.realpathSync.native;

/** The system gives up on a chain of links at about this length. */
const MOST_LINKS = 40;

export function orUndefined<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const exists = (file: string): boolean => orUndefined(() => lstatSync(file)) !== undefined;

export const isAtOrBelow = (file: string, folder: string): boolean =>
  file === folder || file.startsWith(folder.endsWith(path.sep) ? folder : folder + path.sep);

/** Unlike `path.resolve`, this leaves `link/..` for the system to work out. */
export const from = (folder: string, file: string): string =>
  path.isAbsolute(file) ? file : `${folder}${path.sep}${file}`;

/** Where the system would act on a path, which need not exist. An act on a link itself does not follow it. */
export function locate(file: string, followsLink: boolean, links = 0): string {
  const follows = followsLink || /(^|[\\/])\.{0,2}$/.test(file);
  const real = follows ? orUndefined(() => realpath(file)) : undefined;
  const parent = path.dirname(file);
  if (real !== undefined || parent === file) return real ?? file;
  const place = path.join(locate(parent, true, links), path.basename(file));
  const target = follows && links < MOST_LINKS ? orUndefined(() => readlinkSync(place)) : undefined;
  return target === undefined ? place : locate(from(path.dirname(place), target), true, links + 1);
}

export function isWritable(location: string, { zones }: Pick<WallPlan, "zones">): boolean {
  const [deepest = ""] = Object.keys(zones)
    .filter((folder) => isAtOrBelow(location, folder))
    .sort((a, b) => b.length - a.length);
  return zones[deepest] === "writable";
}

/** Links each entry of a folder into another. A link to `.git` would let git change the real repository. */
export function linkEntries(folder: string, into: string): void {
  for (const name of orUndefined(() => readdirSync(folder)) ?? []) {
    const link = path.join(into, name);
    if (name !== ".git" && !exists(link)) symlinkSync(path.join(folder, name), link, "junction");
  }
}

/**
 * Copies on write. Each link on the way to a path that leads out of the sandbox gives way to a copy of its file, or
 * to a folder of links. Dependencies stay as they are.
 */
export function makePrivate(file: string, followsLink: boolean, plan: WallPlan): void {
  const parent = path.dirname(file);
  if (parent === file) return;
  makePrivate(parent, true, plan);
  const link = path.join(locate(parent, true), path.basename(file));
  const target = followsLink ? locate(link, true) : link;
  if (!isWritable(link, plan) || isWritable(target, plan)) return;
  if ([link, target].some((one) => one.split(path.sep).includes("node_modules"))) return;

  const draft = `${link}.${randomUUID()}`;
  // Another process may be at the same link. Whichever wins, the caller looks at the path again.
  orUndefined(() => {
    const stats = statSync(target);
    if (stats.isFile()) copyFileSync(target, draft);
    else if (stats.isDirectory()) {
      mkdirSync(draft);
      linkEntries(target, draft);
      unlinkSync(link);
    }
    renameSync(draft, link);
  });
  orUndefined(() => rmSync(draft, { recursive: true, force: true }));
}
