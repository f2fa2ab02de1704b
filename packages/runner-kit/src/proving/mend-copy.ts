import path from "node:path";
import { threadId } from "node:worker_threads";
import type { Brief } from "@truegreen/core/proving";
import { copyFileSync, mkdirSync, renameSync, statSync } from "./originals.js";

/**
 * Broken code may overwrite or delete the very source that the next round loads. This mends instrumented source
 * now, and gives a function that mends it again, along with any other file that has gone missing since.
 */
export function mendCopy({ root, spares }: Brief): () => void {
  const sizeOf = (file: string) => statSync(path.join(root, file), { throwIfNoEntry: false })?.size;
  function mend(files: Brief["spares"]): void {
    for (const [file, spare, size] of files) {
      const found = sizeOf(file);
      if (found !== undefined && found === (size ?? found)) continue;
      // Another worker may be loading it, so it must appear whole.
      const target = path.join(root, file);
      const draft = `${target}.${process.pid}.${threadId}`;
      mkdirSync(path.dirname(target), { recursive: true });
      copyFileSync(spare, draft);
      renameSync(draft, target);
    }
  }
  const expected = spares.filter(([file, , size]) => size !== undefined || sizeOf(file) !== undefined);
  mend(expected.filter(([, , size]) => size !== undefined));
  return () => mend(expected);
}
