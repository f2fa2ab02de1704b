import { cpuUsage, eventLoopUtilization, now } from "./originals.js";
import { countStarts } from "./subprocesses.js";

export type Stopwatch = () => { durationMs: number; costMs: number; idleMs: number };

function read() {
  const { user, system } = cpuUsage();
  const { idle } = eventLoopUtilization();
  return { wall: now(), own: (user + system) / 1000 + idle, idle, starts: countStarts() };
}

const rounded = (ms: number) => Math.round(ms * 10) / 10;

/**
 * The cost is the time spent working or waiting, without that spent queueing for a core. Searches are bounded by it,
 * so that a busy machine finds the same witnesses as an idle one. A synchronous subprocess shows only on the wall clock.
 */
export function startStopwatch(): Stopwatch {
  const start = read();
  return () => {
    const { wall, own, idle, starts } = read();
    const durationMs = wall - start.wall;
    const costMs = starts > start.starts ? durationMs : Math.min(durationMs, own - start.own);
    return { durationMs: rounded(durationMs), costMs: rounded(costMs), idleMs: rounded(idle - start.idle) };
  };
}
