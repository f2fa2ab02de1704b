import path from "node:path";
import type { JudgedTest, TestResult } from "@truegreen/core";
import type { RefusedAct } from "@truegreen/core/proving";
import { listenTo } from "../listen/listen-to.js";
import { isWithin } from "../project/project.js";
import { readEvents, type Results } from "../run/read-events.js";
import { quietCheckers } from "../sandbox/quiet-checkers.js";
import { withSandbox, type SandboxOptions } from "../sandbox/sandbox.js";
import type { Assignment } from "./workshop.js";

/** Runs some test files once, in a sandbox with nothing instrumented. */
export const plainRun = (
  { project, runners, jobs, deadline, signal }: Assignment,
  files: readonly string[],
  options: SandboxOptions = {},
): Promise<Results & { refused: RefusedAct[] }> =>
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
      root,
      heard.flatMap(({ logs }) => logs),
      (text) => text,
    );
    return { ...results, refused: heard.flatMap(({ refused }) => refused) };
  });

export const resultsOf = (
  { tests }: Pick<Results, "tests">,
  { file, name, suites }: JudgedTest,
): TestResult[] =>
  tests.filter(
    (test) => test.file === file && test.name === name && test.suites.join("\0") === suites.join("\0"),
  );
