// Times `advise` beside `audit`, both uncached. The tests run once beforehand, unless a fresh receipt covers them.
// Usage: node benchmarks/advise.js [--runs 5] PROJECT...
import path from "node:path";
import { parseArgs } from "node:util";
import { CLI, figures, machine, measure, median } from "./support/corpus.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: "string", default: "5" } },
});
if (positionals.length === 0) throw new Error("Name the folders of projects whose tests can run.");

const rows = positionals.flatMap((project) => {
  const time = (command) => measure([CLI, command, "--cwd", project, "--no-cache", "--format", "json"]);
  time("advise");
  const rounds = Array.from({ length: Number(values.runs) }, () => [time("audit"), time("advise")]);
  const [audit, advise] = [0, 1].map((at) => median(rounds.map((round) => round[at])));
  return Object.entries({ audit, advise }).map(([command, run]) => ({
    project: path.basename(path.resolve(project)),
    command,
    ...figures(run),
    "times the audit": Number((run.seconds / audit.seconds).toFixed(2)),
  }));
});
console.log(`Median of ${values.runs}; ${machine()}`);
console.table(rows);
