// Breaks source files one at a time, and checks that `--since` selects every test file that a full run shows failing.
// Usage: node benchmarks/selection.js <clean git checkout, installed> [how many files]
import { execSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { CLI, scratchFolder } from "./support/corpus.js";

const [cwd, wanted = 20] = process.argv.slice(2);
const outDir = scratchFolder();

function run(...flags) {
  const args = [CLI, "run", "--no-precheck", "--format", "json", "--out-dir", outDir, ...flags];
  return JSON.parse(spawnSync(process.execPath, args, { cwd, encoding: "utf8", maxBuffer: 2 ** 30 }).stdout);
}

const sources = execSync("git ls-files src lib", { cwd, encoding: "utf8" })
  .split("\n")
  .filter((file) => /(?<!\.(d|test|spec|test-d))\.[cm]?[jt]sx?$/.test(file));
const stride = Math.max(1, Math.floor(sources.length / wanted));

const rows = sources
  .filter((_, position) => position % stride === 0)
  .slice(0, wanted)
  .map((file) => {
    const absolute = path.join(cwd, file);
    const original = readFileSync(absolute, "utf8");
    // An error at import fails every test that depends on the file in any way.
    writeFileSync(absolute, `${original}\nthrow new Error("broken");\n`);
    try {
      const failing = new Set(run("--full").failures.flatMap((failure) => failure.file ?? []));
      const { scope, files } = run("--since", "HEAD");
      const missed = [...failing].filter((test) => scope.leftOut.includes(test)).length;
      return { file, failing: failing.size, scope: scope.mode, ran: files.ran.length, missed };
    } finally {
      writeFileSync(absolute, original);
    }
  });
console.table(rows);
process.exitCode = rows.some(({ missed }) => missed > 0) ? 1 : 0;
