import { isUtf8 } from "node:buffer";
import { lstatSync, readFileSync, readlinkSync } from "node:fs";
import path from "node:path";
import { pairMoves, type ChangedText, type Version } from "@truegreen/core/diff";
import { isWithin } from "@truegreen/core/project";
import { compareText } from "@truegreen/core/text";
import { projectFiles } from "../project/files.js";
import { changesSince, git, repositoryFolder, textAt } from "../project/git.js";
import { toProjectPath, type Project } from "../project/project.js";
import { optionalText, SOURCE_LIMIT_MB } from "../project/read-text.js";
import type { Overlay } from "../sandbox/overlay.js";
import { baseEntries, readObjects } from "./base-files.js";
import { differsIn, isManifest } from "./manifest-parts.js";
import { isCiFile, isInert, isLockfile, sideFinder } from "./sides.js";

export interface FileVersions extends ChangedText {
  /** What to lay over a copy to give it that version. Null where it has none. */
  entries: Record<Version, Overlay[string]>;
}

/** How the working tree differs from a base. */
export interface Change {
  base: string;
  /** The project's files as they are now, and as they were. */
  files: Record<Version, string[]>;
  changes: FileVersions[];
  /** The files of CI that changed, which may lie above the project. */
  ciChanges: ChangedText[];
  /** What changed that tests may depend on and no replay can undo: lockfiles, submodules, files outside the project. */
  surroundings: string[];
}

const [LINK, SUBMODULE, EXECUTABLE] = ["120000", "160000", "100755"];

/** `leftOut` names files that are no part of the change, such as those that a run has written. */
export async function readChange(
  project: Project,
  base: string,
  leftOut: readonly string[] = [],
): Promise<Change> {
  const { root, outDir } = project;
  const [all, listed, entries, outside] = await Promise.all([
    projectFiles(project),
    changesSince(root, base),
    baseEntries(root, base),
    changesOutside(root, base),
  ]);
  const files = all.filter((file) => !leftOut.includes(file));
  const own = listed.filter(
    ({ file }) => !isWithin(file, toProjectPath(root, outDir)) && !leftOut.includes(file),
  );
  const isFolder = (file: string) =>
    lstatSync(path.join(root, file), { throwIfNoEntry: false })?.isDirectory();
  const isRepository = (file: string) =>
    entries.get(file)?.mode === SUBMODULE || (!entries.has(file) && isFolder(file));
  const paths = [...new Set(own.flatMap(({ file, from }) => (from ? [file, from] : [file])))];
  const plain = paths.filter((file) => !isRepository(file));

  const inBase = plain.flatMap((file) => (entries.has(file) ? [{ file, ...entries.get(file) }] : []));
  const contents = readObjects(
    root,
    inBase.map(({ object = "" }) => object),
  );
  const old = new Map(
    inBase.map(({ file, mode }, position) => [file, entryOf(contents[position] ?? Buffer.of(), mode)]),
  );
  const now = new Map(plain.map((file) => [file, entryOnDisk(path.join(root, file))]));
  const versions = plain.flatMap((file) => {
    const [was = null, is = null] = [old.get(file), now.get(file)];
    const kind = !was ? "added" : !is ? "deleted" : "modified";
    return (was ?? is) ? [{ file, from: file, kind, before: textOf(was), after: textOf(is) } as const] : [];
  });

  const moved = pairMoves(versions, own);
  const sideOf = sideFinder(project, files, moved);
  const changes = moved
    .map((change): FileVersions => {
      const { file, from } = change;
      return {
        ...change,
        side: sideOf(change),
        entries: { old: old.get(from) ?? null, new: now.get(file) ?? null },
      };
    })
    .sort((a, b) => compareText(a.file, b.file));
  const hasNewDependencies = (change: ChangedText) =>
    isLockfile(change.file) || (isManifest(change.file) && differsIn("dependencies", change));
  return {
    base,
    files: { old: [...entries.keys()], new: files },
    changes,
    ciChanges: [
      ...changes.filter(({ file }) => isCiFile(file)),
      ...(await Promise.all(outside.filter(isCiFile).map((file) => versionsOutside(root, base, file)))),
    ],
    surroundings: [
      ...changes.filter(hasNewDependencies).map(({ file }) => file),
      ...paths.filter(isRepository),
      ...outside.filter((file) => !isInert(file)),
    ],
  };
}

async function changesOutside(root: string, base: string): Promise<string[]> {
  if ((await repositoryFolder(root)) === "") return [];
  const top = path.resolve(root, (await git(root, "rev-parse", "--show-cdup"))?.trim() ?? "");
  return (await changesSince(top, base))
    .map(({ file }) => toProjectPath(root, path.join(top, file)))
    .filter((file) => file.startsWith("../"));
}

async function versionsOutside(root: string, base: string, file: string): Promise<ChangedText> {
  const texts = { before: await textAt(root, base, file), after: optionalText({ root }, file) };
  return { file, from: file, kind: "modified", side: "other", ...texts };
}

const entryOf = (content: Buffer, mode?: string): Overlay[string] =>
  mode === LINK ? { linkTo: content.toString() } : { content, mode: mode === EXECUTABLE ? 0o755 : 0o644 };

function entryOnDisk(file: string): Overlay[string] {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (stats?.isSymbolicLink()) return { linkTo: readlinkSync(file) };
  return stats?.isFile() ? { content: readFileSync(file), mode: stats.mode } : null;
}

/** Undefined for a link, and for a binary or a very large file. */
function textOf(entry: Overlay[string]): string | undefined {
  const content =
    entry && typeof entry === "object" && "content" in entry ? Buffer.from(entry.content) : undefined;
  const isText =
    content && content.length <= SOURCE_LIMIT_MB * 1024 * 1024 && !content.includes(0) && isUtf8(content);
  return isText ? new TextDecoder().decode(content) : undefined;
}
