import {
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
} from "node:fs";
import { realpathSync, rmSync, statSync, symlinkSync, writeFileSync, type Dirent } from "node:fs";
import path from "node:path";
import { isOutside, toProjectPath, type Project } from "../project/project.js";

/** Text in place of some of the project's files, by project path. Null removes a file. */
export type Overlay = Readonly<Record<string, string | null>>;

const NOT_COPIED = new Set([".git", ".truegreen", ".stryker-tmp", ".venv", ".turbo"]);
/** Tools write to these, and a link would let them write to the user's. */
const CACHES = /^\.(cache|vite|vite-temp|vitest|truegreen|tmp)/;

export interface ProjectCopy {
  root: string;
  /** The size and time of each file that was copied, ignored ones included. */
  stamps: Map<string, string>;
}

/**
 * Copies every file but dependencies, which are linked. The copy lies as deep below `into` as the project does
 * below the file system's root, so that what it finds in the folders above it can be linked too.
 */
export function copyProject({ root, outDir }: Project, into: string, overlay: Overlay = {}): ProjectCopy {
  const mirror = (absolute: string) => path.join(into, path.relative(path.parse(absolute).root, absolute));
  const isInProject = (absolute: string) => !isOutside(toProjectPath(root, absolute));
  const stamps = new Map<string, string>();

  /** A link into the project, such as a workspace sibling's, leads into the copy instead. */
  function link(original: string): void {
    const target = existsSync(original)
      ? realpathSync(original)
      : path.resolve(path.dirname(original), readlinkSync(original));
    const isOwn = isInProject(target) && !toProjectPath(root, target).split("/").includes("node_modules");
    symlinkSync(isOwn ? mirror(target) : target, mirror(original), "junction");
  }

  function linkDependencies(folder: string): void {
    mkdirSync(mirror(folder), { recursive: true });
    for (const name of readdirSync(folder).filter((entry) => !CACHES.test(entry))) {
      const entry = path.join(folder, name);
      if (/^(@|\.bin$)/.test(name) && statSync(entry, { throwIfNoEntry: false })?.isDirectory())
        linkDependencies(entry);
      else link(entry);
    }
  }

  function copyEntry(folder: string, entry: Dirent): void {
    const original = path.join(folder, entry.name);
    if (NOT_COPIED.has(entry.name) || original === outDir || original === into) return;
    if (entry.name === "node_modules" && existsSync(original)) linkDependencies(original);
    else if (entry.isSymbolicLink()) link(original);
    else if (entry.isDirectory()) copyFolder(original);
    else if (entry.isFile()) {
      copyFileSync(original, mirror(original), constants.COPYFILE_FICLONE);
      const { size, mtimeMs } = lstatSync(original);
      stamps.set(toProjectPath(root, original), `${size} ${mtimeMs}`);
    }
  }

  function copyFolder(folder: string): void {
    mkdirSync(mirror(folder), { recursive: true });
    for (const entry of readdirSync(folder, { withFileTypes: true })) copyEntry(folder, entry);
  }

  copyFolder(root);
  const above = ancestorsOf(root);
  const isWorkspace = (folder: string) =>
    [".git", "package.json"].some((name) => existsSync(path.join(folder, name)));
  const top = existsSync(path.join(root, ".git")) ? -1 : above.findLastIndex(isWorkspace);
  for (const [height, folder] of above.entries()) {
    // Within a workspace, configuration and packages beside the project are part of what it needs.
    for (const name of height <= top ? readdirSync(folder) : ["node_modules"]) {
      const entry = path.join(folder, name);
      if (NOT_COPIED.has(name) || !existsSync(entry) || existsSync(mirror(entry))) continue;
      if (name === "node_modules") linkDependencies(entry);
      else link(entry);
    }
  }
  writeOverlay(mirror(root), overlay);
  return { root: mirror(root), stamps };
}

function ancestorsOf(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [] : [parent, ...ancestorsOf(parent)];
}

export function writeOverlay(root: string, overlay: Overlay): void {
  for (const [file, text] of Object.entries(overlay)) {
    const absolute = path.join(root, file);
    mkdirSync(path.dirname(absolute), { recursive: true });
    // Writing through a link could reach the user's own file.
    if (isOutside(toProjectPath(root, realpathSync(path.dirname(absolute))))) continue;
    const mode = lstatSync(absolute, { throwIfNoEntry: false })?.mode ?? 0o644;
    rmSync(absolute, { force: true });
    if (text !== null) writeFileSync(absolute, text, { mode });
  }
}
