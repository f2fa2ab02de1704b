import { mkdtempSync, realpathSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { onExit } from "signal-exit";
import { discardFolder } from "./remove-folder.js";

/** Lends a temporary folder, and removes it however the work or this process ends. */
export const withScratch = <T>(work: (directory: string) => Promise<T>): Promise<T> =>
  withFolder(realpathSync(mkdtempSync(path.join(os.tmpdir(), "truegreen-"))), work);

/** The same for a folder that the caller has just made. */
export async function withFolder<T>(directory: string, work: (directory: string) => Promise<T>): Promise<T> {
  const release = onExit(() => discardFolder(directory));
  try {
    return await work(directory);
  } finally {
    release();
    discardFolder(directory);
  }
}
