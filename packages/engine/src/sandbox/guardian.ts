import { spawn } from "node:child_process";
import { mkdirSync } from "node:fs";
import path from "node:path";
import { builtFile } from "../built-file.js";
import { STRAY_MARKER } from "../execution/strays.js";
import { withFolder, withScratch } from "../project/scratch.js";

export interface Scratch {
  directory: string;
  /** A second folder, beside the first. */
  records: string;
  /** Marks the processes that work in them. */
  env: NodeJS.ProcessEnv;
}

/** Lends two folders that go even if this process is killed. With a `name` that is free, the first is named by it. */
export const withGuardedScratch = <T>(work: (scratch: Scratch) => Promise<T>, name?: string): Promise<T> =>
  withScratch((records) => {
    const named = path.join(path.dirname(records), `truegreen-${name ?? ""}`);
    const guard = (directory: string) => guarded({ directory, records }, work);
    return name !== undefined && claim(named) ? withFolder(named, guard) : withScratch(guard);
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
async function guarded<T>(folders: Omit<Scratch, "env">, work: (scratch: Scratch) => Promise<T>): Promise<T> {
  if (process.platform === "win32") return work({ ...folders, env: {} });
  const marker = `${STRAY_MARKER}${crypto.randomUUID().replaceAll("-", "")}`;
  const cleanUp = [process.execPath, builtFile("sandbox-guardian.cjs"), marker, ...Object.values(folders)];
  const guardian = spawn("/bin/sh", ["-c", 'read _; exec "$@"', "sh", ...cleanUp], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  guardian.on("error", () => undefined);
  try {
    return await work({ ...folders, env: { [marker]: "1" } });
  } finally {
    guardian.kill("SIGKILL");
  }
}
