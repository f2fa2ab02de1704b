import { chmodSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";

/** Removes a folder of ours, even where a test has left a part of it read-only. It follows no link. */
export function removeFolder(directory: string): void {
  const remove = () => rmSync(directory, { recursive: true, force: true, maxRetries: 3 });
  try {
    remove();
  } catch {
    unlock(directory);
    remove();
  }
}

function unlock(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) unlock(path.join(folder, entry.name));
  }
}
