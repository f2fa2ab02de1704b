import { isBuiltin } from "node:module";
import path from "node:path";
import { dependencyRange, entryPoints, privateImports, readManifest, type Manifest } from "./manifests.js";
import type { ProjectFiles } from "./project-files.js";
import { tsconfigPaths } from "./tsconfig-paths.js";

/** Where an import leads. A `name` is the specifier without any `node:` prefix. */
export type Resolution =
  | { readonly kind: "file"; readonly file: string }
  | { readonly kind: "builtin" | "package"; readonly name: string }
  /** A path or an alias that leads to no file of the project: generated, ignored or misspelt. */
  | { readonly kind: "unresolved"; readonly name: string };

const EXTENSIONS = [".ts", ".tsx", ".js", ".jsx", ".mts", ".mjs", ".cts", ".cjs", ".json", ".vue", ".svelte"];
const SCRIPT_EXTENSION = /(\.d)?\.[cm]?[jt]sx?$/;
const BUILD_FOLDER = /(^|\/)(dist|build|out|lib)(\/(esm|cjs|es|commonjs|module|main|types|src))?(?=\/|$)/;
const ROOT_ALIAS = /^(?:[@~#]\/|\$(?=lib\b)|src\/)(.*)/;
const PACKAGE_NAME = /^(@[\w.-]+\/[\w.-]+|\w[\w.-]*)(?:\/(.*))?$/;

export const isRelative = (specifier: string): boolean => /^\.\.?(\/|$)/.test(specifier);

/** Resolves imports among the project's own files. It never looks into `node_modules`. */
export function moduleResolver(files: ProjectFiles): (specifier: string, from: string) => Resolution {
  const manifest = files.memoize((file) => readManifest(files, file));
  const pathMapper = files.memoize((file) => tsconfigPaths(files, file));
  const manifestFiles = files.all.filter((file) => path.posix.basename(file) === "package.json");
  const packageNamed = files.memoize((name) =>
    manifestFiles.map(manifest).find(({ fields }) => fields.name === name),
  );

  function asFile(target: string): string | undefined {
    if (files.has(target)) return target;
    const stems = [target, target.replace(SCRIPT_EXTENSION, ""), path.posix.join(target, "index")];
    return stems
      .flatMap((stem) => EXTENSIONS.map((extension) => stem + extension))
      .find((file) => files.has(file));
  }

  /** Build output stands for the source that it is made from. */
  function asSource(target: string): string | undefined {
    const source = BUILD_FOLDER.test(target) ? asFile(target.replace(BUILD_FOLDER, "$1src")) : undefined;
    return /(^|\/)lib(\/|$)/.test(target) ? (asFile(target) ?? source) : (source ?? asFile(target));
  }

  function firstFile(targets: readonly string[]): string | undefined {
    for (const target of targets) {
      const file = asSource(target.replace(/\/$/, ""));
      if (file) return file;
    }
    return undefined;
  }

  function byPath(target: string): string | undefined {
    const folderManifest = path.posix.join(target, "package.json");
    const entries = files.has(folderManifest) ? entryPoints(manifest(folderManifest), "") : [];
    return firstFile([...entries, target]);
  }

  function manifestsAbove(from: string): Manifest[] {
    const above = manifestFiles.filter((file) => from.startsWith(file.slice(0, -"package.json".length)));
    return above.sort((a, b) => b.length - a.length).map(manifest);
  }

  function byAlias(specifier: string, from: string, own: Manifest | undefined): string | undefined {
    const configs = [from, "."].map((start) => files.nearest(start, ["tsconfig.json", "jsconfig.json"]));
    const mapped = configs.flatMap((config) => (config ? pathMapper(config)(specifier) : []));
    const imported = own && specifier.startsWith("#") ? privateImports(own, specifier) : [];
    // Bundlers and runners declare these aliases in code, which is never run here.
    const rest = ROOT_ALIAS.exec(specifier)?.[1];
    const usual = rest
      ? ["src", ".", "app"].map((base) => path.posix.join(own?.folder ?? ".", base, rest))
      : [];
    return firstFile([...mapped, ...imported, ...usual]);
  }

  function byName(specifier: string, from: string): Resolution {
    const above = manifestsAbove(from);
    const aliased = byAlias(specifier, from, above[0]);
    if (aliased) return { kind: "file", file: aliased };
    const [, name, subpath = ""] = PACKAGE_NAME.exec(specifier) ?? [];
    if (!name) return { kind: "unresolved", name: specifier };
    const own = above.find(({ fields }) => fields.name === name) ?? packageNamed(name);
    const file = own && firstFile(entryPoints(own, subpath));
    if (file) return { kind: "file", file };
    const isDeclared = above.some((each) => dependencyRange(each, name) !== undefined);
    const isOwn = own !== undefined || (!isDeclared && ROOT_ALIAS.test(specifier));
    return { kind: isOwn ? "unresolved" : "package", name: specifier };
  }

  const resolve = files.memoize((key): Resolution => {
    const [folder = ".", specifier = ""] = key.split("\0");
    if (isBuiltin(specifier) || specifier.startsWith("node:")) {
      return { kind: "builtin", name: specifier.replace(/^node:/, "") };
    }
    if (specifier.startsWith("bun:")) return { kind: "package", name: specifier };
    if (!isRelative(specifier)) return byName(specifier, path.posix.join(folder, "file"));
    const target = path.posix.join(folder, specifier);
    const file = byPath(target);
    return file ? { kind: "file", file } : { kind: "unresolved", name: target };
  });
  return (specifier, from) => resolve(`${path.posix.dirname(from)}\0${specifier.replace(/\?.*/, "")}`);
}
