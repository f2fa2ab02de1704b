import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { Operation } from "@truegreen/core/contract";
import {
  readEvents,
  type Command,
  type EventReader,
  type Execution,
  type TestRunner,
  type WatchedGroup,
} from "@truegreen/core/run";
import { describeRefusedAct } from "@truegreen/core/sandbox";
import { quote } from "shell-quote";
import { toProjectPath, type Project } from "../project/project.js";
import { listenTo, type ListenRequest } from "./listen-to.js";
import { createTranscript } from "./transcript.js";

export const eventReader = ({ root, secrets }: Project): EventReader => ({
  root,
  toProjectPath: (file) => toProjectPath(root, file),
  mask: secrets.mask,
  clean: (text) => secrets.mask(stripVTControlCharacters(text)),
});

export type Executor = ReturnType<typeof createExecutor>;

/** Runs a run's commands in turn, against one deadline and into one transcript. */
export function createExecutor(
  project: Project,
  runners: readonly TestRunner[],
  { timeout, watched, signal, onEvent }: Operation & Pick<ListenRequest, "watched"> & { timeout: number },
) {
  const deadline = performance.now() + timeout * 1000;
  const redact = project.secrets.mask;
  const transcript = createTranscript((text) => onEvent?.({ type: "output", text: redact(text) }));
  const shown = (word: string) =>
    path.isAbsolute(word) && word.includes("node_modules") ? path.relative(project.root, word) : word;
  const allGroups: WatchedGroup[][] = [];

  return {
    redact,
    timeout,
    secondsLeft: () => (deadline - performance.now()) / 1000,
    /** What the test commands have done with the files in the watched folder. */
    groups: () => allGroups.flat(),
    output: () => transcript.close(redact),

    async execute(
      role: Command["role"],
      job: { directory: string; command: readonly string[]; label?: string },
      session?: ListenRequest["session"],
    ): Promise<Execution> {
      const line = redact(job.label ?? quote(job.command.map(shown)).replace(/\\([=:@,])/g, "$1"));
      onEvent?.({ type: "progress", step: "run", message: `Running ${line}` });
      const { logs, exit, durationMs, refused, groups, ...heard } = await listenTo(project, {
        ...job,
        timeoutMs: Math.max(1, deadline - performance.now()),
        signal,
        onOutput: transcript.write,
        listeners: role === "precheck" ? [] : runners.map(({ listener }) => listener),
        session,
        watched: role === "precheck" ? undefined : watched,
      });
      allGroups.push(groups);
      const command = { role, command: line, directory: job.directory, exit, durationMs };
      transcript.flush();
      const results = readEvents(logs, eventReader(project));
      // What passed or failed after a refused act says nothing of the code or the tests.
      const blockers = refused
        .slice(0, 1)
        .map((act) => ({ code: "refused" as const, ...describeRefusedAct(act) }));
      return { ...heard, ...results, blockers: [...results.blockers, ...blockers], command };
    },
  };
}
