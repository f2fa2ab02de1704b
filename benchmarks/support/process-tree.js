import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

const SAMPLE_MS = 250;
const TICKS_PER_SECOND = 100;

/** Every process that has the marker among its variables, by Linux's /proc. */
function sample(marker, known) {
  const found = [];
  for (const pid of readdirSync("/proc").filter((name) => /^\d+$/.test(name))) {
    try {
      if (!known.get(pid)) known.set(pid, readFileSync(`/proc/${pid}/environ`).includes(marker));
      if (!known.get(pid)) continue;
      const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ");
      const kilobytes = /^VmRSS:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0;
      found.push({ pid, ticks: Number(fields[11]) + Number(fields[12]), megabytes: kilobytes / 1024 });
    } catch {
      // It has exited, or is another user's.
    }
  }
  return found;
}

/**
 * Runs a command, and measures it with all its descendants. Memory is the peak of their summed resident sizes.
 * CPU time is the larger of two lower bounds: what the shell's `times` gives, and what the samples add up to.
 */
export async function measureTree(command, cwd) {
  const marker = `BENCHMARK_${crypto.randomUUID().replaceAll("-", "")}`;
  const started = performance.now();
  const child = spawn("/bin/sh", ["-c", '"$@"; code=$?; times >&3; exit $code', "sh", ...command], {
    cwd,
    env: { ...process.env, [marker]: "1" },
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  let output = "";
  let times = "";
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (text) => (output = (output + text).slice(-4000)));
  child.stdio[3].on("data", (text) => (times += text));

  const known = new Map();
  const ticks = new Map();
  let megabytes = 0;
  const timer = setInterval(() => {
    const processes = sample(marker, known);
    for (const one of processes) ticks.set(one.pid, one.ticks);
    megabytes = Math.max(megabytes, sum(processes.map((one) => one.megabytes)));
  }, SAMPLE_MS);
  const exit = await new Promise((resolve) => child.once("close", resolve));
  clearInterval(timer);

  const waitedFor = sum(
    [...times.matchAll(/(\d+)m([\d.]+)s/g)].map(([, minutes, rest]) => 60 * minutes + Number(rest)),
  );
  const cpuSeconds = Math.max(waitedFor, sum([...ticks.values()]) / TICKS_PER_SECOND);
  return { exit, output, seconds: (performance.now() - started) / 1000, cpuSeconds, megabytes };
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
