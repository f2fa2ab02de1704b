import path from "node:path";
import { ts } from "ts-morph";
import type { ProjectFiles } from "./project-files.js";

/** Gives the project paths that a bare specifier may stand for. */
export type PathMapper = (specifier: string) => string[];

/** The compiler wants absolute paths, so the project is shown to it as this folder. */
const MOUNT = "/project";
const toProject = (mounted: string) => path.posix.relative(MOUNT, mounted) || ".";

/** The `paths` and `baseUrl` of a tsconfig, of those that it extends and of those that it references. */
export function tsconfigPaths(files: ProjectFiles, file: string): PathMapper {
  const config = readConfig(files, path.posix.join(MOUNT, file));
  const referenced = (config?.projectReferences ?? []).map((reference) =>
    readConfig(files, ts.resolveProjectReferencePath(reference)),
  );
  const all = [config, ...referenced].filter((each) => each !== undefined);
  return (specifier) => all.flatMap(({ options }) => candidates(options, specifier)).map(toProject);
}

/** A base that is missing, as it is before an install, leaves the rest of the file in force. */
function readConfig(files: ProjectFiles, mounted: string): ts.ParsedCommandLine | undefined {
  return ts.getParsedCommandLineOfConfigFile(mounted, undefined, {
    useCaseSensitiveFileNames: true,
    getCurrentDirectory: () => MOUNT,
    readDirectory: () => [],
    fileExists: (name) => files.has(toProject(name)),
    readFile: (name) => files.optionalText(toProject(name)),
    onUnRecoverableConfigFileDiagnostic: () => undefined,
  });
}

function candidates(options: ts.CompilerOptions, specifier: string): string[] {
  const baseUrl = options["baseUrl" as string] as string | undefined;
  const base = baseUrl ?? (options.pathsBasePath as string | undefined) ?? MOUNT;
  const matches = Object.entries(options.paths ?? {})
    .sort(([a], [b]) => prefixLength(b) - prefixLength(a))
    .flatMap(([pattern, targets]) => substitute(specifier, pattern, targets));
  return [...matches, ...(baseUrl ? [specifier] : [])].map((target) => path.posix.resolve(base, target));
}

const prefixLength = (pattern: string) =>
  pattern.includes("*") ? pattern.indexOf("*") : Number.MAX_SAFE_INTEGER;

function substitute(specifier: string, pattern: string, declared: unknown): string[] {
  const targets = [declared].flat().filter((target) => typeof target === "string");
  const [prefix = "", suffix] = pattern.split("*");
  if (suffix === undefined) return specifier === pattern ? targets : [];
  if (!specifier.startsWith(prefix) || !specifier.endsWith(suffix)) return [];
  const middle = specifier.slice(prefix.length, specifier.length - suffix.length);
  return targets.map((target) => target.replace("*", () => middle));
}
