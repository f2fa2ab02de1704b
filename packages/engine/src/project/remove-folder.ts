import { spawn } from "node:child_process";
import { chmodSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { builtFile } from "../built-file.js";

/** A budget or a signal leaves two seconds to stop in. */
const PATIENCE_MS = 500;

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

/** The same for a folder that nobody needs again. Repeated tests may have filled it, so a process of its own may finish the work. */
export function discardFolder(directory: string, patienceMs = PATIENCE_MS): void {
  const deadline = performance.now() + patienceMs;
  function removeInTime(folder: string): boolean {
    if (performance.now() >= deadline || !foldersIn(folder).every(removeInTime)) return false;
    removeFolder(folder);
    return true;
  }
  if (removeInTime(directory)) return;
  const args = [builtFile("sandbox-guardian.cjs"), "", directory];
  spawn(process.execPath, args, { detached: true, stdio: "ignore", windowsHide: true })
    .on("error", () => removeFolder(directory))
    .unref();
}

function foldersIn(folder: string): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true });
    return entries.filter((entry) => entry.isDirectory()).map(({ name }) => path.join(folder, name));
  } catch {
    // It is gone already, or locked.
    return [];
  }
}

function unlock(folder: string): void {
  chmodSync(folder, 0o700);
  foldersIn(folder).forEach(unlock);
}
