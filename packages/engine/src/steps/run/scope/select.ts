import path from "node:path";
import type { Shard } from "@truegreen/core/contract";
import { isOutside, isWithin } from "@truegreen/core/project";
import type { SourceReader } from "@truegreen/core/run";
import { changesSince, repositoryFolder, sinceCommit, type FileChange } from "../../../project/git.js";
import { toProjectPath, type Project } from "../../../project/project.js";
import { resolveTargets, testFiles } from "../../../project/test-files.js";
import { readTree, type Tree } from "../../../project/tree.js";
import { selectChanges } from "./select-changes.js";
import { everything, selectShard, selectTargets, type Reader, type Selection } from "./selection.js";

export interface ScopeRequest {
  /** Test files, folders, or one feature. Default: what the uncommitted changes can affect, or else everything. */
  paths?: readonly string[];
  /** Select by the changes since this git commit, and report weakened tests. */
  since?: string;
  /** Run every test, whatever has changed. */
  full?: boolean;
  shard?: Shard;
}

/**
 * Decides which test files run. `base` is the present commit, where there is one. With `mayBeEmpty`, changes that reach
 * no test select none.
 */
export async function select(
  project: Project,
  reader: SourceReader,
  { files, base, tree }: { files: readonly string[]; base: string | null; tree?: Tree },
  request: ScopeRequest & { mayBeEmpty?: boolean },
): Promise<Selection> {
  const { root } = project;
  const tests = testFiles(project, files);
  let opened: Promise<Reader> | undefined;
  const open = () => (opened ??= reader.open({ root, files }));

  const since = request.since === undefined ? undefined : await sinceCommit(root, request.since);
  const isNamed = Boolean(request.paths?.length);
  const against = since ?? (isNamed || request.full ? null : base);
  const changes = (against ? await changesSince(root, against) : []).filter(
    ({ file }) => !isWithin(file, toProjectPath(root, project.outDir)),
  );
  const targets = resolveTargets(project, files, request.paths);

  let whole = everything(tests, "the whole suite");
  if (!targets.paths.includes(".") || targets.missing.length > 0)
    whole = selectTargets(files, tests, targets);
  else if (against && !isNamed && !request.full) {
    const suite = { tree: tree ?? readTree(root, files), tests, mayBeEmpty: request.mayBeEmpty === true };
    whole = await selectChanges(project, open, suite, [...changes, ...(await changesAround(root, against))]);
  }

  const selection = {
    ...whole,
    scope: { ...whole.scope, since: whole.scope.mode === "changes" ? (against ?? undefined) : since },
  };
  return request.shard ? selectShard(selection, request.shard) : selection;
}

/** The changes in the rest of the repository, where the project is only one of its folders. */
async function changesAround(root: string, commit: string): Promise<FileChange[]> {
  const folder = await repositoryFolder(root);
  if (folder === "") return [];
  const top = path.resolve(root, folder.replace(/[^/]+/g, ".."));
  const fromProject = (file: string) => toProjectPath(root, path.join(top, file));
  return (await changesSince(top, commit))
    .map(({ file, kind, from }) => ({ file: fromProject(file), kind, from: from && fromProject(from) }))
    .filter(({ file }) => isOutside(file));
}
