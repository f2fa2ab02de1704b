import path from "node:path";
import { reachableFrom, SOURCE_FILE } from "@truegreen/core/project";
import { readManifest } from "../../../project/manifest.js";
import type { Project } from "../../../project/project.js";
import { readText } from "../../../project/read-text.js";
import type { Reader } from "./select-changes.js";

const CONFIGURATION =
  /(^|\/)(package\.json|(package-lock|npm-shrinkwrap)\.json|pnpm-(lock|workspace)\.yaml|yarn\.lock|[jt]sconfig[^/]*\.json|[^/]*\.(config|workspace)(\.\w+)+|\.(env|\w+rc)[^/]*)$/;
const RUNNER_CONFIGURATION =
  /(^|\/)((jest|vitest|vite|craco)[^/]*\.(config|workspace)(\.\w+)+|jest[^/]*\.json)$/;
const SETUP = /(^|\/)(__mocks__\/|[^/]*(setup|teardown)[^/]*$)/i;

export const isConfiguration = (file: string): boolean => CONFIGURATION.test(file);
export const isManifest = (file: string): boolean => path.posix.basename(file) === "package.json";
export const isRunnerConfiguration = (file: string): boolean => RUNNER_CONFIGURATION.test(file);

/** Files that tests depend on without importing them: what runners and scripts load, and all that those import. */
export function sharedSetup(
  project: Project,
  files: readonly string[],
  tests: readonly string[],
  reader: Reader,
): Set<string> {
  const configurations = files.filter(isRunnerConfiguration);
  const settings = [
    ...configurations.map((file) => readText(path.join(project.root, file))),
    ...files.filter(isManifest).map((file) => testSettings(path.join(project.root, path.dirname(file)))),
  ].join("\n");
  // An alias names the code under test in the same way, so only set-up keys and flags count.
  const loaded = [
    ...settings.matchAll(
      /(?:setup\w*|teardown|environment|serializers|transform|runner)["']?\s*:\s*(?:\[[^\]]*|\{[^}]*|.*)|(?:--require|--import|--loader|-r)[= ]\S+/gi,
    ),
  ].join("\n");
  const isLoaded = (file: string) =>
    new RegExp(`["'/ =]${escaped(path.posix.parse(file).name)}(\\.\\w+)?(?![\\w./-])`).test(loaded);

  const known = new Set(tests);
  const roots = files.filter(
    (file) => SOURCE_FILE.test(file) && !known.has(file) && (SETUP.test(file) || isLoaded(file)),
  );
  return reachableFrom([...configurations, ...roots], (file) => reader.importsOf(file).files);
}

const escaped = (text: string) => text.replace(/[^\w]/g, "\\$&");

function testSettings(directory: string): string {
  try {
    const { scripts, jest } = readManifest(directory);
    return JSON.stringify({ scripts, jest }, null, 1);
  } catch {
    // A fixture's manifest may be broken on purpose. The project's own has been read already.
    return "";
  }
}
