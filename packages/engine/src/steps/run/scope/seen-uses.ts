// What each test file was seen to load and read when it last ran, kept for the next selection.
import { isOutside, SOURCE_FILE } from "@truegreen/core/project";
import type { Failure, Input } from "@truegreen/core/run";
import { groupBy } from "@truegreen/core/text";
import * as z from "zod";
import type { Project } from "../../../project/project.js";
import { keyedDigest } from "../../../project/secrets/keyed-digest.js";
import { readCache, writeCache } from "../../../project/store.js";
import type { Tree } from "../../../project/tree.js";
import { digestInputs, stateOf } from "../../../receipts/inputs.js";
import type { UsedFiles } from "../used-files.js";

const NAME = "uses.json";

/** One entry for each run that was the last for some test file. */
const runsSchema = z.array(
  z.object({
    /** A file of the project's tree has the state that the tree gave it. Any other has a keyed digest. */
    files: z.array(z.object({ file: z.string(), state: z.string(), isInTree: z.boolean() })),
    variables: z.array(z.object({ kind: z.literal("variable"), name: z.string(), digest: z.string() })),
    /** `uses` are places in `files`. Test files that share a process share an entry. */
    seen: z.array(
      z.object({ tests: z.array(z.string()), uses: z.custom<number[]>(Array.isArray), isWhole: z.boolean() }),
    ),
  }),
);

export interface SeenUse {
  files: ReadonlySet<string>;
  /** `partial`: it also used what could not be followed. `outdated`: files that it used have changed since. */
  standing: "whole" | "partial" | "outdated";
  /** A variable or a file that it used, and that has changed where git would not show it. */
  changedUnseen?: string;
}

export function keepUses(
  project: Project,
  tree: Tree,
  used: UsedFiles,
  { inputs, failures }: { inputs: readonly Input[]; failures: readonly Failure[] },
): void {
  if (used.byTest.size === 0 || !project.cache) return;
  const keyed = keyedDigest(project);
  const files = [...used.all]
    .filter((file) => tree.has(file) || !used.isWritten(file))
    .map((file) => ({
      file,
      state: tree.get(file) ?? keyed(stateOf(project.root, file)),
      isInTree: tree.has(file),
    }));
  const places = new Map(files.map(({ file }, place) => [file, place]));
  // A test that failed may have stopped before it came to some file.
  const failed = new Set(failures.map(({ file }) => file));
  // No one saw what a build is made from.
  const isBuilt = (file: string) => SOURCE_FILE.test(file) && (used.isIgnored(file) || used.isWritten(file));
  const entries = [...used.byTest]
    .filter(([test]) => tree.has(test))
    .map(([test, use]) => ({
      test,
      uses: [...use.files].flatMap((file) => places.get(file) ?? []),
      isWhole:
        !use.hasEscaped && !failed.has(test) && !failed.has(undefined) && ![...use.loaded].some(isBuilt),
    }));
  const seen = [...groupBy(entries, ({ uses, isWhole }) => `${isWhole} ${uses.join()}`).values()].map(
    (same) => ({
      tests: same.map(({ test }) => test),
      uses: same[0].uses,
      isWhole: same[0].isWhole,
    }),
  );

  const isKept = (test: string) => tree.has(test) && !used.byTest.has(test);
  const earlier = (readCache(project, NAME, runsSchema) ?? []).map((run) => ({
    ...run,
    seen: run.seen
      .map((one) => ({ ...one, tests: one.tests.filter(isKept) }))
      .filter(({ tests }) => tests.length > 0),
  }));
  const variables = inputs.filter(({ kind }) => kind === "variable");
  writeCache(
    project,
    NAME,
    [...earlier, { files, variables, seen }].filter((run) => run.seen.length > 0),
  );
}

export function seenUses(project: Project, tree: Tree): Map<string, SeenUse> {
  const keyed = keyedDigest(project);
  const uses = new Map<string, SeenUse>();
  for (const { files, variables, seen } of readCache(project, NAME, runsSchema) ?? []) {
    const changed = new Set(
      files.filter(
        ({ file, state, isInTree }) =>
          state !== (isInTree ? tree.get(file) : keyed(stateOf(project.root, file))),
      ),
    );
    const variable = digestInputs(project, variables).find(
      ({ digest }, at) => digest !== variables[at]?.digest,
    );
    for (const { tests, uses: places, isWhole } of seen) {
      const own = places.flatMap((place) => files[place] ?? []);
      const differing = own.filter((entry) => changed.has(entry));
      const use: SeenUse = {
        files: new Set(own.map(({ file }) => file)),
        standing: !isWhole ? "partial" : differing.length > 0 ? "outdated" : "whole",
        // Files come and go in the project's folders with every build, and git shows those that matter.
        changedUnseen:
          variable?.name ??
          differing.find(
            ({ file, isInTree }) =>
              !isInTree && (isOutside(file) || !file.endsWith("/") || !holdsAny(tree, file)),
          )?.file,
      };
      for (const test of tests) uses.set(test, use);
    }
  }
  return uses;
}

const holdsAny = (tree: Tree, folder: string) =>
  folder === "./" || [...tree.keys()].some((file) => file.startsWith(folder));
