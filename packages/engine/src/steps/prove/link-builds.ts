import type { SourceMapping } from "node:module";
import type { Instrumenter, InstrumentRequest } from "@truegreen/core/trials";
import {
  applyEdit,
  Catalog,
  editOf,
  linkBuild,
  type Edit,
  type LinkedBuild,
  type OriginOf,
} from "@truegreen/core/verdicts";
import { changesAt, idOf } from "./build-catalog.js";
import type { Build } from "./find-builds.js";

export type InstrumentedBuild = Build & LinkedBuild;

const catalogOf = (build: Build, units: Catalog["units"] = new Map()) =>
  new Catalog(new Map([[build.file, build]]), units, new Map());

/** Instruments builds, so that each change to the source takes effect in them too. */
export async function linkBuilds(
  builds: readonly Build[],
  catalog: Catalog,
  instrumenter: Instrumenter,
  request: InstrumentRequest,
): Promise<InstrumentedBuild[]> {
  const results = await instrumenter.instrument(
    builds.map(({ file, text, role }) => ({ file, text, role })),
    request,
  );
  return builds.flatMap((build, at) => {
    const result = results[at];
    const origins = [...new Set(build.origins.values())].filter((file) => catalog.units.has(file));
    if (!result || "problem" in result || origins.length === 0) return [];
    const own = catalogOf(build);
    const originOf: OriginOf = (offset) => {
      const { line, column } = own.positionOf(build.file, offset);
      const entry: Partial<SourceMapping> = build.map.findEntry(line - 1, column - 1);
      const {
        generatedLine,
        generatedColumn,
        originalSource = "",
        originalLine = 0,
        originalColumn = 0,
      } = entry;
      const file =
        generatedLine === line - 1 && generatedColumn === column - 1
          ? build.origins.get(originalSource)
          : undefined;
      return file === undefined ? undefined : { file, line: originalLine + 1, column: originalColumn + 1 };
    };
    return [{ ...build, ...linkBuild(result, origins, originOf, catalog) }];
  });
}

/** The text of each build in which an edit to the source has a twin, with that twin written into it. */
export function editedBuilds(
  builds: readonly InstrumentedBuild[],
  catalog: Catalog,
  edit: Edit,
): Record<string, string> {
  const edited = builds.flatMap((build) =>
    [...build.twins]
      .filter(([id]) => catalog.fileOf(id) === edit.file)
      .flatMap(([id, twin]) => {
        const at = changesAt(id, twin).findIndex((change) => idOf(editOf(catalog, change)) === idOf(edit));
        const change = changesAt(0, twin)[at];
        if (!change) return [];
        const unit = { code: "", probes: [twin], helpers: [], hash: "", base: 0 };
        return [
          [
            build.file,
            applyEdit(build.text, editOf(catalogOf(build, new Map([[build.file, unit]])), change)),
          ] as const,
        ];
      }),
  );
  return Object.fromEntries(edited);
}
