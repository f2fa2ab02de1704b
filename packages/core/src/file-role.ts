export const SOURCE_FILE = /(?<!\.d)\.[cm]?[jt]sx?$/;
/** A name that says for certain that a file holds tests. */
export const SUITE_NAME = /\.(test|spec|e2e-spec)\.[cm]?[jt]sx?$/;

const TEST_FOLDER =
  /(^|\/)(__\w+__|tests?|test[-_]?(utils?|utilities|helpers?|support|lib|setup|data|kit))\//i;
const TEST_NAME =
  /\.(test|spec|e2e|e2e-spec|mocks?|fixtures?|fakes?|stubs?)\.\w+$|(^|[/.])(test[-_]?(utils?|helpers?|setup|support)|setup[-_]?tests?|(jest|vitest)[.-]setup)[\w.-]*$/i;
/** Usual for tests, but also for features: `ab-test.js`, `openapi-spec.js`, `specs/`, `speed-test/`. */
const TEST_LIKE =
  /(^|\/)([\w.]+[-_]tests?|specs?|e2e|cypress|playwright|testing|mocks?|fixtures?)\/|[-_](test|spec|e2e|mocks?|fixtures?|fakes?|stubs?)\.\w+$|\.integration\.\w+$/i;
const SUPPORT_FOLDER = /(^|\/)(e2e|cypress|playwright|testing|mocks?|fixtures?)\//;
const REEXPORTS = /^export [^;]* from /m;
const PRODUCTION_FOLDER = /(^|\/)(src|lib|app)\/(.*)/;
const USES_TEST_TOOLS =
  /\b(expect|describe|beforeEach)\s*\(|\b(vi|jest|sinon)\.\w|["'](node:(test|assert)[\w/]*|assert|vitest|chai|msw|supertest|@playwright\/test|@testing-library\/[\w-]+)["']/;

/** Helpers and production code go by these names too, so such a file must also declare tests. */
const SUITE_PLACE =
  /(^|\/)(__tests__|tests?|specs?)\/|((^|\/)test(-[^/]*)?|[-_](test|spec)|\.(integration|e2e))\.\w+$/;
/** A call that is given something, as opposed to a method named `test`, or a search of `test.steps`. */
const DECLARES_TESTS =
  /(^|[\s;{(>])(?<!\b(async|function|static|public|private) )(test|it|describe|suite)(\.\w+)*(?<!\.(some|every|filter|find|map|flatMap|forEach|includes|push))(`|\s*\((?!\)|@|\w+: ))|["']node:test["']/;

/** Whether a file holds tests. One that cannot be read may, and must reach the step that says why it cannot. */
export function holdsTests(file: string, read: () => string | undefined): boolean {
  if (SUITE_NAME.test(file)) return true;
  if (!SUITE_PLACE.test(file)) return false;
  const text = read();
  return text === undefined || DECLARES_TESTS.test(text);
}

/** Whether a path names a test or something that only serves tests, as opposed to production code. */
export function isTestCode(file: string): boolean {
  if (TEST_FOLDER.test(file) || TEST_NAME.test(file)) return true;
  const belowSource = PRODUCTION_FOLDER.exec(file)?.[3] ?? "";
  return TEST_LIKE.test(file.slice(0, file.length - belowSource.length));
}

/** Whether a file only serves tests. Where its path leaves doubt, its use of test tools decides. */
export function servesTests(file: string, read: () => string | undefined): boolean {
  if (TEST_FOLDER.test(file) || TEST_NAME.test(file)) return true;
  if (isTestCode(file) && SUPPORT_FOLDER.test(file)) return true;
  const text = TEST_LIKE.test(file) ? (read() ?? "") : "";
  // A barrel is followed, so that each file behind it is judged for itself.
  return USES_TEST_TOOLS.test(text) || (REEXPORTS.test(text) && !/\bfunction\b|=>|\bclass\b/.test(text));
}

/** A file's name without its folder, extension and test suffix. An index file takes its folder's name. */
export function stemOf(file: string): string {
  const parts = file.split("/");
  const name = (parts.at(-1) ?? "").replace(/([.\-_](test|spec|unit|integration|e2e))*\.\w+$/, "");
  return name === "index"
    ? (parts.findLast((part, at) => at < parts.length - 1 && !part.startsWith("__")) ?? name)
    : name;
}
