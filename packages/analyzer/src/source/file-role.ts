export const SOURCE_FILE = /(?<!\.d)\.[cm]?[jt]sx?$/;

const TEST_FOLDER =
  /(^|\/)(__\w+__|([\w.]+[-_])?tests?|specs?|e2e|cypress|playwright|testing|mocks?|fixtures?|test[-_]?(utils?|utilities|helpers?|support|lib|setup|data|kit))\//i;
const TEST_NAME =
  /[.\-_](test|spec|e2e|mocks?|fixtures?|fakes?|stubs?)\.\w+$|\.integration\.\w+$|(^|[/.])(test[-_]?(utils?|helpers?|setup|support)|setup[-_]?tests?|(jest|vitest)[.-]setup)[\w.-]*$/i;

/** Whether a path names a test or something that only serves tests, as opposed to production code. */
export const isTestCode = (file: string): boolean => TEST_FOLDER.test(file) || TEST_NAME.test(file);

/** A file's name without its folder, extension and test suffix. An index file takes its folder's name. */
export function stemOf(file: string): string {
  const parts = file.split("/");
  const name = (parts.at(-1) ?? "").replace(/([.\-_](test|spec|unit|integration|e2e))*\.\w+$/, "");
  return name === "index"
    ? (parts.findLast((part, at) => at < parts.length - 1 && !part.startsWith("__")) ?? name)
    : name;
}
