import { SOURCE_FILE, SUITE_NAME } from "../project/file-role.js";
import { groupBy } from "../text/lists.js";
import type { TestResult } from "./receipt.js";

const DECLARES = /(?<![\w.$])(test|it|describe|suite)(\.\w+)*\s*(\(\s*["'`[]|`)/;
const EXPORTS = /^\s*(export\s(?!\{\s*\})|module\.exports\b|exports\.\w+\s*=)/m;
const ASSERTS = /\b(assert(\.\w+)*|expect)\(|["'](node:)?assert(\/strict)?["']/;

export interface RunFiles {
  /** The test files that should have run. */
  expected: readonly string[];
  /** All of the project's test files. */
  known: readonly string[];
  /** The files that a runner ran. */
  ran: ReadonlySet<string>;
  /** The files that were loaded beside some test file. */
  loaded: ReadonlySet<string>;
  tests: readonly Pick<TestResult, "file">[];
  /** Undefined for a file that cannot be read. */
  read: (file: string) => string | undefined;
}

/** The test files that no runner ran, and those that ran and declared no test. Helpers are in neither list. */
export function unrunFiles({ expected, known, ran, loaded, tests, read }: RunFiles) {
  const withTests = new Set(tests.map(({ file }) => file));
  // A runner's own report may not say which file a test is from.
  if ([...withTests].some((file) => !SOURCE_FILE.test(file))) return { notRun: [], empty: [] };
  const compiled = sourcesOfCompiled(known, [...ran]);

  const silent = expected
    .filter((file) => !withTests.has(file) && !compiled.has(file))
    .map((file) => ({ file, text: read(file) ?? "" }))
    .filter(({ file, text }) => !isHelper(file, text));
  // A script that only asserts has done its work by running.
  const isScript = (text: string) =>
    !DECLARES.test(text) && ASSERTS.test(text) && !/^\s*\/\/.*\b(test|it)\(/m.test(text);
  return {
    notRun: silent.filter(({ file }) => !ran.has(file) && !loaded.has(file)).map(({ file }) => file),
    empty: silent.filter(({ file, text }) => ran.has(file) && !isScript(text)).map(({ file }) => file),
  };
}

/** Only a name such as `a.test.js` makes a test file of one that exports something, or declares nothing. */
const isHelper = (file: string, text: string) =>
  SUITE_NAME.test(file)
    ? EXPORTS.test(text) && !DECLARES.test(text)
    : EXPORTS.test(text) || !DECLARES.test(text);

const segmentsOf = (file: string) => file.replace(/\.\w+$/, "").split("/");

function sharedLength(a: readonly string[], b: readonly string[]): number {
  const differing = a.findIndex((segment, at) => segment !== b[at]);
  return differing < 0 ? a.length : differing;
}

/** A test file has run where its compiled form has: a file of the same name, whose path is most like its own. */
function sourcesOfCompiled(known: readonly string[], ran: readonly string[]): Set<string> {
  const hasRun = new Set(ran);
  const isKnown = new Set(known);
  const unrun = groupBy(
    known.filter((file) => !hasRun.has(file)),
    (file) => segmentsOf(file).at(-1),
  );
  return new Set(
    ran.flatMap((output) => {
      const own = segmentsOf(output);
      const likeness = (source: string) =>
        sharedLength(own, segmentsOf(source)) + sharedLength(own.toReversed(), segmentsOf(source).reverse());
      const candidates = (unrun.get(own.at(-1)) ?? []).filter(
        // A test file in its own right stands only for the TypeScript file beside it.
        (source) =>
          !isKnown.has(output) || (/\.[cm]?tsx?$/.test(source) && likeness(source) === 2 * own.length),
      );
      return candidates.sort((a, b) => likeness(b) - likeness(a)).slice(0, 1);
    }),
  );
}
