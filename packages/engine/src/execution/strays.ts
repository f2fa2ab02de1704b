import { existsSync, readdirSync, readFileSync } from "node:fs";

/** The start of a variable's name. Descendants inherit it, so it marks even those that left the process group. */
export const STRAY_MARKER = "TRUEGREEN_JOB_";

/** Kills the detached descendants of a command. Only Linux shows a process's variables. */
export function killStrays(marker: string): void {
  if (!existsSync("/proc/self/environ")) return;
  for (const pid of readdirSync("/proc").filter((name) => /^\d+$/.test(name))) {
    try {
      if (readFileSync(`/proc/${pid}/environ`).includes(marker)) process.kill(Number(pid), "SIGKILL");
    } catch {
      // It has exited, or is another user's.
    }
  }
}
