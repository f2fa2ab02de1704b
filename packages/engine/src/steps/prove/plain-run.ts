import path from "node:path";
import { haveSameTitle, isWithin } from "@truegreen/core/project";
import type { JudgedTest } from "@truegreen/core/proof";
import { readEvents, type RunnerReport, type TestResult } from "@truegreen/core/run";
import type { RefusedAct } from "@truegreen/core/sandbox";
import { eventReader } from "../../execution/executor.js";
import { listenTo } from "../../execution/listen-to.js";
import { quietCheckers } from "../../sandbox/quiet-checkers.js";
import { withSandbox, type SandboxOptions } from "../../sandbox/sandbox.js";
import type { ProofJob } from "./trial-runner.js";

/** Runs some test files once, in a sandbox with nothing instrumented. */
export const plainRun = (
  { project, runners, jobs, deadline, signal }: ProofJob,
  files: readonly string[],
  options: SandboxOptions = {},
): Promise<RunnerReport & { refused: RefusedAct[] }> =>
  withSandbox(project, options, async (sandbox) => {
    const { root } = sandbox.project;
    const heard = [];
    for (const job of jobs.filter(({ directory }) => files.some((file) => isWithin(file, directory)))) {
      sandbox.write(quietCheckers(root, job.directory));
      heard.push(
        await listenTo(sandbox.project, {
          ...job,
          timeoutMs: Math.max(1, deadline - performance.now()),
          signal,
          listeners: runners.map(({ listener }) => listener),
          session: { files: files.map((file) => path.join(root, file)) },
        }),
      );
    }
    const results = readEvents(
      heard.flatMap(({ logs }) => logs),
      eventReader(sandbox.project),
    );
    return { ...results, refused: heard.flatMap(({ refused }) => refused) };
  });

export const resultsOf = ({ tests }: Pick<RunnerReport, "tests">, judged: JudgedTest): TestResult[] =>
  tests.filter((test) => haveSameTitle(test, judged));
