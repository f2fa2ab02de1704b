import type { Shard } from "@truegreen/core/contract";
import { isWithin } from "@truegreen/core/project";
import type { SourceReader } from "@truegreen/core/run";
import { changesSince, sinceCommit } from "../../../project/git.js";
import { toProjectPath, type Project } from "../../../project/project.js";
import { resolveTargets, testFiles } from "../../../project/test-files.js";
import { selectChanges, type Reader } from "./select-changes.js";
import { everything, selectShard, selectTargets, type Selection } from "./selection.js";

export interface ScopeRequest {
  /** Test files, folders, or one feature. Default: what the uncommitted changes can affect, or else everything. */
  paths?: readonly string[];
  /** Select by the changes since this git commit, and report weakened tests. */
  since?: string;
  /** Run every test, whatever has changed. */
  full?: boolean;
  shard?: Shard;
}

/** Decides which test files run. `base` is the present commit, where there is one. */
export async function select(
  project: Project,
  reader: SourceReader,
  { files, base }: { files: readonly string[]; base: string | null },
  request: ScopeRequest,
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
  else if (against && !isNamed && !request.full)
    whole = await selectChanges(project, open, { files, tests }, changes);

  const selection = {
    ...whole,
    scope: { ...whole.scope, since: whole.scope.mode === "changes" ? (against ?? undefined) : since },
  };
  return request.shard ? selectShard(selection, request.shard) : selection;
}
