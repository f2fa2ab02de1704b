import { statSync } from "node:fs";
import path from "node:path";
import { isOutside, roleOf, SOURCE_FILE } from "@truegreen/core/project";
import type { Note } from "@truegreen/core/run";
import { groupBy, someOf } from "@truegreen/core/text";
import { projectFiles } from "../../project/files.js";
import { packageAround } from "../../project/manifest.js";
import { toProjectPath, type Project } from "../../project/project.js";
import { optionalText } from "../../project/read-text.js";
import type { UsedFiles } from "./used-files.js";

const BUILD_FOLDER = /^(dist|build|out|lib|es|esm|cjs)([-.]\w+)?\//;
const SOURCE_FOLDER = /^(src|source|lib)\//;

/** A source file, with the built files that the tests loaded in its place. */
interface Built {
  source: string;
  outputs: string[];
}

/** The sources of the builds that the tests loaded and that the run did not make itself. */
export async function buildsInUse(
  project: Project,
  files: readonly string[],
  used: UsedFiles,
): Promise<Built[]> {
  const outputs = [...used.loaded].filter(
    (file) =>
      SOURCE_FILE.test(file) &&
      !used.isWritten(file) &&
      (used.isIgnored(file) || roleOf(file) === "generated"),
  );
  const built: Built[] = [];
  for (const [folder, own] of groupBy(outputs, (file) => packageAround(project.root, file))) {
    const listed = isOutside(folder)
      ? await projectFiles({ ...project, root: path.join(project.root, folder) })
      : files.map((file) => path.posix.relative(folder, file)).filter((file) => !isOutside(file));
    built.push(...builtIn(project, folder, listed, own, used));
  }
  return built;
}

/** A source map names an output's sources. Without one, all that lies in the package's source folder may be among them. */
function builtIn(
  project: Project,
  folder: string,
  listed: readonly string[],
  outputs: readonly string[],
  used: UsedFiles,
): Built[] {
  const inPackage = (file: string) => path.posix.relative(folder, file);
  const inProject = (file: string) => path.posix.join(folder, file);
  const unignored = new Set(listed.map(inProject));
  const mapped = outputs.flatMap((output) =>
    mappedSources(project, output)
      .filter((source) => unignored.has(source) && source !== output)
      .map((source) => ({ source, outputs: [output] })),
  );
  const hasMap = new Set(mapped.flatMap((one) => one.outputs));
  const unmapped = outputs.filter((output) => !hasMap.has(output) && BUILD_FOLDER.test(inPackage(output)));
  if (unmapped.length === 0) return mapped;

  const stemOf = (file: string) => file.replace(/^[^/]+\/((es|esm|cjs|src)\/)?|\.\w+$/g, "");
  const byStem = groupBy(unmapped, (output) => stemOf(inPackage(output)));
  const [buildFolder = ""] = BUILD_FOLDER.exec(inPackage(unmapped[0] ?? "")) ?? [];
  const sources = listed.filter(
    (file) =>
      SOURCE_FOLDER.test(file) &&
      !file.startsWith(buildFolder) &&
      SOURCE_FILE.test(file) &&
      roleOf(file) === "product",
  );
  // A file with an output of its own, which no test loaded, is in no bundle.
  const isBundled = (source: string) =>
    [".js", ".mjs", ".cjs"].every(
      (ending) => !timeOf(project, inProject(buildFolder + stemOf(source) + ending)),
    );
  // A committed `build` folder may just as well hold scripts.
  if (!unmapped.some(used.isIgnored) && !sources.some((source) => byStem.has(stemOf(source)))) return mapped;
  const guessed = sources.flatMap((source) => {
    const own = byStem.get(stemOf(source)) ?? (isBundled(source) ? unmapped : undefined);
    return own ? [{ source: inProject(source), outputs: own }] : [];
  });
  return [...mapped, ...guessed];
}

function mappedSources(project: Project, output: string): string[] {
  try {
    const map = JSON.parse(optionalText(project, `${output}.map`) ?? "") as {
      sourceRoot?: string;
      sources: string[];
    };
    const from = path.resolve(project.root, path.dirname(output), map.sourceRoot ?? "");
    return map.sources.map((source) => toProjectPath(project.root, path.resolve(from, source)));
  } catch {
    return [];
  }
}

const timeOf = ({ root }: Project, file: string) =>
  statSync(path.join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/**
 * Warns where a source file is newer than its build. A checkout writes a committed build and its source in any order,
 * so there the source must also be among the `changed` files.
 */
export async function staleBuilds(
  project: Project,
  builds: readonly Built[],
  used: UsedFiles,
  changed: () => Promise<ReadonlySet<string>>,
): Promise<Note[]> {
  const behind = builds.filter(({ source, outputs }) =>
    outputs.every((output) => timeOf(project, output) < timeOf(project, source)),
  );
  const isCommitted = ({ outputs }: Built) => !outputs.some(used.isIgnored);
  const edited = behind.some(isCommitted) ? await changed() : new Set();
  const stale = behind.filter((one) => !isCommitted(one) || edited.has(one.source));
  if (stale.length === 0) return [];
  const sources = someOf([...new Set(stale.map(({ source }) => source))]);
  const message = `The tests loaded a build that is older than ${sources}, such as ${stale[0]?.outputs[0] ?? ""}. Build, then run again.`;
  return [{ code: "stale-build", message }];
}
