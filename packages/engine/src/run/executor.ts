import path from "node:path";
import type { Command, Operation, TestRunner } from "@truegreen/core/internal";
import { quote } from "shell-quote";
import { listenTo, type Heard, type ListenRequest } from "../listen/listen-to.js";
import { testEnvironment } from "../listen/test-environment.js";
import type { Project } from "../project/project.js";
import { valueRedactor } from "../project/redact.js";
import { redactorOf, secretVariables } from "../project/secrets.js";
import { readEvents, type Results } from "./read-events.js";
import { createTranscript } from "./transcript.js";

/** One command that ran, with all that was heard from it. */
export interface Execution extends Results, Pick<Heard, "timedOut" | "startError" | "isDamaged"> {
  command: Command;
}

export type Executor = ReturnType<typeof createExecutor>;

/** Runs a run's commands in turn, against one deadline and into one transcript. */
export function createExecutor(
  project: Project,
  runners: readonly TestRunner[],
  { timeout, signal, onEvent }: Operation & { timeout: number },
) {
  const deadline = performance.now() + timeout * 1000;
  const withoutKeys = valueRedactor(secretVariables(project));
  const transcript = createTranscript((text) => onEvent?.({ type: "output", text: withoutKeys(text) }));
  const redact = redactorOf(project);
  const shown = (word: string) =>
    path.isAbsolute(word) && word.includes("node_modules") ? path.relative(project.root, word) : word;

  return {
    redact,
    timeout,
    secondsLeft: () => (deadline - performance.now()) / 1000,
    output: () => transcript.close(redact),

    async execute(
      role: Command["role"],
      job: { directory: string; command: readonly string[]; label?: string },
      session?: ListenRequest["session"],
    ): Promise<Execution> {
      const line = redact(job.label ?? quote(job.command.map(shown)).replace(/\\([=:@,])/g, "$1"));
      onEvent?.({ type: "progress", step: "run", message: `Running ${line}` });
      const { logs, exit, durationMs, ...heard } = await listenTo({
        command: job.command,
        cwd: path.join(project.root, job.directory),
        env: testEnvironment(project),
        timeoutMs: Math.max(1, deadline - performance.now()),
        signal,
        onOutput: transcript.write,
        listeners: role === "precheck" ? [] : runners.map(({ listener }) => listener),
        session,
      });
      const command = { role, command: line, directory: job.directory, exit, durationMs };
      return { ...heard, ...readEvents(project.root, logs, redact), command };
    },
  };
}
