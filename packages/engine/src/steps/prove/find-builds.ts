import { readdirSync, statSync } from "node:fs";
import { SourceMap, type SourceMapPayload } from "node:module";
import path from "node:path";
import type { Proof } from "@truegreen/core/proof";
import { groupBy, someOf } from "@truegreen/core/text";
import type { Source } from "@truegreen/core/trials";
import * as z from "zod";
import { toProjectPath, type Project } from "../../project/project.js";
import { optionalText } from "../../project/read-text.js";
import { orUndefined } from "../../sandbox/wall/locations.js";
import { relativeTarget, specifiersIn } from "./imports.js";

/** A compiled file whose source map leads to production files. */
export interface Build extends Source {
  map: SourceMap;
  /** The production files among the map's sources, by the map's names for them. */
  origins: Map<string, string>;
  /** Whether one of them has changed since. */
  isStale: boolean;
}

const SCRIPT = /\.[cm]?js$/;
const MAP_COMMENT = /^\/\/# sourceMappingURL=(\S+)\s*$/m;
const mapSchema = z.looseObject({
  sources: z.array(z.string()),
  sourcesContent: z.array(z.string().nullable()).optional(),
  sourceRoot: z.string().optional(),
});

/** The builds that tests may load: by a path that names their folder, or as the entry points of their package. */
export function findBuilds(project: Project, sources: readonly Source[]): Build[] {
  const { root } = project;
  const production = new Map(
    sources.flatMap(({ file, role, text }) => (role === "production" ? [[file, text] as const] : [])),
  );
  const tests = sources.filter(({ role }) => role === "test");
  const named = new Set(tests.flatMap(({ text }) => text.match(/(?<=["'`/])[\w.-]+(?=["'`/])/g) ?? []));
  const imported = new Set(
    sources.flatMap(({ file, text }) =>
      specifiersIn(text).map((one) => relativeTarget(file, one) ?? /^(@[^/]+\/)?[^/]+/.exec(one)?.[0]),
    ),
  );

  function isLoaded(folder: string, name: string): boolean {
    const manifest = orUndefined((): unknown =>
      JSON.parse(optionalText(project, path.posix.join(folder, "package.json")) ?? ""),
    );
    const { name: own, main, module, exports, imports, bin } = Object(manifest) as Record<string, unknown>;
    const isEntry = JSON.stringify([main, module, exports, imports, bin]).split(/["/]/).includes(name);
    return (
      named.has(name) ||
      (isEntry && (imports !== undefined || imported.has(folder) || imported.has(String(own))))
    );
  }

  const scripts = groupBy(scriptsBelow(root, ".", "."), ({ folder, top }) => `${folder}\0${top}`);
  return [...scripts.values()]
    .filter(([first]) => isLoaded(first.folder, first.top))
    .flatMap((group) =>
      group.flatMap(({ file }) => orUndefined(() => readBuild(project, file, production)) ?? []),
    );
}

/** Every JavaScript file, ignored ones too, with its package's folder and its own top folder in that. */
function scriptsBelow(
  root: string,
  at: string,
  outer: string,
): { file: string; folder: string; top: string }[] {
  const entries = orUndefined(() => readdirSync(path.join(root, at), { withFileTypes: true })) ?? [];
  const folder =
    at === "." ||
    (entries.some(({ name }) => name === "package.json") && !/(^|\/)(dist|build|lib|out)(\/|$)/.test(at))
      ? at
      : outer;
  return entries.flatMap((entry) => {
    const file = path.posix.join(at, entry.name);
    if (entry.isDirectory())
      return /^(\.|node_modules$)/.test(entry.name) ? [] : scriptsBelow(root, file, folder);
    const [top = ""] = path.posix.relative(folder, file).split("/");
    return entry.isFile() && SCRIPT.test(file) ? [{ file, folder, top }] : [];
  });
}

/** Throws where the map is damaged. */
function readBuild(
  project: Project,
  file: string,
  production: ReadonlyMap<string, string>,
): Build | undefined {
  const text = production.get(file) ?? optionalText(project, file);
  const [, address] = MAP_COMMENT.exec(text ?? "") ?? [];
  if (text === undefined || address === undefined) return undefined;
  const [, inline] = /^data:.*?;base64,(.*)$/.exec(address) ?? [];
  const mapFile = inline ? file : path.posix.join(file, "..", decodeURI(address));
  const json = inline ? Buffer.from(inline, "base64").toString() : (optionalText(project, mapFile) ?? "");
  const payload = mapSchema.parse(JSON.parse(json));

  const absolute = (one: string) => path.join(project.root, one);
  const originNamed = (name: string) =>
    toProjectPath(project.root, path.resolve(absolute(mapFile), "..", payload.sourceRoot ?? "", name));
  const origins = new Map(
    payload.sources
      .map((name) => [name, originNamed(name)] as const)
      .filter(([, origin]) => origin !== file && production.has(origin)),
  );
  const hasChanged = ([name, origin]: [string, string]) => {
    const then = payload.sourcesContent?.[payload.sources.indexOf(name)];
    return typeof then === "string"
      ? plain(then) !== plain(production.get(origin) ?? "")
      : statSync(absolute(origin)).mtimeMs > statSync(absolute(file)).mtimeMs;
  };
  if (origins.size === 0) return undefined;
  const map = new SourceMap(payload as unknown as SourceMapPayload);
  return { file, text, role: "production", map, origins, isStale: [...origins].some(hasChanged) };
}

const plain = (text: string) => text.replace(/^\uFEFF|\r/g, "");

/** A test script may make the build anew, so an old one matters only where some test reached no code. */
export function staleBuildNotes(builds: readonly Build[], { tests }: Pick<Proof, "tests">): Proof["notes"] {
  const stale = builds.filter(({ isStale }) => isStale).map(({ file }) => file);
  if (stale.length === 0 || !tests.some(({ cause }) => cause === "nothing-reached")) return [];
  return [
    {
      code: "stale-build",
      message: `The source has changed since ${someOf(stale)} was built. Build again to prove the tests that load it.`,
    },
  ];
}
