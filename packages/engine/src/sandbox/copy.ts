import {
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  statSync,
  symlinkSync,
  type Dirent,
} from "node:fs";
import path from "node:path";
import { foldersAbove, toProjectPath, type Project } from "../project/project.js";
import { copyRepository } from "./copy-repository.js";
import { isAtOrBelow, linkEntries, locate } from "./wall/locations.js";

const NOT_COPIED = new Set([".truegreen", ".stryker-tmp", ".turbo"]);
/** Large, and of no use in another place. They are linked, as dependencies are. */
const LINKED = new Set([".venv"]);
/** What runners and bundlers keep among the dependencies. In the copy they start empty. */
const CACHES = /^\.(.*cache|vite|truegreen|tmp)/;
/** A folder of another user's, such as a Docker volume, or a file that went away meanwhile. */
const UNREADABLE = new Set(["EACCES", "EPERM", "ENOENT"]);

export interface Copy {
  /** The project's folder in the copy. */
  root: string;
  /** The size and time of each of the project's files that was copied, ignored ones included. */
  stamps: Map<string, string>;
  /** The same for the rest of the workspace. */
  siblingStamps: Map<string, string>;
  /** The real paths that the copy reads through its links. */
  sources: Set<string>;
}

export interface CopyRequest {
  project: Pick<Project, "root" | "outDir">;
  /** The workspace that the project is a package of, or else the project's own folder. */
  top: string;
  /** The repository's folder around `top`, if there is one. */
  repository: string | undefined;
  into: string;
  /** Our own scratch folders, which may lie in the project. */
  leftOut: readonly string[];
}

/**
 * Copies a workspace, but links its dependencies. The copy lies as deep below `into` as the original does below the
 * file system's root, with links to what lies in the folders above, so that `../` finds what it always does.
 */
export function copyProject({ project, top, repository, into, leftOut }: CopyRequest): Copy {
  const mirror = (absolute: string) => path.join(into, path.relative(path.parse(absolute).root, absolute));
  const stamps = new Map<string, string>();
  const siblingStamps = new Map<string, string>();
  const sources = new Set([top]);

  /** A link into the workspace, such as a sibling package's, leads into the copy instead. */
  function link(original: string): void {
    const target = locate(original, true);
    const isCopied =
      isAtOrBelow(target, top) &&
      !toProjectPath(top, target)
        .split("/")
        .some((name) => name === "node_modules" || LINKED.has(name));
    if (!isCopied) sources.add(target);
    symlinkSync(isCopied ? mirror(target) : target, mirror(original), "junction");
  }

  function linkDependencies(folder: string): void {
    mkdirSync(mirror(folder), { recursive: true });
    for (const name of readdirSync(folder).filter((entry) => !CACHES.test(entry))) {
      const entry = path.join(folder, name);
      const holdsMore = /^(@|\.bin$)/.test(name) && statSync(entry, { throwIfNoEntry: false })?.isDirectory();
      if (holdsMore) linkDependencies(entry);
      else link(entry);
    }
  }

  function copyGit(folder: string): void {
    for (const source of copyRepository(folder, mirror(folder))) sources.add(source);
  }

  function copyEntry(folder: string, entry: Dirent): void {
    const original = path.join(folder, entry.name);
    if (NOT_COPIED.has(entry.name) || original === project.outDir || leftOut.includes(original)) return;
    if (entry.name === ".git") copyGit(folder);
    else if (entry.name === "node_modules" && existsSync(original)) linkDependencies(original);
    else if (entry.isSymbolicLink() || LINKED.has(entry.name)) link(original);
    else if (entry.isDirectory()) copyFolder(original);
    else if (entry.isFile()) {
      copyFileSync(original, mirror(original), constants.COPYFILE_FICLONE);
      const { size, mtimeMs } = lstatSync(original);
      const list = isAtOrBelow(original, project.root) ? stamps : siblingStamps;
      list.set(toProjectPath(project.root, original), `${size} ${mtimeMs}`);
    }
  }

  function copyFolder(folder: string): void {
    const entries = readdirSync(folder, { withFileTypes: true });
    mkdirSync(mirror(folder), { recursive: true });
    for (const entry of entries) unlessUnreadable(() => copyEntry(folder, entry));
  }

  copyFolder(top);
  for (const folder of foldersAbove(top)) {
    const dependencies = path.join(folder, "node_modules");
    if (existsSync(dependencies) && !existsSync(mirror(dependencies)))
      unlessUnreadable(() => linkDependencies(dependencies));
    if (folder === repository) unlessUnreadable(() => copyGit(folder));
    linkEntries(folder, mirror(folder));
  }
  return { root: mirror(project.root), stamps, siblingStamps, sources };
}

function unlessUnreadable(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!UNREADABLE.has((error as NodeJS.ErrnoException).code ?? "")) throw error;
  }
}
