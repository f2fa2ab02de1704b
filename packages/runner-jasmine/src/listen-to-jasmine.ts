import { createRequire } from "node:module";
import path from "node:path";
import {
  claimProcess,
  describeError,
  exitWithNothingToRun,
  onModuleLoad,
  planFiles,
  withdraw,
  type EventLog,
  type Session,
} from "@truegreen/runner-kit/internal";
import { createReporter, type Place } from "./reporter.js";

interface Node {
  id: string;
  description: string;
  /** Only a suite has them. */
  children?: Node[];
}

/** Jasmine's runner in one process, or its runner of workers, which has no `env`. */
interface Jasmine {
  specFiles: string[];
  env?: { topSuite(): Node; addReporter(reporter: object): void; configure(settings: object): void };
  addReporter(reporter: object): void;
  execute: (this: Jasmine, ...args: unknown[]) => unknown;
  loadSpecs?: () => Promise<void>;
  runSpecFiles_?: () => Promise<void>;
  _loadFiles?: unknown;
}

/** Joins Jasmine in its class, so that a program which drives Jasmine itself is heard too. */
export function listenToJasmine(session: Session): void {
  onModuleLoad(/[\\/]jasmine[\\/]lib[\\/](jasmine|parallel_runner)\.js$/, ({ exports, filename }) => {
    const { prototype } = exports as { prototype: Jasmine };
    const { execute } = prototype;
    // An older Jasmine does not wait for its files to load.
    if (!prototype._loadFiles && !prototype.runSpecFiles_) return;
    prototype.execute = function (...args) {
      const { version } = createRequire(filename)("../package.json") as { version: string };
      withdraw(session);
      const log = claimProcess(session, { name: "jasmine", version, evidence: "report" });
      if (log) (this.env ? joinInProcess : joinWorkers)(this, session, log);
      return execute.apply(this, args);
    };
  });
}

/** Call it once Jasmine has found its files. */
function plan(jasmine: Jasmine, session: Session, log: EventLog): string[] {
  const found = jasmine.specFiles.map((file) => path.resolve(file));
  const files = planFiles(session, log, found);
  if (files.length === 0 && found.length > 0) exitWithNothingToRun(log);
  return (jasmine.specFiles = files);
}

function joinInProcess(jasmine: Jasmine, session: Session, log: EventLog): void {
  const { env } = jasmine;
  const load = jasmine.loadSpecs?.bind(jasmine);
  jasmine.loadSpecs = async () => {
    const files = plan(jasmine, session, log);
    const places = new Map<string, Place>();
    const note = ({ id, description, children }: Node, place: Place): void => {
      if (places.has(id)) return;
      places.set(id, place);
      for (const child of children ?? []) note(child, { ...place, suites: [...place.suites, description] });
    };
    // One by one, because neither a result nor an error says which file it came from.
    for (const file of files) {
      jasmine.specFiles = [file];
      await load?.().catch((error: unknown) => {
        log({ type: "failure", of: "file", file, error: describeError(error) });
        throw error;
      });
      for (const node of env?.topSuite().children ?? []) note(node, { file, suites: [] });
    }
    jasmine.specFiles = files;
    if (session.seed !== undefined) env?.configure({ random: true, seed: session.seed });
    // Only now, because a helper may clear the reporters.
    env?.addReporter(createReporter(log, files, places));
  };
}

function joinWorkers(jasmine: Jasmine, session: Session, log: EventLog): void {
  const run = jasmine.runSpecFiles_?.bind(jasmine);
  jasmine.runSpecFiles_ = async () => {
    jasmine.addReporter(createReporter(log, plan(jasmine, session, log), new Map()));
    await run?.();
  };
}
