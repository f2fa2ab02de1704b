export const SOURCE_FILE = /(?<!\.d)\.[cm]?[jt]sx?$/;
export const COMPONENT_FILE = /\.(vue|svelte)$/;
/** A name that says for certain that a file holds tests. */
export const SUITE_NAME = /\.(test|spec|e2e-spec)\.[cm]?[jt]sx?$/;

const TEST_FOLDER =
  /(^|\/)(__\w+__|tests?|test[-_]?(utils?|utilities|helpers?|support|lib|setup|data|kit))\//i;
const TEST_NAME =
  /\.(test|spec|e2e|e2e-spec|mocks?|fixtures?|fakes?|stubs?)\.\w+$|(^|[/.])(test[-_]?(utils?|helpers?|setup|support)|setup[-_]?tests?|(jest|vitest|mocha)[.-]setup)[\w.-]*$/i;
/** Usual for tests, but also for features: `ab-test.js`, `openapi-spec.js`, `specs/`, `speed-test/`. */
const TEST_LIKE =
  /(^|\/)([\w.]+[-_]tests?|specs?|e2e|cypress|playwright|testing|mocks?|fixtures?)\/|[-_](test|spec|e2e|mocks?|fixtures?|fakes?|stubs?)\.\w+$|\.integration\.\w+$/i;
/** Projects mark other folders with underscores too, such as `__generated__`. */
const OTHER_DUNDER = /__(?!\w*(test|spec|mock|fixture|fake|stub|helper|util|support|setup))\w+__\//gi;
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

const FIXTURE_FOLDER = /(^|\/)(_*(test[-_]?)?fixtures?_*|__mocks__|testdata)\//i;
const EXPORTS_HOOKS = /\bexport(s\.| const | (async )?function )mocha(Hooks|Global(Setup|Teardown))\b/;
const IMPORTS_A_RUNNER =
  /(from|require\()\s*["'](vitest|node:test|@jest\/globals|chai|@testing-library\/[\w-]+)["']|^\s*(await |return )?expect\(/m;
const TOOLING =
  /(^|\/)(\.[^/]+(\/|$)|(vendor|coverage|node_modules)\/)|[.-](config|conf|min|bundle|workspace)(\.\w+)?\.[cm]?[jt]sx?$|\.d\.[cm]ts$|(^|\/)([gG]ulp|[gG]runt|[jJ]ake)file\.[\w.]+$/;
const GENERATED_FOLDER = /(^|\/)(dist|build|out)\//;
const SIDE_FOLDER =
  /(^|\/)(examples?|samples?|demos?|docs?|scripts?|tools?|bench(marks?)?|playground|website|templates?)\//;
const SIDE_NAME = /(^|\/)migrations\/|[.-](stories|bench|test-d|tst)\.\w+$/;

/**
 * `side` is the project's own code beside its product, such as samples and scripts. `tooling` is what tools load or
 * bring: their settings, and vendored code.
 */
export type FileRole = "test" | "test-helper" | "fixture" | "product" | "side" | "generated" | "tooling";

export interface RoleEvidence {
  /** Gives the file's text, or undefined where it cannot be read. Without it, the path alone decides. */
  read?: () => string | undefined;
  /**
   * What to take a file for that is named like a helper and uses no test tool. To accuse no sound test, the audit says
   * `product`. To take no broken helper for a witness, all else keeps the default.
   */
  inDoubt?: "test-helper" | "product";
}

/** What a file is to its project, by the usual names. */
export function roleOf(file: string, { read, inDoubt = "test-helper" }: RoleEvidence = {}): FileRole {
  const isTest = holdsTests(file, read);
  const isHelper = () => (inDoubt === "product" ? isSurelyHelper(file, read) : isNamedForTests(file));
  if (isTest || isHelper()) return FIXTURE_FOLDER.test(file) ? "fixture" : isTest ? "test" : "test-helper";
  if (TOOLING.test(file)) return "tooling";
  if (GENERATED_FOLDER.test(aboveSource(file))) return "generated";
  return SIDE_FOLDER.test(aboveSource(file)) || SIDE_NAME.test(file) ? "side" : "product";
}

const PROSE =
  /\.(md|markdown|rst|adoc)$|(^|\/)(licen[cs]e|notice|authors|codeowners|changelog|readme)(\.txt)?$|(^|\/)docs?\/.*\.(txt|png|jpe?g|gif|svg|webp|pdf)$/i;

/** Text and pictures for people. Among source or fixtures, the same files may well be data. */
export const isDocumentation = (file: string): boolean =>
  PROSE.test(file) &&
  (/(^|\/)readme\.\w+$/i.test(file) || !PRODUCTION_FOLDER.test(file)) &&
  !isNamedForTests(file);

/** Whatever its name, a file with this text is test code. */
export const usesRunner = (text: string): boolean => IMPORTS_A_RUNNER.test(text) || EXPORTS_HOOKS.test(text);

export const servesTests = (role: FileRole): boolean =>
  role === "test" || role === "test-helper" || role === "fixture";
export const isTestCode = (file: string, evidence?: RoleEvidence): boolean =>
  servesTests(roleOf(file, evidence));

/** Below `src`, a folder such as `tools` or `fixtures` may well be a feature. */
const aboveSource = (file: string) =>
  file.slice(0, file.length - (PRODUCTION_FOLDER.exec(file)?.[3]?.length ?? 0));

/** A file that cannot be read may hold tests, and must reach the step that says why it cannot. */
function holdsTests(file: string, read: RoleEvidence["read"]): boolean {
  if (SUITE_NAME.test(file)) return true;
  if (!read || !SOURCE_FILE.test(file) || !SUITE_PLACE.test(file)) return false;
  const text = read();
  return text === undefined || DECLARES_TESTS.test(text);
}

const isNamedForTests = (file: string) =>
  TEST_FOLDER.test(file) || TEST_NAME.test(file) || TEST_LIKE.test(aboveSource(file));

function isSurelyHelper(file: string, read: RoleEvidence["read"]): boolean {
  if (TEST_FOLDER.test(file.replace(OTHER_DUNDER, "")) || TEST_NAME.test(file)) return true;
  if (isNamedForTests(file) && SUPPORT_FOLDER.test(file)) return true;
  const text = TEST_LIKE.test(file) ? (read?.() ?? "") : "";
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
