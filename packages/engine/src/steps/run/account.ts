import { isWithin } from "@truegreen/core/project";
import type { RunPart, WatchedGroup } from "@truegreen/core/run";
import { unlessEmpty } from "@truegreen/core/text";
import type { Checkout } from "../../project/checkout.js";
import { changesSince } from "../../project/git.js";
import type { Project } from "../../project/project.js";
import { testFiles } from "../../project/test-files.js";
import type { Tree } from "../../project/tree.js";
import { buildsInUse, staleBuilds } from "./builds.js";
import { missedFiles } from "./missed-files.js";
import { keepUses } from "./scope/seen-uses.js";
import type { Selection } from "./scope/selection.js";
import { inputsOf, usedFiles } from "./used-files.js";

interface Finished extends Pick<RunPart, "tests" | "failures"> {
  /** The tree before the run. */
  tree: Tree;
  checkout: Checkout;
  base: string | null;
  selection: Selection;
  ran: ReadonlySet<string>;
  groups: readonly WatchedGroup[];
}

/** What a run has rested on and what it has missed, for its receipt. It also keeps what the next selection needs. */
export async function accountFor(project: Project, run: Finished) {
  const { tree, checkout, selection, ran, tests } = run;
  const files = [...tree.keys()];
  const used = await usedFiles(project, tree, run.groups, ran);
  const builds = await buildsInUse(project, files, used);
  const inputs = inputsOf(
    project,
    tree,
    used,
    builds.map(({ source }) => source),
  );
  keepUses(project, tree, used, { inputs, failures: run.failures });
  const since = selection.scope.since ?? run.base;
  const changed = async () =>
    new Set((since ? await changesSince(project.root, since) : []).map(({ file }) => file));

  const { mode, targets } = selection.scope;
  const isInScope = (file: string) => mode === "full" || targets.some((target) => isWithin(file, target));
  const expected = [...selection.tests, ...testFiles(project, checkout.absent.filter(isInScope))];
  const known =
    mode === "full" && !selection.scope.shard ? expected : [...expected, ...testFiles(project, files)];
  return {
    missed: missedFiles(project, { expected, known, ran, loaded: used.loaded, tests }),
    inputs: unlessEmpty(inputs),
    warnings: await staleBuilds(project, builds, used, changed),
  };
}
