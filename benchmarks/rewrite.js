// Counts the faults whose mechanical repair is tried and accepted, and prints each patch. No file is changed.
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

  const { files } = result.value;
  const attempts = files.flatMap((file) => file.attempts);
  for (const { patch, objections, evidence } of attempts) console.log(patch, evidence ?? objections);
  for (const { file, outcome, reason } of files) console.log(file, outcome, reason ?? "");
  const faults = (wanted) => attempts.filter(wanted).flatMap((attempt) => attempt.faults).length;
  const codes = new Set(attempts.flatMap(({ objections }) => objections.map(({ code }) => code)));
  rows.push({
    project: path.basename(path.resolve(cwd)),
    tried: faults(() => true),
    accepted: faults(({ evidence }) => evidence),
    objections: [...codes].join(", "),
    "files not judged": files.filter(({ outcome }) => outcome === "not-judged").length,
    seconds,
  });
}
console.log(machine());
console.table(rows);
