import { spawn } from "node:child_process";
import { STRAY_MARKER } from "../process/strays.js";
import { withScratch } from "../project/scratch.js";
import { proveEntry } from "../prove-entries.js";

/**
 * Lends a folder, and variables for the processes that work in it. Broken code may loop for ever, so both must
 * go even after SIGKILL: a shell waits on a pipe that closes only when this process does.
 */
export const withGuardedScratch = <T>(
  work: (directory: string, env: NodeJS.ProcessEnv) => Promise<T>,
): Promise<T> =>
  withScratch(async (directory) => {
    if (process.platform === "win32") return work(directory, {});
    const marker = `${STRAY_MARKER}${crypto.randomUUID().replaceAll("-", "")}`;
    const cleanUp = [process.execPath, proveEntry("guardian"), marker, directory];
    const guardian = spawn("/bin/sh", ["-c", 'read _; exec "$@"', "sh", ...cleanUp], {
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    guardian.on("error", () => undefined);
    try {
      return await work(directory, { [marker]: "1" });
    } finally {
      guardian.kill("SIGKILL");
    }
  });
