import type { Double, TestFile } from "../model/model.js";
import type { Rule } from "../rules/rule.js";
import { RUNNER_CONFIGS } from "../source/setup-files.js";
import { contains } from "../source/syntax.js";
import { replacesExport, runningTests } from "./test-parts.js";

const RESTORES =
  /restoreAllMocks|resetAllMocks|mockRestore|unstubAll|\.restore(All)?\(|\bmock\.reset\(|\busing \w|\b(restoreMocks|resetMocks|mockReset|unstubGlobals)["']?:\s*true/;
const SHARED_GLOBAL =
  /^(console|Date|Math|JSON|process|globalThis|global|window|document|navigator|performance|crypto|\w+\.prototype)\b/;
const SETUP_FILE = /(^|\/)[\w.-]*setup[\w.-]*\.[cm]?[jt]sx?$/i;

/** The runner's settings, or a set-up file, may restore doubles for every test. */
function isRestoredElsewhere({ file, tree }: TestFile): boolean {
  const settings = [
    tree.nearest(file, RUNNER_CONFIGS),
    tree.nearest(file, ["package.json"]),
    ...tree.all.filter((name) => SETUP_FILE.test(name)),
  ];
  return settings.some((name) => name !== undefined && RESTORES.test(tree.optionalText(name) ?? ""));
}

// node:test restores what is mocked through the test's own context.
const outlivesTest = (double: Double) =>
  /^(vi|jest|sinon)\.(spyOn|stub|stubGlobal)$/.test(double.pattern) &&
  !double.callsThrough &&
  (double.pattern.endsWith("stubGlobal") ||
    SHARED_GLOBAL.test(double.target) ||
    (double.module?.kind === "builtin" && replacesExport(double)));

export const unresetDouble: Rule = function* (file) {
  const tests = runningTests(file);
  const leaks = file.doubles.filter((double) => double.phase === "test" && outlivesTest(double));
  if (leaks.length === 0 || RESTORES.test(file.source.text) || isRestoredElsewhere(file)) return;
  for (const double of leaks) {
    const maker = tests.find((test) => contains(test.node, double.node));
    const replacements = file.doubles.filter(({ target }) => target === double.target);
    const replacesIt = (test: (typeof tests)[number]) =>
      replacements.some(({ site, phase }) => phase !== "test" || contains(test.node, site));
    const heirs = tests.filter((test) => maker && test.line > maker.line && !replacesIt(test));
    if (!maker || heirs.length === 0 || leaks.find(({ target }) => target === double.target) !== double)
      continue;
    yield {
      at: double.site,
      message: `\`${double.target}\` is replaced and never restored, so it stays replaced for ${heirs.length} later ${heirs.length > 1 ? "tests" : "test"}.`,
      fix: "Restore it in `afterEach`, or set `restoreMocks` in the runner's configuration.",
      tests: [maker],
    };
  }
};
