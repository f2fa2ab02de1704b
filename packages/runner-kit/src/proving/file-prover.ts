import { types } from "node:util";
import { nextRound, SWITCHBOARD, type RoundPlan } from "@truegreen/core/trials";
import { Differences } from "./differences.js";
import { watchTimeouts } from "./early-timeouts.js";
import { watchHeap } from "./heap-growth.js";
import { watchIntervals } from "./open-handles.js";
import { recyclePorts } from "./recycled-ports.js";
import { Round as RoundClass } from "./round.js";
import { Journal, SharedFolder, situationOf } from "./shared-folder.js";
import { Switchboard } from "./switchboard.js";

/** Only a `FileProver` makes one, so its constructor is not offered. */
export type Round = RoundClass;

/** Where a round's tests run. */
export interface Host {
  global: object;
  /** Its `process`, where that is not the worker's own. */
  process?: NodeJS.Process;
}

let current: Journal | undefined;
/** One for the process: a module that outlives its round keeps the switchboard that it first found. */
let board: Switchboard | undefined;
let lastRound: Round | undefined;
let hadFailure = false;
/** Whether a test has failed in this process. */
const hasFailure = () => hadFailure || lastRound?.hasFailure === true;
const differences = new Differences(types.isProxy);

/** The work of one process on one test file: round after round, until nothing is left that it can do. */
export class FileProver {
  readonly #folder: SharedFolder;
  readonly #journal: Journal;
  readonly #hasLeaked = watchHeap();
  #rounds = 0;
  #next: { plan: RoundPlan | undefined; written: number } | undefined;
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

  /** Planning reads all the evidence, so the plan that was asked about is the one that is run. */
  #nextPlan(): RoundPlan | undefined {
    const { written } = this.#journal;
    if (this.#next?.written !== written)
      this.#next = { plan: nextRound(situationOf(this.#journal, this.#folder)), written };
    return this.#next.plan;
  }

  #canRun({ needsFreshProcess, needsCleanProcess }: RoundPlan): boolean {
    if (needsFreshProcess) return this.#rounds === 0 && !this.isShared;
    if (needsCleanProcess) return this.#rounds === 0 && !(this.isShared && hasFailure());
    return this.#rounds === 0 || !this.#hasLeaked();
  }

  /** Whether a further round is wanted, in this process or in a new one. */
  wantsRound(where: "warm" | "fresh"): boolean {
    const plan = this.#nextPlan();
    return plan !== undefined && (where === "fresh" || this.#canRun(plan));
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
    for (const global of [globalThis, host.global]) {
      watchTimeouts(global);
      watchIntervals(global);
    }
    recyclePorts();
    const plan = this.#nextPlan();
    const isPossible = plan !== undefined && this.#canRun(plan);
    const isFresh = this.#rounds++ === 0 && !this.isShared;
    const processes = host.process ? [process, host.process] : [process];
    hadFailure = hasFailure();
    lastRound = new RoundClass(isPossible ? plan : undefined, {
      folder: this.#folder,
      journal: this.#journal,
      board,
      differences,
      processes,
      isFresh,
      hasLeaked: this.#hasLeaked,
    });
    return lastRound;
  }

  close(): void {
    if (current === this.#journal) current = undefined;
    this.#journal.close();
  }
}
