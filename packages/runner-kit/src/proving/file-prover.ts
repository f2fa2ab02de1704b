import { types } from "node:util";
import { nextRound, SWITCHBOARD, type RoundPlan } from "@truegreen/core/trials";
import { Differences } from "./differences.js";
import { watchTimeouts } from "./early-timeouts.js";
import { Round } from "./round.js";
import { Journal, SharedFolder } from "./shared-folder.js";
import { Switchboard } from "./switchboard.js";

/** Where a round's tests run. */
export interface Host {
  global: object;
  /** Its `process`, where that is not the worker's own. */
  process?: NodeJS.Process;
}

/** Warm rounds leak memory, so a process hands over after this many. */
const MOST_ROUNDS = 400;

let current: Journal | undefined;
/** One for the process: a module that outlives its round keeps the switchboard that it first found. */
let board: Switchboard | undefined;
const differences = new Differences(types.isProxy);

/** The work of one process on one test file: round after round, until nothing is left that it can do. */
export class FileProver {
  readonly #folder: SharedFolder;
  readonly #journal: Journal;
  #rounds = 0;
  /** Set it where another file's tests have run in this process, and may have left something behind. */
  isShared = false;

  constructor(directory: string, testFile: string, project = "") {
    this.#folder = SharedFolder.at(directory);
    this.#journal = new Journal(this.#folder, testFile, project);
  }

  /** How many rounds any process has begun on this file. */
  get roundsBegun(): number {
    return this.#journal.evidence.roundsBegun;
  }

  #plan(): RoundPlan | undefined {
    const { name, evidence } = this.#journal;
    return nextRound({ name, evidence, instructions: this.#folder.instructions, noticed: this.#folder });
  }

  /** Whether a further round is wanted, in this process or in a new one. */
  wantsRound(where: "warm" | "fresh"): boolean {
    const plan = this.#plan();
    return (
      plan !== undefined && (where === "fresh" || (!plan.needsFreshProcess && this.#rounds < MOST_ROUNDS))
    );
  }

  /** Call it before any of the project's code loads. With nothing left to do, the round runs no test. */
  beginRound(host: Host): Round {
    current = this.#journal;
    board ??= new Switchboard(this.#folder.instructions.probes.length, {
      isProxy: types.isProxy,
      onResult: (probe, kind) => current?.write({ type: "returned", probe, kind }),
      onCall: (probe, call) => current?.write({ type: "called", probe, call }),
      onEveryCall:
        this.#folder.instructions.depth === "mutants" ? differences.note.bind(differences) : undefined,
    });
    if (this.#rounds === 0) board.forgetResults();
    Object.defineProperty(host.global, SWITCHBOARD, { value: board, configurable: true });
    for (const global of [globalThis, host.global]) watchTimeouts(global);
    const plan = this.#plan();
    const isFresh = this.#rounds++ === 0 && !this.isShared;
    const processes = host.process ? [process, host.process] : [process];
    const isPossible = isFresh || !plan?.needsFreshProcess;
    return new Round(isPossible ? plan : undefined, {
      folder: this.#folder,
      journal: this.#journal,
      board,
      differences,
      processes,
      isFresh,
    });
  }

  close(): void {
    if (current === this.#journal) current = undefined;
    this.#journal.close();
  }
}
