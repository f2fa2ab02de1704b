import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { onExit } from "signal-exit";

/** Lends a temporary folder, and removes it however the work or this process ends. */
export async function withScratch<T>(work: (directory: string) => Promise<T>): Promise<T> {
  const directory = realpathSync(mkdtempSync(path.join(os.tmpdir(), "truegreen-")));
  const remove = () => rmSync(directory, { recursive: true, force: true, maxRetries: 3 });
  const release = onExit(remove);
  try {
    return await work(directory);
  } finally {
    release();
    remove();
  }
}
