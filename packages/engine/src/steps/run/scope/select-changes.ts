import { isDocumentation, isOutside } from "@truegreen/core/project";
import { sorted } from "@truegreen/core/text";
import type { FileChange } from "../../../project/git.js";
import type { Project } from "../../../project/project.js";
import { optionalText } from "../../../project/read-text.js";
import type { Tree } from "../../../project/tree.js";
import { belongsElsewhere } from "../missed-files.js";
import { affectedTests } from "./affected.js";
import { readPackages } from "./packages.js";
import { seenUses } from "./seen-uses.js";
import { everything, type Reader, type Selection } from "./selection.js";
import { isConfiguration, packageSettings } from "./shared-files.js";

/** Past this share of the tests, a subset saves too little to be worth the doubt. */
const MOST_SELECTED = 0.6;

interface Suite {
  tree: Tree;
  tests: string[];
  /** Select nothing where the changes reach no test. Otherwise their packages run, as a receipt needs a test. */
  mayBeEmpty: boolean;
}

/** The tests that the changes can affect, and the packages that need not start. In doubt, a test is selected. */
export async function selectChanges(
  project: Project,
  open: () => Promise<Reader>,
  { tree, tests: testFiles, mayBeEmpty }: Suite,
  given: readonly FileChange[],
): Promise<Selection> {
  const widened = (why: string) => everything(testFiles, `the whole suite, because ${why}`);
  if (given.every(({ file }) => isOutside(file)) && !mayBeEmpty) return widened("nothing has changed");
  // Whatever imported a moved file by its old path is broken now, and no import leads to that path.
  const changes = given.flatMap((change): FileChange[] =>
    change.from
      ? [
          { file: change.file, kind: "added" },
          { file: change.from, kind: "deleted" },
        ]
      : [change],
  );
  const files = [...tree.keys()];
  const packages = await readPackages(project.root, files);
  const { ownerOf, mayUse } = packages;
  const configuration = changes.find(({ file }) => isConfiguration(file) && ownerOf(file) === ".");
  if (configuration) return widened(`${configuration.file} changed`);

  const seen = seenUses(project, tree);
  // A runner may have run files that we would not take for tests.
  const all = new Set([...testFiles, ...[...seen.keys()].filter((file) => tree.has(file))]);
  const isElsewhere = belongsElsewhere(project);
  const tests = sorted(all).filter((file) => seen.has(file) || !isElsewhere(file));
  const reader = await open();
  const texts = new Map<string, string>();
  const reasons = affectedTests(
    {
      tests,
      packages,
      settings: packageSettings(project, { files, tests: all }, packages, reader),
      seen,
      reader,
      textOf: (file) => texts.get(file) ?? texts.set(file, optionalText(project, file) ?? "").get(file) ?? "",
      isTestFile: (file) => all.has(file),
    },
    changes,
  );

  // A package's script may do more than run the tests that we know of.
  const isReachingNothing = reasons.size === 0 && !mayBeEmpty;
  const changedPackages = changes
    .filter(({ file }) => isReachingNothing || !(isDocumentation(file) || all.has(file) || isOutside(file)))
    .map(({ file }) => ownerOf(file));
  const withSelected = new Set([...reasons.keys()].map(ownerOf));
  const isConcerned = (folder: string) =>
    withSelected.has(folder) || changedPackages.some((changed) => mayUse(folder, changed));
  const nearby = tests.filter((test) => isConcerned(ownerOf(test)));
  if (isReachingNothing || reasons.size > MOST_SELECTED * tests.length) {
    const wide = [...reasons.values()].find((reason) => /^no test|^the |\S changed$/.test(reason));
    const why = isReachingNothing
      ? "the changes reach no test, and a receipt needs one"
      : (wide ?? `the changes reach ${reasons.size} of ${tests.length} test files`);
    if (nearby.length === tests.length || nearby.length === 0) return widened(why);
    for (const test of nearby) if (!reasons.has(test)) reasons.set(test, why);
  }

  const selected = tests.filter((test) => reasons.has(test));
  const leftOut = tests.filter((test) => !reasons.has(test));
  return {
    ...everything(selected, ""),
    scope: {
      mode: "changes",
      reason: `${selected.length} of ${tests.length} test files, which the changes can affect`,
      targets: [],
      selected: selected.map((file) => ({ file, reason: reasons.get(file) ?? "" })),
      leftOut,
    },
    // Whatever the runner finds and we do not know, such as compiled tests, still runs.
    without: leftOut,
    idlePackages: packages.folders.filter((folder) => !isConcerned(folder)),
  };
}
