import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import type { ProcessId } from "@truegreen/core/trials";

/** Signals a process of the sandbox, and says whether it was there. */
export function signalProcess({ pid, namespace }: ProcessId, signal: NodeJS.Signals | 0): boolean {
  try {
    const isShared = namespace === undefined || namespace === readlinkSync("/proc/self/ns/pid");
    const own = isShared ? pid : readdirSync("/proc").find((entry) => isKnownAs(entry, pid, namespace));
    return own !== undefined && process.kill(Number(own), signal);
  } catch {
    return false;
  }
}

/** `NSpid` lists a process's number in each namespace, its own last. */
function isKnownAs(entry: string, pid: number, namespace: string): boolean {
  try {
    if (readlinkSync(`/proc/${entry}/ns/pid`) !== namespace) return false;
    return new RegExp(`^NSpid:.*\\t${pid}$`, "m").test(readFileSync(`/proc/${entry}/status`, "utf8"));
  } catch {
    return false;
  }
}
