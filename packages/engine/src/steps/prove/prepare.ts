import type { Instrumenter } from "@truegreen/core/trials";
import { projectFiles } from "../../project/files.js";
import type { Project } from "../../project/project.js";
import { readTree } from "../../project/tree.js";
import { buildCatalog } from "./build-catalog.js";
import { findBuilds } from "./find-builds.js";
import { openProofCache } from "./proof-cache.js";
import { readSources } from "./sources.js";

interface PrepareRequest {
  command?: readonly string[];
  /** On the clock of `performance.now()`. */
  deadline: number;
  signal?: AbortSignal;
}

export type Prepared = Awaited<ReturnType<typeof prepareProof>>;

/** Reads and instruments the project. It runs none of its tests, so it can go on beside other work. */
export async function prepareProof(
  project: Project,
  instrumenter: Instrumenter,
  { command, deadline, signal }: PrepareRequest,
) {
  const files = await projectFiles(project);
  const tree = readTree(project.root, files);
  const cache = openProofCache(project, instrumenter.fingerprint, command);
  const sources = readSources(project, files);
  const builds = findBuilds(project, sources);
  const built = new Set(builds.filter(({ isStale }) => !isStale).map(({ file }) => file));
  const catalog = await buildCatalog(
    sources.filter(({ file }) => !built.has(file)),
    instrumenter,
    cache.units,
    { root: project.root, deadline, signal },
  );
  return { tree, cache, builds, catalog };
}
