// What `run` adds to a project's own test command, and its memory under 100 MB of test output.
// Usage: node benchmarks/run.js <project folder>...
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { CLI, machine, measure, median, scratchFolder } from "./support/corpus.js";

const ROUNDS = 5;
const outDir = scratchFolder();
const runIn = (cwd, options) =>
  measure([CLI, "run", "--full", "--no-precheck", "--format", "json", "--out-dir", outDir], {
    cwd,
    ...options,
  });

function plain(cwd, command) {
  const started = performance.now();
  spawnSync(command, { cwd, shell: true, maxBuffer: 2 ** 30 });
  return { seconds: (performance.now() - started) / 1000 };
}

function compare(cwd) {
  // The first run warms the runner's cache, and says which command the project has.
  const { commands, counts } = JSON.parse(runIn(cwd).stdout);
  const rounds = Array.from({ length: ROUNDS }, () => [plain(cwd, commands[0].command), runIn(cwd)]);
  const [theirs, ours] = [0, 1].map((side) => median(rounds.map((round) => round[side])).seconds);
  return {
    project: path.basename(path.resolve(cwd)),
    tests: counts.executed,
    "plain s": Number(theirs.toFixed(2)),
    "run s": Number(ours.toFixed(2)),
    "added s": Number((ours - theirs).toFixed(2)),
  };
}

function loudProject() {
  const folder = scratchFolder();
  const test = `require("node:test")("prints", () => { for (let i = 0; i < 100_000; i++) console.log("x".repeat(1023)); });`;
  writeFileSync(path.join(folder, "loud.test.js"), test);
  return folder;
}

console.log(machine());
console.table(process.argv.slice(2).map(compare));
const loud = runIn(loudProject());
const printed = JSON.parse(loud.stdout).output.bytes / 1e6;
console.log(
  `With ${Math.round(printed)} MB of test output, truegreen peaks at ${Math.round(loud.megabytes)} MB.`,
);
