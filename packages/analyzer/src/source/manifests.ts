import path from "node:path";
import { resolveExports, resolveImports, type PathConditionsMap } from "resolve-pkg-maps";
import { ts } from "ts-morph";
import type { ProjectFiles } from "./project-files.js";

/** A `package.json`, as far as it can be read. */
export interface Manifest {
  readonly folder: string;
  readonly fields: Readonly<Record<string, unknown>>;
}

const CONDITIONS = [["source", "development", "node", "import"], ["node", "require"], ["types"]];
const DEPENDENCY_FIELDS = ["dependencies", "devDependencies", "peerDependencies", "optionalDependencies"];

export function readManifest(files: ProjectFiles, file: string): Manifest {
  const parsed = ts.parseConfigFileTextToJson(file, files.optionalText(file) ?? "{}");
  return { folder: path.posix.dirname(file), fields: (parsed.config ?? {}) as Manifest["fields"] };
}

/** The version range at which a manifest depends on a package. */
export function dependencyRange({ fields }: Manifest, name: string): string | undefined {
  const ranges = DEPENDENCY_FIELDS.map(
    (field) => (fields[field] as Record<string, unknown> | undefined)?.[name],
  );
  return ranges.find((range) => typeof range === "string");
}

/** The paths that `subpath` of a package may stand for, likeliest first. The package itself is "". */
export function entryPoints({ folder, fields }: Manifest, subpath: string): string[] {
  const exported = mapped((conditions) =>
    resolveExports(fields.exports as PathConditionsMap, subpath, conditions),
  );
  const mains = subpath === "" ? [fields.source, fields.main, fields.module] : [];
  const declared = mains.filter((main) => typeof main === "string");
  return [...exported, ...declared, subpath, `src/${subpath}`].map((entry) => path.posix.join(folder, entry));
}

/** The paths that a `#name` import may stand for. */
export function privateImports({ folder, fields }: Manifest, specifier: string): string[] {
  const targets = mapped((conditions) =>
    resolveImports(fields.imports as PathConditionsMap, specifier, conditions),
  );
  return targets.map((target) => path.posix.join(folder, target));
}

function mapped(lookUp: (conditions: string[]) => string[]): string[] {
  return CONDITIONS.flatMap((conditions) => {
    try {
      return lookUp(conditions);
    } catch {
      // The library throws where the map is absent or has no such entry.
      return [];
    }
  });
}
