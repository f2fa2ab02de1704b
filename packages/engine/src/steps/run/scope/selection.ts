import type { Shard } from "@truegreen/core/contract";
import { isWithin, SOURCE_FILE } from "@truegreen/core/project";
import type { Blocker, Scope, SourceReader } from "@truegreen/core/run";
import { inShard, type Targets } from "../../../project/test-files.js";

export type Reader = Awaited<ReturnType<SourceReader["open"]>>;

/** Which test files are to run, and why. */
export interface Selection {
  scope: Scope;
  /** The test files on disk that are in scope. */
  tests: string[];
  /** The only files that a runner may run. Absent: all that it finds, though we may not know them as tests. */
  only?: string[];
  /** Files that a runner must leave out. */
  without?: string[];
  /** The folders of the workspace's packages that the changes do not concern. */
  idlePackages?: string[];
  /** Files, and folders with tests, that the caller named. If nothing of one runs, the run is blocked. */
  required: string[];
  blockers: Blocker[];
}

export const everything = (tests: string[], reason: string): Selection => ({
  scope: { mode: "full", reason, targets: [], selected: [], leftOut: [] },
  tests,
  required: [],
  blockers: [],
});

/** Exactly the named files, and whatever the runner takes for a test in the named folders. */
export function selectTargets(files: readonly string[], all: string[], targets: Targets): Selection {
  const inside = files.filter(
    (file) => SOURCE_FILE.test(file) && targets.paths.some((folder) => isWithin(file, folder)),
  );
  const reasonFor = (file: string) => (targets.paths.includes(file) ? "named" : "in a named folder");
  const { missing } = targets;
  return {
    scope: {
      mode: "targets",
      reason: `only ${[...targets.paths, ...missing].join(", ")}`,
      targets: [...targets.paths, ...missing],
      selected: targets.files.map((file) => ({ file, reason: reasonFor(file) })),
      leftOut: all.filter((file) => !targets.files.includes(file)),
    },
    tests: targets.files,
    only: [...new Set([...targets.files, ...inside])],
    required: targets.paths.filter((target) => targets.files.some((file) => isWithin(file, target))),
    blockers: missing.map((target) => ({
      code: "missing-target",
      message: `${target} does not exist in the project.`,
      hint: "Name a test file or a folder, relative to the project.",
    })),
  };
}

/** One shard of a selection. The first also takes the files that only the runner knows to be tests. */
export function selectShard(whole: Selection, shard: Shard): Selection {
  const tests = inShard(whole.tests, shard);
  const own = new Set(tests);
  const others = whole.tests.filter((file) => !own.has(file));
  return {
    ...whole,
    scope: { ...whole.scope, shard },
    tests,
    ...(shard.index === 1 ? { without: [...(whole.without ?? []), ...others] } : { only: tests }),
    required: whole.required.filter((file) => own.has(file)),
  };
}
