import type { FileAnalysis } from "@truegreen/core/audit";
import { isWithin } from "@truegreen/core/project";
import type { JudgedTest } from "@truegreen/core/proof";
import type { TestRunner } from "@truegreen/core/run";
import type { TestJob } from "../../execution/test-jobs.js";

/** What a job starts that cannot prove tests. */
export function unprovableIn({ named, runner, unheard, reports }: TestJob, runners: readonly TestRunner[]) {
  const started = runners.filter(({ name }) => named.some((one) => one.name === name));
  const adapters = started.length > 0 || reports.length > 0 || !runner ? started : [runner];
  const lacking = adapters.filter(({ prover }) => !prover);
  const names = [
    ...lacking.map(({ name }) => name),
    ...(reports.length > 0 ? [unheard ?? "a runner with no adapter"] : []),
  ];
  return {
    names,
    programs: lacking.flatMap(({ programs }) => programs.map((program) => program.replace(/ .*/, ""))),
    /** Whether that is all that it starts. */
    isAll: names.length > 0 && lacking.length === adapters.length,
  };
}

/** Of the test files that no prover took, those that such a runner may have. Each comes with the reason. */
export function unprovableFiles(
  files: Iterable<string>,
  { jobs, runners }: { jobs: readonly TestJob[]; runners: readonly TestRunner[] },
): Map<string, string> {
  const deepestFirst = jobs.toSorted((a, b) => b.directory.length - a.directory.length);
  return new Map(
    [...files].flatMap((file) => {
      const job = deepestFirst.find(({ directory }) => isWithin(file, directory));
      const names = job ? unprovableIn(job, runners).names : [];
      const reason = `It is left to ${names.join(" or ")}, which truegreen cannot have repeat a test against broken code.`;
      return names.length > 0 ? [[file, reason] as const] : [];
    }),
  );
}

/** The tests of a file that gave no evidence, as its source declares them. */
export const inconclusiveTests = (
  { file, tests }: FileAnalysis,
  why: Pick<JudgedTest, "cause" | "reason"> | undefined,
): JudgedTest[] =>
  tests
    .filter(({ mode }) => mode === "run" || mode === "only")
    .map(({ name, suites, line, endLine }) => {
      return {
        file,
        line,
        endLine,
        name,
        suites,
        verdict: "inconclusive",
        witness: null,
        changesTried: 0,
        ...why,
      };
    });
