// What `advise` adds to the audit's time, tests aside: node benchmarks/advise.js <project> [rounds]
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";

const [project, rounds = "5"] = process.argv.slice(2);
if (!project) throw new Error("Name a project's folder. Its tests must be able to run.");
const cli = path.join(import.meta.dirname, "../dist/cli.js");
const outDir = mkdtempSync(path.join(os.tmpdir(), "advise-benchmark-"));
const reportCpu = `data:text/javascript,import { isMainThread } from "node:worker_threads";
if (isMainThread) process.on("exit", () => console.error("\\ncpu", process.cpuUsage().user + process.cpuUsage().system));`;

function measure(args) {
  const started = performance.now();
  const flags = ["--cwd", project, "--out-dir", outDir, "--no-cache", "--format", "json"];
  const options = { encoding: "utf8", stdio: ["ignore", "ignore", "pipe"], maxBuffer: 2 ** 30 };
  const { stderr, status } = spawnSync(
    process.execPath,
    ["--import", reportCpu, cli, ...args, ...flags],
    options,
  );
  if (args[0] === "run" && status === 2)
    throw new Error(`The tests cannot run, so there is no receipt to reuse.\n${stderr}`);
  return { wall: (performance.now() - started) / 1000, cpu: Number(/cpu (\d+)\s*$/.exec(stderr)?.[1]) / 1e6 };
}

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

try {
  // `advise` reuses this receipt, so no test runs while it is timed.
  measure(["run"]);
  const commands = [["audit"], ["audit", "--smells"], ["advise"]];
  const samples = Array.from({ length: Number(rounds) }, () => commands.map(measure));
  const medians = commands.map((_, at) => ({
    wall: median(samples.map((round) => round[at].wall)),
    cpu: median(samples.map((round) => round[at].cpu)),
  }));
  for (const [at, command] of commands.entries()) {
    const figure = (kind) =>
      `${medians[at][kind].toFixed(2)} s ${kind} (${(medians[at][kind] / medians[0][kind]).toFixed(2)}x)`;
    console.log(`${command.join(" ").padEnd(16)}${figure("wall")}  ${figure("cpu")}`);
  }
} finally {
  rmSync(outDir, { recursive: true, force: true });
}
