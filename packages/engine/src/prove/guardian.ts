import { spawn } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import path from "node:path";
import { onExit } from "signal-exit";
import { STRAY_MARKER } from "../process/strays.js";
import { withScratch } from "../project/scratch.js";
import { proveEntry } from "../prove-entries.js";

type Work<T> = (directory: string, env: NodeJS.ProcessEnv) => Promise<T>;

/**
 * Lends a folder, and variables for the processes that work in it. With a `name` that is free, the folder has the
 * same path every time, which is what lets a runner's transform cache serve the next proof.
 */
export const withGuardedScratch = <T>(work: Work<T>, name?: string): Promise<T> =>
  withScratch(async (anonymous) => {
    const named = path.join(path.dirname(anonymous), `truegreen-${name ?? ""}`);
    if (name === undefined || !claim(named)) return guarded([anonymous], work);
    const remove = () => rmSync(named, { recursive: true, force: true, maxRetries: 3 });
    const release = onExit(remove);
    try {
      return await guarded([named, anonymous], work);
    } finally {
      release();
      remove();
    }
  });

function claim(directory: string): boolean {
  try {
    mkdirSync(directory, { mode: 0o700 });
    return true;
  } catch {
    return false;
  }
}

/** Broken code may loop for ever, so it must end even after SIGKILL: a shell waits on a pipe that closes with us. */
async function guarded<T>(directories: [string, ...string[]], work: Work<T>): Promise<T> {
  if (process.platform === "win32") return work(directories[0], {});
  const marker = `${STRAY_MARKER}${crypto.randomUUID().replaceAll("-", "")}`;
  const cleanUp = [process.execPath, proveEntry("guardian"), marker, ...directories];
  const guardian = spawn("/bin/sh", ["-c", 'read _; exec "$@"', "sh", ...cleanUp], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  guardian.on("error", () => undefined);
  try {
    return await work(directories[0], { [marker]: "1" });
  } finally {
    guardian.kill("SIGKILL");
  }
}
