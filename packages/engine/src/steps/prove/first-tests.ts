import { groupBy } from "@truegreen/core/text";
import type { TestJudge } from "@truegreen/core/verdicts";
import { changedTests } from "./scope.js";
import type { ProofJob } from "./trial-runner.js";

/** The audit may take this share of the time that is left. */
const AUDIT_SHARE = 0.25;
/** The audit of one file cannot be interrupted, so that of a longer one might overrun the budget. */
const MOST_TESTS_IN_FILE = 1000;

/** Reads test files, for no longer than until the given time. */
export type Read = (files: readonly string[], until?: number) => Promise<void>;

/** Under a budget, the groups of tests to judge before the rest: those that changed, then those that the audit suspects. */
export async function* firstTests(
  proofJob: ProofJob,
  testJudge: TestJudge,
  read: Read,
): AsyncGenerator<number[]> {
  const { project, catalog, testFiles, deadline } = proofJob;
  const wanted = new Set(testFiles);
  const left = new Set(
    [...catalog.entries()].flatMap(([id, { kind, isOutOfScope }, file]) =>
      kind === "test" && !isOutOfScope && wanted.has(file) ? id : [],
    ),
  );
  function* take(declarations: readonly number[]) {
    const group = declarations.filter((id) => left.has(id));
    if (group.length === 0 || group.length === left.size) return;
    for (const id of group) left.delete(id);
    yield group;
  }
  yield* take(await changedTests(project, catalog));

  const byFile = groupBy([...left], (id) => catalog.fileOf(id));
  const files = [...byFile].flatMap(([file, tests]) => (tests.length <= MOST_TESTS_IN_FILE ? file : []));
  await read(files, performance.now() + (deadline - performance.now()) * AUDIT_SHARE);
  yield* take([...left].filter((id) => testJudge.findingsAt(catalog.spanOf(id)).length > 0));
}
