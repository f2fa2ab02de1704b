import path from "node:path";
import { SHARED, type Change, type ResultKind, type Switchboard } from "@truegreen/core/proving";
import { existsSync, readFileSync, rmSync } from "./originals.js";

/** The link to instrumented code in the processes and threads that a test starts. */
export class Subprocesses {
  readonly #report: string;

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

  /** Counts what they have done since the last call as done here. */
  collect(board: Switchboard, onResult: (probe: number, kind: ResultKind) => void): void {
    if (!existsSync(this.#report)) return;
    const lines = readFileSync(this.#report, "utf8").split("\n").slice(0, -1);
    rmSync(this.#report);
    for (const [probe, kind] of lines.map((line) => line.split(" "))) {
      if (kind) onResult(Number(probe), kind as ResultKind);
      else board.pass(Number(probe));
    }
  }
}
