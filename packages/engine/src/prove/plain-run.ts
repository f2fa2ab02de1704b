import path from "node:path";
import type { JudgedTest, TestResult } from "@truegreen/core";
import { listenTo } from "../listen/listen-to.js";
import { testEnvironment } from "../listen/test-environment.js";
import { isWithin } from "../project/project.js";
import { proveEntry } from "../prove-entries.js";
import { readEvents, type Results } from "../run/read-events.js";
import { withGuardedScratch } from "./guardian.js";
import { copyProject, type Overlay } from "./project-copy.js";
import { quietCheckers } from "./quiet-checkers.js";
import type { Assignment } from "./workshop.js";

/** Runs some test files once, in a copy with nothing instrumented. */
export const plainRun = (
  assignment: Assignment,
  files: readonly string[],
  overlay: Overlay = {},
): Promise<Results> =>
  withGuardedScratch(async (directory, env) => {
    const { project, runners, jobs, deadline, signal } = assignment;
    const { root } = copyProject(project, directory, overlay);
    const logs = [];
    for (const job of jobs.filter(({ directory: folder }) => files.some((file) => isWithin(file, folder)))) {
      quietCheckers(path.join(root, job.directory));
      const heard = await listenTo({
        command: job.command,
        cwd: path.join(root, job.directory),
        env: { ...testEnvironment(project), ...env },
        timeoutMs: Math.max(1, deadline - performance.now()),
        signal,
        listeners: [proveEntry("no-install"), ...runners.map(({ listener }) => listener)],
        session: { files: files.map((file) => path.join(root, file)), settings: { directory } },
      });
      logs.push(...heard.logs);
    }
    return readEvents(root, logs, (text) => text);
  });

export const resultsOf = ({ tests }: Results, { file, name, suites }: JudgedTest): TestResult[] =>
  tests.filter(
    (test) => test.file === file && test.name === name && test.suites.join("\0") === suites.join("\0"),
  );
