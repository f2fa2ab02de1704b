import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { runnerEventSchema, type RunnerEvent, type Session } from "@truegreen/core/internal";
import { preloadPath } from "../preload-path.js";
import { runProcess, type ProcessOutcome, type ProcessRequest } from "../process/run-process.js";
import { withScratch } from "../project/scratch.js";
import { injected, requireFlag } from "./injected.js";

export interface ListenRequest extends ProcessRequest {
  /** The absolute paths of modules that export `listen(session)`. */
  listeners: readonly string[];
  session?: Omit<Session, "logDirectory" | "injection">;
}

export interface Heard extends ProcessOutcome {
  /** The events of each runner process, in the order in which the processes started. */
  logs: RunnerEvent[][];
  /** True where a log held a line that is no event. */
  isDamaged: boolean;
}

/**
 * Runs a command unchanged, with listeners in each of its Node processes. NODE_OPTIONS takes them through
 * nested scripts and pipes; a `node` on PATH puts them back where a script sets NODE_OPTIONS itself.
 */
export const listenTo = (request: ListenRequest): Promise<Heard> =>
  withScratch(async (directory) => {
    const injection = {
      preload: path.join(directory, "preload.cjs"),
      shimDirectory: path.join(directory, "bin"),
    };
    const session: Session = { ...request.session, logDirectory: path.join(directory, "logs"), injection };
    mkdirSync(session.logDirectory);
    mkdirSync(injection.shimDirectory);
    // The session travels in the file, because task runners such as Turborepo drop unknown variables.
    const data = JSON.stringify(JSON.stringify([session, request.listeners]));
    writeFileSync(
      injection.preload,
      `require(${JSON.stringify(preloadPath())}).preload(...JSON.parse(${data}));\n`,
    );
    writeFileSync(path.join(injection.shimDirectory, "node"), shim(injection), { mode: 0o755 });

    const outcome = await runProcess({ ...request, env: injected(request.env, injection) });
    return { ...outcome, ...readLogs(session.logDirectory) };
  });

const quoted = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;

const shim = ({ preload, shimDirectory }: Session["injection"]) => `#!/bin/sh
flag=${quoted(requireFlag(preload))}
case "$NODE_OPTIONS" in *"$flag"*) ;; *) export NODE_OPTIONS="$NODE_OPTIONS $flag" ;; esac
set -f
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
