import { appendFileSync, closeSync, mkdirSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import path from "node:path";
import { Evidence, type Entry } from "@truegreen/core/proving";

/** After other tests' repeats, even an unbroken run may never end. */
const LONGEST_SILENCE_MS = 120_000;

export interface Journal {
  name: string;
  evidence: Evidence;
  /** The lines that a later proof needs. */
  lines: string[];
  bytesRead: number;
  grewAt: number;
}

/** Follows what the test processes write, one journal for each test file. */
export class Journals {
  readonly #byName = new Map<string, Journal>();

  constructor(private readonly directory: string) {
    mkdirSync(directory);
  }

  get all(): Journal[] {
    return [...this.#byName.values()];
  }

  append(name: string, lines: readonly string[]): void {
    appendFileSync(path.join(this.directory, name), lines.map((line) => `${line}\n`).join(""));
  }

  read(): void {
    for (const name of readdirSync(this.directory)) {
      const journal = this.#byName.get(name) ?? {
        name,
        evidence: new Evidence(),
        lines: [],
        bytesRead: 0,
        grewAt: 0,
      };
      this.#byName.set(name, journal);
      for (const line of this.#newLines(journal)) {
        const entry = JSON.parse(line) as Entry;
        journal.evidence.add(entry);
        journal.lines.push(line);
        journal.grewAt = performance.now();
      }
    }
  }

  #newLines(journal: Journal): string[] {
    const file = path.join(this.directory, journal.name);
    const buffer = Buffer.allocUnsafe(statSync(file).size - journal.bytesRead);
    if (buffer.length === 0) return [];
    const descriptor = openSync(file, "r");
    const size = readSync(descriptor, buffer, 0, buffer.length, journal.bytesRead);
    closeSync(descriptor);
    const whole = buffer.subarray(0, size).lastIndexOf("\n") + 1;
    journal.bytesRead += whole;
    return buffer.toString("utf8", 0, whole).split("\n").slice(0, -1);
  }

  /** Kills each process that broken code has stalled in a way that its own timers cannot end. */
  killOverdue(): void {
    for (const { name, evidence, grewAt } of this.#byName.values()) {
      const { open } = evidence;
      const limitMs =
        open?.attempt?.limitMs ?? open?.limitMs ?? (open?.trials ? LONGEST_SILENCE_MS : Infinity);
      if (!open || performance.now() - grewAt < limitMs || !signal(open.pid, 0)) continue;
      this.#recordDeath(name, true);
      signal(open.pid, "SIGKILL");
    }
  }

  /** For when every process has ended. */
  closeOpenRounds(): void {
    for (const { name, evidence } of this.#byName.values()) if (evidence.open) this.#recordDeath(name, false);
  }

  #recordDeath(name: string, isOverdue: boolean): void {
    this.append(name, [JSON.stringify({ type: "died", isOverdue } satisfies Entry)]);
    this.read();
  }
}

function signal(pid: number, name: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, name);
  } catch {
    return false;
  }
}
