import path from "node:path";
import { fullTitle } from "@truegreen/core/project";
import {
  combine,
  failureOf,
  judgeExecution,
  type Blocker,
  type FeatureProof,
  type RunPart,
  type TestResult,
} from "@truegreen/core/run";
import { sorted, unique } from "@truegreen/core/text";
import type { Executor } from "../../../execution/executor.js";
import type { TestJob } from "../../../execution/test-jobs.js";
import type { Project } from "../../../project/project.js";
import { readText } from "../../../project/read-text.js";
import { testFiles } from "../../../project/test-files.js";
import { runTests } from "../run-tests.js";
import { narrowJobs } from "../scope/narrow-jobs.js";
import { everything, type Reader, type Selection } from "../scope/selection.js";
import { criteriaIn } from "./parse-task.js";
import { checkSurfaces } from "./reachability.js";
import type { FeaturePlan } from "./read-feature.js";

export function featureSelection({ name, folder, flash }: FeaturePlan): Selection {
  const { scope, ...rest } = everything(
    [],
    flash ? `only the task ${flash} of ${name}` : `only the feature ${name}`,
  );
  return { ...rest, scope: { ...scope, mode: flash ? "flash" : "feature", targets: [folder] } };
}

interface Workplace {
  project: Project;
  executor: Executor;
  jobs: readonly TestJob[];
  files: readonly string[];
  reader: Reader;
}

/** Runs a feature's task commands and the tests that name its criteria, and checks its surfaces. It writes no task state. */
export async function runFeature(
  place: Workplace,
  feature: FeaturePlan,
): Promise<RunPart & { feature: FeatureProof }> {
  const { project, executor, jobs, files, reader } = place;
  const byCommand = new Map<string, RunPart>();
  for (const line of new Set(feature.tasks.flatMap(({ commands }) => commands))) {
    const job = { directory: ".", command: throughShell(project.root, line), label: line, named: [] };
    const execution = await executor.execute("task", job);
    byCommand.set(line, judgeExecution(execution, [], executor.timeout));
  }
  const commanded = combine(...byCommand.values());
  const naming = feature.flash
    ? []
    : testsNaming(place, feature).filter((file) => !commanded.ran.includes(file));
  const selection = { ...everything(naming, ""), only: naming };
  const named =
    naming.length > 0
      ? await runTests(project, executor, await narrowJobs(project.root, files, jobs, selection), selection)
      : {};
  const evidence = combine(commanded, named);

  const requirements = feature.criteria.map((id) => {
    const tests = evidence.tests.filter((test) => criteriaIn(fullTitle(test)).includes(id));
    const tasks = feature.tasks.filter(
      ({ accepts, commands }) =>
        accepts.includes(id) && commands.every((line) => hasPassed(byCommand.get(line))),
    );
    const coveredBy = [
      ...tests.filter(isPassed).map((test) => `${test.file}: ${fullTitle(test)}`),
      ...tasks.map((task) => task.id),
    ];
    const negativePath = feature.tasks.some((task) => task.negativePath?.includes(id));
    // A command that passes has not covered a criterion whose own tests were all skipped.
    return {
      id,
      negativePath,
      coveredBy: tests.length > 0 && !tests.some(isPassed) ? [] : unique(coveredBy),
    };
  });
  const surfaces = await checkSurfaces(project, files, reader, feature);
  const proof = { name: feature.name, task: feature.flash, requirements, surfaces };
  const ran = new Set(evidence.ran);
  const leftOut = testFiles(project, files).filter((file) => !ran.has(file));
  return { ...combine(evidence, gaps(feature, proof), { leftOut }), feature: proof };
}

/** A task's command is a line that the project wrote for a shell, with its installed programs at hand. */
const throughShell = (root: string, line: string): string[] =>
  process.platform === "win32"
    ? ["cmd.exe", "/d", "/s", "/c", line]
    : ["/bin/sh", "-c", 'PATH="$1:$PATH"; eval "$2"', "sh", path.join(root, "node_modules/.bin"), line];

const isPassed = ({ status }: TestResult) => status === "passed";

const hasPassed = (run: RunPart | undefined) =>
  run?.failures.length === 0 &&
  run.blockers.length === 0 &&
  (run.runners.length === 0 || run.tests.some(isPassed));

/** Every feature has an R1.1, so among several a test must also name this one or import one of its surfaces. */
function testsNaming({ project, files, reader }: Workplace, feature: FeaturePlan): string[] {
  const isOnlyFeature = files.filter((file) => file.endsWith("/requirements.md")).length <= 1;
  const surfaces = feature.tasks.flatMap((task) => task.surfaces);
  return testFiles(project, files).filter((file) => {
    const text = readText(path.join(project.root, file));
    if (!criteriaIn(text).some((id) => feature.criteria.includes(id))) return false;
    const importsSurface = reader.importsOf(file).files.some((each) => surfaces.includes(each));
    return isOnlyFeature || `${file}\n${text}`.includes(feature.name) || importsSurface;
  });
}

function gaps({ tasks }: FeaturePlan, { requirements, surfaces }: FeatureProof): Partial<RunPart> {
  const inState = (state: string) =>
    sorted(surfaces.filter((each) => each.state === state).map((each) => each.path));
  const uncovered = requirements.filter(({ coveredBy }) => coveredBy.length === 0);
  return {
    failures: [
      ...inState("missing").map((file) =>
        failureOf("reachability", `The declared surface ${file} does not exist.`),
      ),
      ...inState("unreachable").map((file) =>
        failureOf("reachability", `No entry point imports ${file}.`, file),
      ),
    ],
    blockers: [
      ...uncovered.map(({ id, negativePath }): Blocker => ({
        code: "uncovered-requirement",
        message: `Nothing that passed covers ${negativePath ? "the negative path " : ""}${id}.`,
        hint: `Name ${id} in a test's title, or accept it in a task whose command tests it.`,
      })),
      ...inState("unknown").map((file): Blocker => ({
        code: "reachability-unknown",
        message: `It cannot be told whether the program reaches ${file}.`,
        hint: "List the files that it starts from, or loads by a computed name, under `entryPoints` in the configuration.",
      })),
    ],
    warnings: tasks
      .filter(({ negativePath }) => negativePath === undefined)
      .map(({ id }) => ({ code: "no-negative-path", message: `${id} declares no negative path.` })),
  };
}
