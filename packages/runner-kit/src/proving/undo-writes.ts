// With a folder's name emptied, a test writes its fixtures over the project's own files, such as its manifest.
// Every later test of every file would fail on those.
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import path from "node:path";
import { WRITE_CHANNEL } from "@truegreen/core/sandbox";
import { readFileSync, statSync, writeFileSync } from "./originals.js";

const LARGEST_BYTES = 10 * 2 ** 20;

/** Keeps what the files of the copy held before this thread wrote to them under broken code. */
export class UndoWrites {
  readonly #before = new Map<string, Buffer>();
  readonly #onWrite = (file: unknown) => this.#keep(path.resolve(file as string));

  constructor(
    private readonly root: string,
    private readonly isBroken: () => boolean,
  ) {
    subscribe(WRITE_CHANNEL, this.#onWrite);
  }

  #keep(file: string): void {
    if (!this.isBroken() || this.#before.has(file) || !file.startsWith(this.root + path.sep)) return;
    try {
      if (statSync(file).size <= LARGEST_BYTES) this.#before.set(file, readFileSync(file));
    } catch {
      // A new file or a folder has nothing to lose.
    }
  }

  /** Call it once the code is whole again. */
  undo(): void {
    for (const [file, bytes] of this.#before) {
      // A test may have removed it since, with its folder.
      const isThere = statSync(file, { throwIfNoEntry: false })?.isFile();
      if (isThere && !readFileSync(file).equals(bytes)) writeFileSync(file, bytes);
    }
    this.#before.clear();
  }

  close(): void {
    unsubscribe(WRITE_CHANNEL, this.#onWrite);
    this.undo();
  }
}
