import { statSync } from "node:fs";
import path from "node:path";
import { isOutside, reachableFrom } from "@truegreen/core/project";
import { usesOf, type Input, type Use, type WatchedGroup } from "@truegreen/core/run";
import { sorted } from "@truegreen/core/text";
import { ignoredInRepository } from "../../project/checkout.js";
import { packageAround } from "../../project/manifest.js";
import type { Project } from "../../project/project.js";
import type { Tree } from "../../project/tree.js";
import { digestInputs, variablesOf } from "../../receipts/inputs.js";
import { isRunnerConfiguration } from "./scope/shared-files.js";

/** What a run did with files, as far as it was seen. */
export interface UsedFiles {
  byTest: ReadonlyMap<string, Use>;
  /** What any test file rests on. */
  all: ReadonlySet<string>;
  /** The files that ran as code beside any test. */
  loaded: ReadonlySet<string>;
  /** Whether the run itself wrote a file, or into a folder. What it makes anew is no input. */
  isWritten: (file: string) => boolean;
  isIgnored: (file: string) => boolean;
}

const foldersOf = (files: Iterable<string>) =>
  reachableFrom([...files], (file) => (file.endsWith("..") ? [] : [path.posix.dirname(file)]));
const bare = (file: string) => file.replace(/\/$/, "");

export async function usedFiles(
  { root }: Project,
  tree: Tree,
  groups: readonly WatchedGroup[],
  ran: ReadonlySet<string>,
): Promise<UsedFiles> {
  const byTest = usesOf(groups, ran);
  // Where no test file was seen to load, as in a browser, what the runner's own processes used is all that is known.
  const all = new Set(groups.flatMap(({ loaded, read }) => [...loaded, ...read]));
  for (const { files } of byTest.values()) for (const file of files) all.add(file);
  const written = foldersOf(groups.flatMap((group) => group.written));
  const listed = foldersOf(tree.keys());
  const isIgnoredOutside = [...all].some(isOutside) ? await ignoredInRepository(root) : () => true;
  return {
    byTest,
    all,
    loaded: new Set([...byTest.values()].flatMap(({ loaded }) => [...loaded])),
    isWritten: (file) => written.has(bare(file)),
    isIgnored: (file) => (isOutside(file) ? isIgnoredOutside(bare(file)) : !listed.has(bare(file))),
  };
}

/** What a receipt must cover beside its tree. `sources` are the files that the builds in use are made from. */
export function inputsOf(project: Project, tree: Tree, used: UsedFiles, sources: readonly string[]): Input[] {
  const outside = [...used.all, ...sources].filter(isOutside);
  // Node reads the manifest that leads to a sibling's files without `fs`.
  const manifests = [...used.loaded]
    .filter(isOutside)
    .map((file) => path.posix.join(packageAround(project.root, file), "package.json"));
  const files = sorted([...used.all, ...outside, ...manifests]).filter(
    (file) => !used.isWritten(file) && (isOutside(file) || used.isIgnored(file)) && !/^[./]+$/.test(file),
  );
  // A runner may bundle its configuration before it loads it.
  const settings = [...tree.keys()].filter(isRunnerConfiguration);
  const variables = variablesOf(project, new Set([...used.all, ...settings, "package.json"]));

  // What is not there, or is only a list of names, may be ignored as well.
  const isPublic = (file: string) => !used.isIgnored(file) && isFile(project.root, file);
  return digestInputs(project, [
    ...files.map((name) => ({ kind: isPublic(name) ? ("sibling" as const) : ("ignored" as const), name })),
    ...variables.map((name) => ({ kind: "variable" as const, name })),
  ]);
}

const isFile = (root: string, file: string) =>
  !file.endsWith("/") && statSync(path.join(root, file), { throwIfNoEntry: false })?.isFile() === true;
