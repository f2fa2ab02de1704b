import path from "node:path";
import { reachableFrom } from "@truegreen/core/project";
import type { FeatureProof } from "@truegreen/core/run";
import { matcherOf } from "../../../project/globs.js";
import { readManifest, workspacePackages } from "../../../project/manifest.js";
import { toProjectPath, type Project } from "../../../project/project.js";
import { readText } from "../../../project/read-text.js";
import { testFiles } from "../../../project/test-files.js";
import type { Reader } from "../scope/selection.js";
import { codeIn } from "./parse-task.js";
import type { FeaturePlan } from "./read-feature.js";

/** Names that a program or a framework starts from without any import. */
const USUAL_ENTRY =
  /^(src\/)?((index|main|server|app|cli|middleware)\.\w+|(bin|pages|routes)\/.+|app\/(.+\/)?(page|layout|route)\.\w+)$/;

/** Whether the running program, and not only a test, can get to each surface that the tasks declare. */
export async function checkSurfaces(
  project: Project,
  files: readonly string[],
  reader: Reader,
  feature: FeaturePlan,
): Promise<FeatureProof["surfaces"]> {
  const declared = new Set(
    feature.tasks.flatMap(({ surfaces }) => surfaces.map((file) => toProjectPath(project.root, file))),
  );
  const entries = (await entryPoints(project, files, reader, feature)).map((entry) => ({
    entry,
    reached: reachableFrom([entry], (file) => reader.importsOf(file).files),
  }));
  const canTell =
    entries.length > 0 &&
    !entries.some(({ reached }) => [...reached].some((file) => reader.importsOf(file).loadsUnknown));
  return [...declared].map((surface) => {
    if (!files.includes(surface)) return { path: surface, state: "missing" };
    const from = entries.find(({ reached }) => reached.has(surface))?.entry;
    return { path: surface, state: from ? "reachable" : canTell ? "unreachable" : "unknown", from };
  });
}

async function entryPoints(
  project: Project,
  files: readonly string[],
  reader: Reader,
  feature: FeaturePlan,
): Promise<string[]> {
  const { root, config } = project;
  const packages = [".", ...(await workspacePackages(root, files))];
  const named = packages.flatMap((folder) => {
    const { main, module, browser, bin, exports, scripts = {} } = readManifest(path.join(root, folder));
    const page = path.posix.join(folder, "index.html");
    const html = files.includes(page) ? readText(path.join(root, page)) : "";
    const text =
      JSON.stringify([main, module, browser, bin, exports, scripts.start, scripts.dev, scripts.serve]) + html;
    return (text.match(/[\w./@-]+\.[cm]?[jt]sx?\b/g) ?? []).map((file) => path.posix.join(folder, file));
  });
  // In "`a.js`, the entry point, calls `b.js`", only the path nearest to those words is one.
  const designed = [
    ...feature.design.matchAll(/(`[^`]+`)[^`.]{0,24}entry[- ]?point|entry[- ]?points?[^`.]{0,24}(`[^`]+`)/gi),
  ].flatMap(([phrase]) => codeIn(phrase));
  const isConfigured = matcherOf(config.entryPoints);
  const isUsual = (file: string) =>
    packages.some((folder) => USUAL_ENTRY.test(path.posix.relative(folder, file)));
  const tests = new Set(testFiles(project, files));
  const entries = [
    ...[...designed, ...named].flatMap((file) => reader.sourceOf(file) ?? []),
    ...files.filter((file) => isConfigured(file) || isUsual(file)),
  ];
  return [...new Set(entries)].filter((file) => !tests.has(file));
}
