import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";

export const CLI = path.resolve(import.meta.dirname, "../../dist/cli.js");

export const machine = () => `Node ${process.version}, ${os.cpus().length} × ${os.cpus()[0].model}`;

/** A temporary folder that goes when the benchmark ends. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(path.join(os.tmpdir(), "benchmark-")));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Copies projects side by side, so that a tool can take them all in one run and the originals stay untouched. */
export function copyProjects(projects, to) {
  const filter = (file) => !["node_modules", ".git", ".truegreen"].includes(path.basename(file));
  for (const project of projects) {
    cpSync(project, path.join(to, path.basename(path.resolve(project))), { recursive: true, filter });
  }
  return to;
}

const REPORT_USAGE = `
  import { writeSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

/** Runs a Node program once. Exit 1 is how all these tools report findings. */
export function measure(args, options = {}) {
  const started = performance.now();
  const { status, output } = spawnSync(
    process.execPath,
    ["--import", `data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`, ...args],
    { encoding: "utf8", maxBuffer: 2 ** 30, stdio: ["pipe", "pipe", "pipe", "pipe"], ...options },
  );
  const seconds = (performance.now() - started) / 1000;
  const [, stdout, stderr, usage] = output;
  if (status !== 0 && status !== 1)
    throw new Error(`${args[0]} exited with ${status}:\n${stderr}${stdout.slice(-2000)}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(usage);
  return { seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024, stdout };
}

/** The run with the median wall time. */
export const median = (runs) => runs.toSorted((a, b) => a.seconds - b.seconds)[Math.floor(runs.length / 2)];

export const figures = ({ seconds, cpuSeconds, megabytes }) => ({
  "wall s": Number(seconds.toFixed(2)),
  "CPU s": Number(cpuSeconds.toFixed(2)),
  "peak MB": Math.round(megabytes),
});
