import childProcess from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { syncBuiltinESMExports } from "node:module";
import path from "node:path";
import { SHARED, type Change, type ResultKind } from "@truegreen/core/trials";
import { takeLines } from "./take-lines.js";

/** What the processes and threads that a test started have done. */
export interface Report {
  hasStarted: boolean;
  reach: number[];
  results: [probe: number, kind: ResultKind][];
}

let starts: number | undefined;

/** How many processes have been started since the first call. */
export function countStarts(): number {
  if (starts !== undefined) return starts;
  const count = () => (starts = (starts ?? 0) + 1);
  subscribe("child_process", count);
  // Node announces only the asynchronous ones.
  for (const name of ["spawnSync", "execSync", "execFileSync"] as const) {
    const apply = (start: () => unknown, self: unknown, args: []) => count() && start.apply(self, args);
    Reflect.set(childProcess, name, new Proxy(childProcess[name] as () => unknown, { apply }));
  }
  syncBuiltinESMExports();
  return (starts = 0);
}

/** The link to instrumented code in the processes and threads that a test starts. */
export class Subprocesses {
  readonly #report: string;
  #starts = countStarts();

  constructor(
    directory: string,
    journal: string,
    private readonly processes: readonly Pick<NodeJS.Process, "env">[],
  ) {
    this.#report = path.join(directory, `${journal}.subprocesses`);
  }

  tell(changes: readonly Change[]): void {
    for (const { env } of this.processes) env[SHARED.variable] = `${changes.join()} ${this.#report}`;
  }

  /** What they have done since the last call. */
  collect(): Report {
    const report: Report = { hasStarted: countStarts() > this.#starts, reach: [], results: [] };
    this.#starts = countStarts();
    for (const [probe, kind] of takeLines(this.#report).map((line) => line.split(" "))) {
      if (kind) report.results.push([Number(probe), kind as ResultKind]);
      else report.reach.push(Number(probe));
    }
    return report;
  }
}
