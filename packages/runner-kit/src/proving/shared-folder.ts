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

/** The files through which test processes hear from the engine, and from each other. */
export class SharedFolder implements Noticed {
  readonly instructions: Instructions;
  readonly #noticed: number;
  readonly #buffer = new Uint8Array(NOTICED_BYTES);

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
  }

  has(change: Change): boolean {
    return this.#marks(noticedOffset(change), 1).some(Boolean);
  }

  hasHung(change: Change): boolean {
    return this.#marks(noticedOffset(change), 1).includes(HUNG);
  }

  hasAnyGutOf(probe: number): boolean {
    return this.#marks(probe * NOTICED_BYTES, NOTICED_BYTES).some(Boolean);
  }

  #marks(offset: number, length: number): Uint8Array {
    readSync(this.#noticed, this.#buffer.fill(0), 0, length, offset);
    return this.#buffer;
  }

  notice({ change, outcome }: Pick<Trial, "change" | "outcome">): void {
    const mark = Uint8Array.of(outcome === "timeout" ? HUNG : NOTICED);
    writeSync(this.#noticed, mark, 0, 1, noticedOffset(change));
  }
}

/** The record of one test file in one of the runner's projects. Each entry is on disk before the next step begins. */
export class Journal {
  readonly name: string;
  readonly evidence: FileEvidence;
  readonly situation: Situation;
  readonly #path: string;
  readonly #descriptor: number;

  constructor(folder: SharedFolder, testFile: string, project: string) {
    const { directory, instructions } = folder;
    const file = path.relative(instructions.root, testFile).split(path.sep).join("/");
    this.name = createHash("sha256").update(`${project}\0${file}`).digest("hex").slice(0, 16);
    this.#path = path.join(directory, SHARED.journals, this.name);
    const lines = existsSync(this.#path) ? readFileSync(this.#path, "utf8").split("\n").slice(0, -1) : [];
    this.evidence = foldJournal(lines.map((line) => parse(line) as JournalEntry));
    this.situation = { name: this.name, evidence: this.evidence, instructions, noticed: folder };
    this.#descriptor = openSync(this.#path, "a");
    if (lines.length === 0) this.write({ type: "file", file });
    if (this.evidence.open) this.write({ type: "died", isOverdue: false });
  }

  write(entry: JournalEntry): void {
    writeFileSync(this.#descriptor, `${stringify(entry)}\n`);
    this.evidence.add(entry);
  }

  close(): void {
    closeSync(this.#descriptor);
  }
}
