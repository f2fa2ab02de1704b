import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { ProcessOutcome, ProcessRequest } from "@truegreen/core/contract";
import { runnerEventSchema, type RunnerEvent, type Session, type WatchedGroup } from "@truegreen/core/run";
import type { RefusedAct } from "@truegreen/core/sandbox";
import { builtFile } from "../built-file.js";
import { followLines } from "../project/follow-lines.js";
import type { Launch, Project } from "../project/project.js";
import { withScratch } from "../project/scratch.js";
import { expectReports } from "../reports/expect-reports.js";
import { injected, requireFlag } from "./injected.js";
import { runProcess } from "./run-process.js";
import { testEnvironment } from "./test-environment.js";
import { placeWatch, readGroups } from "./watched.js";

export interface ListenRequest extends Omit<ProcessRequest, "cwd" | "env"> {
  /** The project path of the folder to run in. */
  directory: string;
  /** The absolute paths of modules that export `listen(session)`. */
  listeners: readonly string[];
  /** The project paths of the TAP or JUnit reports that the command must write. */
  reports?: readonly string[];
  session?: Omit<Session, "logDirectory" | "injection">;
  /** The absolute path of a folder. What the command's Node processes do with the files in it is recorded. */
  watched?: string;
}

export interface Heard extends ProcessOutcome {
  /** The events of each runner process, in the order in which the processes started. */
  logs: RunnerEvent[][];
  /** True where a log held a line that is no event. */
  isDamaged: boolean;
  /** What a sandbox refused, apart from the acts that a test process has heard of itself. */
  refused: RefusedAct[];
  groups: WatchedGroup[];
}

/**
 * Runs a command unchanged, with listeners in each of its Node processes. NODE_OPTIONS takes them through
 * nested scripts and pipes; a `node` on PATH puts them back where a script sets NODE_OPTIONS itself.
 */
export const listenTo = (project: Project, request: ListenRequest): Promise<Heard> =>
  withScratch(async (directory) => {
    const unconfined: Launch = {
      command: request.command,
      cwd: path.join(project.root, request.directory),
      env: testEnvironment(project),
      directory,
      refusedActsLog: path.join(directory, "refused"),
      preloads: [],
    };
    const { command, cwd, env, preloads, refusedActsLog } = project.confine?.(unconfined) ?? unconfined;
    const injection = {
      preload: path.join(directory, "preload.cjs"),
      shimDirectory: path.join(directory, "bin"),
    };
    const session: Session = { ...request.session, logDirectory: path.join(directory, "logs"), injection };
    mkdirSync(session.logDirectory);
    mkdirSync(injection.shimDirectory);
    // The session travels in the file, because task runners such as Turborepo drop unknown variables.
    const data = JSON.stringify(JSON.stringify([session, request.listeners]));
    const [watch, preload] = [
      placeWatch(project, session.logDirectory, request.watched),
      builtFile("truegreen-preload.cjs"),
    ].map((module) => `require(${JSON.stringify(module)})`);
    writeFileSync(injection.preload, `${watch};\n${preload}.preload(...JSON.parse(${data}));\n`);
    writeFileSync(path.join(injection.shimDirectory, "node"), shim(injection, preloads), { mode: 0o755 });

    const learnVariables = project.secrets.learnFrom(session.logDirectory);
    const onOutput: ProcessRequest["onOutput"] = (chunk, stream) => {
      learnVariables();
      request.onOutput?.(chunk, stream);
    };
    const readReports = expectReports(project.root, request.directory, request.reports ?? []);
    const outcome = await runProcess({ ...request, command, cwd, env: injected(env, injection), onOutput });
    learnVariables();
    const refused = followLines(refusedActsLog)().map((line) => JSON.parse(line) as RefusedAct);
    const { logs, isDamaged } = readLogs(session.logDirectory);
    const groups = readGroups(project, session.logDirectory);
    return { ...outcome, logs: [...logs, ...(await readReports())], isDamaged, refused, groups };
  });

const quoted = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;

const restoring = (preload: string, options: string) =>
  `flag=${quoted(requireFlag(preload))}\ncase "$NODE_OPTIONS" in *"$flag"*) ;; *) export NODE_OPTIONS="${options}" ;; esac\n`;

const shim = ({ preload, shimDirectory }: Session["injection"], first: readonly string[]) => `#!/bin/sh
${first.map((one) => restoring(one, "$flag $NODE_OPTIONS")).join("")}${restoring(preload, "$NODE_OPTIONS $flag")}set -f
IFS=:
for folder in $PATH; do
  if [ "$folder" != ${quoted(shimDirectory)} ] && [ -f "$folder/node" ] && [ -x "$folder/node" ]; then
    exec "$folder/node" "$@"
  fi
done
exec ${quoted(process.execPath)} "$@"
`;

function readLogs(directory: string): Pick<Heard, "logs" | "isDamaged"> {
  const logs = readdirSync(directory)
    .filter((name) => name.endsWith(".jsonl"))
    .sort()
    .map((name) =>
      readFileSync(path.join(directory, name), "utf8").split("\n").filter(Boolean).map(parseEvent),
    );
  return {
    logs: logs.map((events) => events.filter((event) => event !== undefined)),
    isDamaged: logs.some((events) => events.includes(undefined)),
  };
}

function parseEvent(line: string): RunnerEvent | undefined {
  try {
    return runnerEventSchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}
