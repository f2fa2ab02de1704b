// How long `verify` takes on a git repository of 10,000 files of 4 kB each.
// Usage: node benchmarks/verify.js
import { execSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { CLI, figures, machine, measure, median, scratchFolder } from "./support/corpus.js";

const cwd = scratchFolder();
for (let index = 0; index < 10_000; index++) {
  const folder = path.join(cwd, "src", `part-${index % 200}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, `file-${index}.js`), `// ${index}\n`.padEnd(4096, "// text\n"));
}
writeFileSync(path.join(cwd, "a.test.js"), 'require("node:test")("passes", () => {});');
execSync("git init --quiet && git add --all", { cwd });
measure([CLI, "run"], { cwd });

const verify = median(Array.from({ length: 5 }, () => measure([CLI, "verify", "--format", "json"], { cwd })));
console.log(machine());
console.table({ verify: { valid: JSON.parse(verify.stdout).valid, ...figures(verify) } });
