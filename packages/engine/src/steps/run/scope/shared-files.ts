import path from "node:path";
import { reachableFrom, SOURCE_FILE } from "@truegreen/core/project";
import { groupBy } from "@truegreen/core/text";
import { readManifest } from "../../../project/manifest.js";
import type { Project } from "../../../project/project.js";
import { optionalText } from "../../../project/read-text.js";
import type { Packages } from "./packages.js";
import type { Reader } from "./selection.js";

const CONFIGURATION =
  /(^|\/)(package\.json|(package-lock|npm-shrinkwrap)\.json|pnpm-(lock|workspace)\.yaml|yarn\.lock|[jt]sconfig[^/]*\.json|[^/]*\.(config|workspace)(\.\w+)+|\.(env|\w+rc)[^/]*)$/;
const RUNNER_CONFIGURATION =
  /(^|\/)((jest|vitest|vite|craco|playwright|ava)[^/]*\.(config|workspace)(\.\w+)+|jest[^/]*\.json|\.mocharc\.\w+)$/;
const COMPILER_CONFIGURATION = /(^|\/)(babel\.config|\.babelrc|\.swcrc|jest\.preset)(\.\w+)?$/;
const SETUP = /(^|\/)(__mocks__\/|[^/]*(setup|teardown)[^/]*$)/i;
/** An alias names the code under test in the same way, so only set-up keys and flags count. */
const LOADS =
  /(?:setup\w*|teardown|environment|serializers|transform|runner|require)["']?\s*:\s*(?:\[[^\]]*|\{[^}]*|.*)|(?:--require|--import|--loader|--file|-r)[= ]\S+/gi;
/** Settings by which an import may lead to another file than it seems to. */
const REDIRECTS = /alias|moduleNameMapper|modulePaths|moduleDirectories|resolver|resolveId|NODE_PATH/i;

export const isConfiguration = (file: string): boolean => CONFIGURATION.test(file);
export const isManifest = (file: string): boolean => path.posix.basename(file) === "package.json";
export const isRunnerConfiguration = (file: string): boolean => RUNNER_CONFIGURATION.test(file);

/** What one package's scripts and runner settings mean for all of its tests. */
export interface PackageSettings {
  /** Files that its tests depend on without importing them: what runners and scripts load, and all that those import. */
  shared: ReadonlySet<string>;
  redirectsImports: boolean;
  /** Whether they may lead into other packages. */
  looksOutside: boolean;
}

export function packageSettings(
  project: Project,
  { files, tests }: { files: readonly string[]; tests: ReadonlySet<string> },
  { folders, ownerOf }: Packages,
  reader: Reader,
): Map<string, PackageSettings> {
  const owned = groupBy(files, ownerOf);
  const imported = (file: string) => reader.importsOf(file).files;

  function settingsOf(folder: string): PackageSettings {
    const own: readonly string[] = owned.get(folder) ?? [];
    const configurations = reachableFrom(
      own.filter((file) => isRunnerConfiguration(file) || COMPILER_CONFIGURATION.test(file)),
      imported,
    );
    const text = [
      ...[...configurations].map((file) => optionalText(project, file)),
      ...own.filter(isManifest).map((file) => testSettings(path.join(project.root, path.dirname(file)))),
    ].join("\n");
    const looksOutside = folder === "." || /(?<!\.)\.\.(?!\.)/.test(text);
    const words = (text.match(LOADS) ?? []).flatMap((setting) => setting.match(/[\w.-]+(?![\w./-])/g) ?? []);
    const named = new Set(words.flatMap((word) => [word, path.posix.parse(word).name]));
    const roots = [
      ...own.filter((file) => SETUP.test(file)),
      ...(looksOutside ? files : own).filter((file) => named.has(path.posix.parse(file).name)),
    ].filter((file) => SOURCE_FILE.test(file) && !tests.has(file));
    const shared = reachableFrom([...configurations, ...roots], imported);
    return { shared, redirectsImports: REDIRECTS.test(text), looksOutside };
  }
  return new Map([".", ...folders].map((folder) => [folder, settingsOf(folder)]));
}

function testSettings(directory: string): string {
  try {
    const { scripts, jest, mocha, ava, babel, _moduleAliases } = readManifest(directory);
    return JSON.stringify({ scripts, jest, mocha, ava, babel, _moduleAliases }, null, 1);
  } catch {
    // A fixture's manifest may be broken on purpose. The project's own has been read already.
    return "";
  }
}
