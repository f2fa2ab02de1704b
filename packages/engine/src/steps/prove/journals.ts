import { appendFileSync, mkdirSync, readdirSync } from "node:fs";
import path from "node:path";
import { FileEvidence, type JournalEntry } from "@truegreen/core/trials";
import { signalProcess } from "../../execution/signal-process.js";
import { followLines } from "../../project/follow-lines.js";

/** After other tests' repeats, even an unbroken run may never end. */
const LONGEST_SILENCE_MS = 120_000;

export interface FollowedJournal {
  name: string;
  evidence: FileEvidence;
  /** The lines that a later proof needs. */
  lines: string[];
  newLines: () => string[];
  grewAt: number;
}

/** Follows what the test processes write, one journal for each test file. */
export class Journals {
  readonly #byName = new Map<string, FollowedJournal>();

  constructor(private readonly directory: string) {
    mkdirSync(directory);
  }

  get all(): FollowedJournal[] {
    return [...this.#byName.values()];
  }

  append(name: string, lines: readonly string[]): void {
    appendFileSync(path.join(this.directory, name), lines.map((line) => `${line}\n`).join(""));
  }

  read(): void {
    for (const name of readdirSync(this.directory)) this.#follow(name);
  }

  #follow(name: string): void {
    const journal = this.#byName.get(name) ?? {
      name,
      evidence: new FileEvidence(),
      lines: [],
      newLines: followLines(path.join(this.directory, name)),
      grewAt: 0,
    };
    this.#byName.set(name, journal);
    for (const line of journal.newLines()) {
      journal.evidence.add(JSON.parse(line) as JournalEntry);
      journal.lines.push(line);
      journal.grewAt = performance.now();
    }
  }

  /** Kills each process that broken code has stalled in a way that its own timers cannot end. */
  killOverdue(): void {
    for (const { name, evidence, grewAt } of this.#byName.values()) {
      const { open } = evidence;
      const limitMs =
        open?.attempt?.limitMs ?? open?.limitMs ?? (open?.trials ? LONGEST_SILENCE_MS : Infinity);
      if (!open || performance.now() - grewAt < limitMs || !signalProcess(open.process, 0)) continue;
      this.record(name, { type: "died", isOverdue: true });
      signalProcess(open.process, "SIGKILL");
    }
  }

  /** For when every process has ended. */
  closeOpenRounds(isOutOfTime: boolean): void {
    const end: JournalEntry = isOutOfTime ? { type: "stopped" } : { type: "died", isOverdue: false };
    for (const { name, evidence } of this.all) if (evidence.open) this.record(name, end);
  }

  record(name: string, entry: JournalEntry): void {
    this.append(name, [JSON.stringify(entry)]);
    this.#follow(name);
  }
}
