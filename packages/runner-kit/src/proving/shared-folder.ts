import { createHash } from "node:crypto";
import path from "node:path";
import type { Session } from "@truegreen/core/run";
import {
  foldJournal,
  NOTICED_BYTES,
  noticedOffset,
  SHARED,
  type Change,
  type FileEvidence,
  type Instructions,
  type JournalEntry,
  type Noticed,
  type Situation,
  type Trial,
} from "@truegreen/core/trials";
import {
  closeSync,
  existsSync,
  now,
  openSync,
  parse,
  readFileSync,
  readSync,
  stringify,
  writeFileSync,
  writeSync,
} from "./originals.js";

/** Tells a runner's workers where the shared folder is. */
export const PROOF_VARIABLE = "TRUEGREEN_PROOF";

/** The shared folder, and one in which a runner may keep its cache from proof to proof. */
export const proofSettings = (session: Session) =>
  session.settings as { directory: string; cacheDirectory: string };

const folders = new Map<string, SharedFolder>();
const [NOTICED, HUNG] = [1, 2];
/** To hear this late of what another process has noticed costs a trial or two. */
const FRESH_MS = 20;

/** The files through which test processes hear from the engine, and from each other. */
export class SharedFolder implements Noticed {
  readonly instructions: Instructions;
  readonly #noticed: number;
  readonly #marks: Uint8Array;
  #readAt = -Infinity;

  static at(directory: string): SharedFolder {
    const folder = folders.get(directory) ?? new SharedFolder(directory);
    folders.set(directory, folder);
    return folder;
  }

  private constructor(readonly directory: string) {
    this.instructions = parse(
      readFileSync(path.join(directory, SHARED.instructions), "utf8"),
    ) as Instructions;
    this.#noticed = openSync(path.join(directory, SHARED.noticed), "r+");
    this.#marks = new Uint8Array(this.instructions.probes.length * NOTICED_BYTES);
  }

  has(change: Change): boolean {
    return Boolean(this.#recentMarks()[noticedOffset(change)]);
  }

  hasHung(change: Change): boolean {
    return this.#recentMarks()[noticedOffset(change)] === HUNG;
  }

  hasAnyGutOf(probe: number): boolean {
    return this.#recentMarks()
      .subarray(probe * NOTICED_BYTES, (probe + 1) * NOTICED_BYTES)
      .some(Boolean);
  }

  #recentMarks(): Uint8Array {
    if (now() - this.#readAt < FRESH_MS) return this.#marks;
    readSync(this.#noticed, this.#marks, 0, this.#marks.length, 0);
    this.#readAt = now();
    return this.#marks;
  }

  notice({ change, outcome }: Pick<Trial, "change" | "outcome">): void {
    const offset = noticedOffset(change);
    const mark = outcome === "timeout" ? HUNG : NOTICED;
    if (this.#marks[offset] === mark) return;
    this.#marks[offset] = mark;
    writeSync(this.#noticed, this.#marks, offset, 1, offset);
  }
}

/** The record of one test file in one of the runner's projects. Each entry is on disk before the next step begins. */
export class Journal {
  readonly name: string;
  readonly evidence: FileEvidence;
  readonly #path: string;
  readonly #descriptor: number;
  /** How many entries this process has added. */
  written = 0;

  constructor({ directory, instructions }: SharedFolder, testFile: string, project: string) {
    const file = path.relative(instructions.root, testFile).split(path.sep).join("/");
    this.name = createHash("sha256").update(`${project}\0${file}`).digest("hex").slice(0, 16);
    this.#path = path.join(directory, SHARED.journals, this.name);
    const lines = existsSync(this.#path) ? readFileSync(this.#path, "utf8").split("\n").slice(0, -1) : [];
    this.evidence = foldJournal(lines.map((line) => parse(line) as JournalEntry));
    this.#descriptor = openSync(this.#path, "a");
    if (lines.length === 0) this.write({ type: "file", file });
    if (this.evidence.open) this.write({ type: "died", isOverdue: false });
  }

  write(entry: JournalEntry): void {
    writeFileSync(this.#descriptor, `${stringify(entry)}\n`);
    this.evidence.add(entry);
    this.written++;
  }

  close(): void {
    closeSync(this.#descriptor);
  }
}

export const situationOf = ({ name, evidence }: Journal, folder: SharedFolder): Situation => ({
  name,
  evidence,
  instructions: folder.instructions,
  noticed: folder,
});
