// Counts the mechanical repairs that are tried and accepted, and prints each patch. No file is changed.
// Usage: node benchmarks/rewrite.js PROJECT[:PATH,PATH…]...
import path from "node:path";
import { createTruegreen } from "../dist/index.js";
import { machine, scratchFolder } from "./support/corpus.js";

const targets = process.argv.slice(2);
if (targets.length === 0) throw new Error("Name the folders of projects whose dependencies are installed.");

const rows = [];
for (const target of targets) {
  const [cwd, paths] = target.split(":");
  const started = performance.now();
  // An empty configuration keeps the project's models out of it.
  const truegreen = createTruegreen({ cwd, outDir: scratchFolder(), config: {} });
  const result = await truegreen.rewrite({ paths: paths?.split(",") });
  if (result.isErr()) throw new Error(`${cwd}: ${result.error.message}`);
  const seconds = Math.round((performance.now() - started) / 1000);

  const attempts = result.value.files.flatMap((file) => file.attempts);
  for (const { patch, objections, evidence } of attempts) console.log(patch, evidence ?? objections);
  for (const { file, outcome, reason } of result.value.files) console.log(file, outcome, reason ?? "");
  rows.push({
    project: path.basename(path.resolve(cwd)),
    tried: attempts.length,
    accepted: attempts.filter(({ evidence }) => evidence).length,
    objections: [...new Set(attempts.flatMap(({ objections }) => objections.map(({ code }) => code)))].join(
      ", ",
    ),
    seconds,
  });
}
console.log(machine());
console.table(rows);
