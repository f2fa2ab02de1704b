import path from "node:path";
import { threadId } from "node:worker_threads";
import type { Instructions } from "@truegreen/core/trials";
import { copyFileSync, mkdirSync, renameSync, statSync } from "./originals.js";

/**
 * Broken code may overwrite or delete the very source that the next round loads. This restores instrumented source
 * now, and gives a function that restores it again, along with any other file that has gone missing since.
 */
export function restoreCopy({ root, backups }: Instructions): () => void {
  const sizeOf = (file: string) => statSync(path.join(root, file), { throwIfNoEntry: false })?.size;
  function restore(files: Instructions["backups"]): void {
    for (const [file, backup, size] of files) {
      const found = sizeOf(file);
      if (found !== undefined && found === (size ?? found)) continue;
      // Another worker may be loading it, so it must appear whole.
      const target = path.join(root, file);
      const draft = `${target}.${process.pid}.${threadId}`;
      mkdirSync(path.dirname(target), { recursive: true });
      copyFileSync(backup, draft);
      renameSync(draft, target);
    }
  }
  const expected = backups.filter(([file, , size]) => size !== undefined || sizeOf(file) !== undefined);
  restore(expected.filter(([, , size]) => size !== undefined));
  return () => restore(expected);
}
