import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import type { Config } from "@truegreen/core/config";
import { isWithin } from "@truegreen/core/project";
import {
  combine,
  joinRepeats,
  judgeExecution,
  type Blocker,
  type RunPart,
  type TestResult,
} from "@truegreen/core/run";
import { someOf } from "@truegreen/core/text";
import type { Executor } from "../../execution/executor.js";
import type { TestJob } from "../../execution/test-jobs.js";
import { matcherOf } from "../../project/globs.js";
import type { Project } from "../../project/project.js";
import type { Selection } from "./scope/selection.js";

/** Runs the selection through the project's own test commands, then again in shuffled order as often as asked. */
export async function runTests(
  project: Project,
  executor: Executor,
  jobs: readonly TestJob[],
  selection: Selection,
  repeat = 0,
): Promise<RunPart> {
  // Runners disagree on whether a linked file goes by its own path or by its target's.
  const spellings = (file: string) => {
    const absolute = path.join(project.root, file);
    return existsSync(absolute) ? [...new Set([absolute, realpathSync(absolute)])] : [absolute];
  };
  const files = { files: selection.only?.flatMap(spellings), without: selection.without?.flatMap(spellings) };

  async function round(seed?: number): Promise<RunPart> {
    const parts: Partial<RunPart>[] = [];
    for (const job of jobs) {
      if (job.blocker) parts.push({ blockers: [job.blocker] });
      else if (!combine(...parts).blockers.some(({ code }) => code === "timeout")) {
        const execution = await executor.execute(seed ? "repeat" : "test", job, { ...files, seed });
        parts.push(judgeExecution(execution, job.named, executor.timeout));
      }
    }
    return combine(...parts);
  }

  const first = await round();
  const repeats: RunPart[] = [];
  while (repeats.length < repeat && (repeats.at(-1) ?? first).blockers.length === 0) {
    repeats.push(await round(repeats.length + 1));
  }
  const evidence = repeats.length > 0 ? joinRepeats(first, repeats) : first;
  const ran = new Set(evidence.ran.concat(evidence.tests.map(({ file }) => file)).flatMap(spellings));
  const hasRun = (file: string) => spellings(file).some((spelling) => ran.has(spelling));
  const unrun = selection.required.filter(
    (target) => !(selection.only ?? selection.tests).some((file) => isWithin(file, target) && hasRun(file)),
  );
  return {
    ...evidence,
    tests: evidence.tests.map((test) => acknowledge(test, project.config)),
    blockers: evidence.blockers.length > 0 ? evidence.blockers : whyNotRun(evidence, unrun, selection, jobs),
  };
}

function acknowledge(test: TestResult, { acknowledgedSkips }: Config): TestResult {
  if (test.status !== "skipped" && test.status !== "todo") return test;
  const entry = acknowledgedSkips.find(
    ({ file, test: title }) =>
      (file === test.file || matcherOf([file])(test.file)) &&
      (title === undefined || title === test.name || test.suites.includes(title)),
  );
  return { ...test, acknowledged: entry?.reason };
}

function whyNotRun(
  evidence: RunPart,
  unrun: string[],
  selection: Selection,
  jobs: readonly TestJob[],
): Blocker[] {
  const { runners, ran, tests, failures, commands } = evidence;
  // A script that failed before any runner started, or a runner that crashed, has found nothing out.
  const hasCrashed = failures.some(({ of }) => of !== "exit" || runners.length === 0);
  if (hasCrashed && tests.length === 0) return [];
  if (unrun.length > 0) {
    const message = `The project's test command does not run ${someOf(unrun)}.`;
    return [
      {
        code: "target-not-run",
        message,
        hint: "Name a test file, or put the command that runs it after `--`.",
      },
    ];
  }
  if (ran.length > 0 || tests.length > 0 || selection.scope.shard) return [];
  if (runners.length === 0 && commands.length > 0) {
    const message = `\`${commands[0]?.command ?? ""}\` started no test runner that truegreen can hear.`;
    return [
      {
        code: "no-tests",
        message,
        hint: "Name a command after `--`, or have the runner write a TAP or JUnit report and name that under `reports`. See docs/runners.md.",
      },
    ];
  }
  const tried = jobs.flatMap(({ runner }) =>
    runner ? [`${runner.name}, which by default looks for ${runner.patterns}`] : [],
  );
  const message = `No tests were found${tried.length > 0 ? ` by ${[...new Set(tried)].join("; or ")}` : ""}.`;
  return [{ code: "no-tests", message, hint: "Add a test, or correct the runner's configuration." }];
}
