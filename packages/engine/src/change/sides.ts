// Whether a changed file goes with the tests or with the code.
import path from "node:path";
import type { ChangedText } from "@truegreen/core/diff";
import { usesRunner, servesTests, SOURCE_FILE } from "@truegreen/core/project";
import { once } from "es-toolkit";
import type { Project } from "../project/project.js";
import { optionalText } from "../project/read-text.js";
import { projectRoles } from "../project/test-files.js";
import { differsIn, isManifest } from "./manifest-parts.js";

const RUNNER_SETTINGS =
  /(^|\/)((jest|vitest|vite|craco|ava|playwright)[^/]*\.(config|workspace|projects)(\.[\w-]+)+|(jest|jasmine)[^/]*\.json|\.(mocha|c8|nyc|tap)rc[^/]*|mocha\.opts|\.env\.test[^/]*|node\.config\.json)$/;
const LOCKFILE =
  /(^|\/)((package-lock|npm-shrinkwrap)\.json|pnpm-(lock|workspace)\.yaml|yarn\.lock|bun\.lockb?)$/;
const CI_FILE =
  /(^|\/)(\.github\/(workflows|actions)\/.+|\.circleci\/.+|\.buildkite\/.+|\.(gitlab-ci|travis|drone|woodpecker)|(azure|bitbucket)-pipelines)\.ya?ml$|(^|\/)Jenkinsfile$/;
const PROSE_OR_PICTURE =
  /\.(md|rst|adoc|png|jpe?g|gif|webp|ico|pdf)$|(^|\/)(LICEN[CS]E|AUTHORS|CODEOWNERS|NOTICE)(\.txt)?$/i;
const FOR_OTHER_TOOLS =
  /(^|\/)(\.(github|vscode|idea|claude|codex|gemini|cursor|changeset|husky)\/|\.(editorconfig|gitattributes|npmignore)$|truegreen\.baseline\.json$)/;
const PRODUCT_FOLDER = /(^|\/)(src|lib|app)\//;
const LOADED_FOR_TESTS =
  /(?:setup\w*|teardown|serializers|\brequire)["']?\s*:\s*(?:\[[^\]]*|.*)|(?:--require|--import|-r)[= ]\S+/gi;

export const isRunnerSettings = (file: string): boolean => RUNNER_SETTINGS.test(file);
export const isSnapshot = (file: string): boolean => /\.snap(shot)?$/.test(file);
export const isLockfile = (file: string): boolean => LOCKFILE.test(file);
export const isCiFile = (file: string): boolean => CI_FILE.test(file);
export const isOurConfig = (file: string): boolean => /^truegreen\.config\.(ya?ml|json)$/.test(file);

/** No test depends on such a file, unless it reads it. */
export const isInert = (file: string): boolean =>
  PROSE_OR_PICTURE.test(file) || FOR_OTHER_TOOLS.test(file) || isCiFile(file);

type Unsided = Omit<ChangedText, "side">;

export function sideFinder(
  project: Project,
  files: readonly string[],
  changes: readonly Unsided[],
): (change: Unsided) => ChangedText["side"] {
  const roleOf = projectRoles(project);
  const textsOf = (some: readonly string[]) =>
    some.map((file) => ({ file, text: optionalText(project, file) ?? "" }));
  const sources = once(() =>
    textsOf(files.filter((file) => SOURCE_FILE.test(file) && /test|fixture|product/.test(roleOf(file)))),
  );
  const setUp = once(() => {
    const holdsSettings = (file: string) => isRunnerSettings(file) || isManifest(file);
    const earlier = changes.filter(({ file }) => holdsSettings(file)).map(({ before = "" }) => before);
    const texts = [...earlier, ...textsOf(files.filter(holdsSettings)).map(({ text }) => text)];
    return texts.flatMap((text) => text.match(LOADED_FOR_TESTS) ?? []).join("\n");
  });

  function sideOfModule({ file, before, after = "" }: Unsided): ChangedText["side"] {
    if (project.config.production && roleOf(file) === "product") return "code";
    const text = before ?? after;
    const isTestCode = usesRunner(text) && !text.includes("import.meta.vitest");
    return isTestCode || setUp().includes(file) ? "tests" : "code";
  }

  /** Data goes with whoever names it. A test may also read a whole folder of pages. */
  function sideOfData(file: string): ChangedText["side"] {
    const { base, ext, dir } = path.posix.parse(file);
    const [folder] = dir.split("/");
    const listings = [
      `*${ext}`,
      `"${ext}"`,
      `'${ext}'`,
      ...(folder ? [`"${folder}`, `'${folder}`, `../${folder}`] : []),
    ];
    const isNamedIn = (text: string) =>
      [`/${base}`, `"${base}`, `'${base}`, `\`${base}`].some((name) => text.includes(name));
    const readers = sources().filter(({ text }) => isNamedIn(text.replace(/https?:\S+/g, "")));
    if (
      readers.some((reader) => roleOf(reader.file) === "product") ||
      (PRODUCT_FOLDER.test(file) && !isInert(file))
    )
      return "code";
    if (readers.length > 0) return "tests";
    if (!isInert(file)) return "code";
    const lists = ({ text }: { text: string }) =>
      /readdir|glob/i.test(text) && listings.some((one) => text.includes(one));
    return sources().some(lists) ? "code" : "other";
  }

  return (change) => {
    const { file, from } = change;
    if (isOurConfig(file) || isLockfile(file) || isCiFile(file)) return "other";
    if ([file, from].every((each) => servesTests(roleOf(each))) || isSnapshot(file) || isRunnerSettings(file))
      return "tests";
    if (roleOf(from) === "test" || roleOf(file) === "test") return "tests";
    if (isManifest(file))
      return differsIn("code", change) ? "code" : differsIn("settings", change) ? "tests" : "other";
    return SOURCE_FILE.test(file) ? sideOfModule(change) : sideOfData(file);
  };
}
