import { readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import {
  claimProcess,
  exitWithNothingToRun,
  planFiles,
  withdraw,
  type EventLog,
  type Session,
} from "@truegreen/runner-kit/internal";
import { Reporter, type StateChange } from "./reporter.js";

interface Plan {
  /** The very list that AVA goes on to run. */
  files: string[];
  failFastEnabled: boolean;
  status: { emitStateChange(event: StateChange): void };
}

interface Api {
  /** AVA 8 wraps what it emits. */
  on(name: "run", listener: (event: Plan | { data: Plan }) => void): void;
  run: (this: Api, ...args: unknown[]) => Promise<unknown>;
}

const PROGRAM = /[\\/](\.bin[\\/]ava|ava[\\/](entrypoints[\\/])?cli\.m?js)$/;
const RUNS_NO_TESTS = ["reset-cache", "--help", "--version"];

/** AVA takes no reporter but its own two, and its TAP names no files. So ours listens where those two do. */
export function listenToAva(session: Session): void {
  const [, program = "", first = ""] = process.argv;
  if (!PROGRAM.test(program) || RUNS_NO_TESTS.includes(first)) return;
  const root = realpathSync(program).replace(/([\\/]entrypoints)?[\\/]cli\.m?js$/, "");
  const { version } = JSON.parse(readFileSync(path.join(root, "package.json"), "utf8")) as {
    version: string;
  };
  const api = pathToFileURL(path.join(root, "lib/api.js")).href;
  process.argv = process.argv.filter((arg) => arg !== "--watch" && arg !== "-w");

  // Not at once: Node sets up the project's own loaders after its preloads. AVA imports this much later.
  setImmediate(() => {
    void import(api).then(({ default: { prototype } }: { default: { prototype: Api } }) => {
      const { run } = prototype;
      prototype.run = async function (...args) {
        withdraw(session);
        const log = claimProcess(session, { name: "ava", version, evidence: "report" });
        let reporter: Reporter | undefined;
        if (log)
          this.on("run", (event) => (reporter = join("data" in event ? event.data : event, session, log)));
        const status = await run.apply(this, args);
        reporter?.end();
        return status;
      };
    });
  });
}

function join({ files, status, failFastEnabled }: Plan, session: Session, log: EventLog): Reporter {
  const selected = planFiles(session, log, files);
  if (selected.length === 0 && files.length > 0) exitWithNothingToRun(log);
  files.splice(0, Infinity, ...selected);

  const reporter = new Reporter(log, failFastEnabled);
  // Listeners hear an event only some ticks later, when the process may have ended.
  const emit = status.emitStateChange.bind(status);
  status.emitStateChange = (event) => {
    reporter.hear(event);
    emit(event);
  };
  return reporter;
}
