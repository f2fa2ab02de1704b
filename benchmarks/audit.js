// Times the audit beside ESLint with eslint-plugin-jest and oxlint, on the same test files.
// Usage: node benchmarks/audit.js [--runs 3] [--peers DIR] [--no-scale] PROJECT...
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { CLI, copyProjects, figures, machine, measure, median, scratchFolder } from "./support/corpus.js";

const PEERS = [
  "eslint@10.9.1",
  "eslint-plugin-jest@29.18.2",
  "typescript-eslint@8.77.0",
  "typescript@6.0.3",
  "oxlint@1.99.0",
];
const ESLINT_CONFIG = `
import jest from "eslint-plugin-jest";
import { parser } from "typescript-eslint";
export default [
  { ...jest.configs["flat/recommended"], files: ["**/*.{js,jsx,cjs,mjs,ts,tsx,cts,mts}"], settings: { jest: { version: 30 } } },
  { files: ["**/*.{ts,tsx,cts,mts}"], languageOptions: { parser } },
];`;

const { values, positionals: projects } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: "string", default: "3" },
    peers: { type: "string" },
    "no-scale": { type: "boolean" },
  },
});
if (projects.length === 0) throw new Error("Name the folders of the corpus.");

const scratch = scratchFolder();
const peers = path.resolve(values.peers ?? path.join(scratch, "peers"));
if (!existsSync(path.join(peers, "node_modules/oxlint"))) {
  mkdirSync(peers, { recursive: true });
  execFileSync("npm", ["install", "--silent", "--prefix", peers, ...PEERS], { stdio: "inherit" });
}
const eslintConfig = path.join(peers, "eslint.config.mjs");
writeFileSync(eslintConfig, ESLINT_CONFIG);

const corpus = copyProjects(projects, path.join(scratch, "corpus"));
const audit = (cwd, ...flags) => measure([CLI, "audit", ...flags], { cwd });
function coldAudit(cwd) {
  rmSync(path.join(cwd, ".truegreen"), { recursive: true, force: true });
  return audit(cwd);
}
const peer = (bin, ...flags) =>
  measure([path.join(peers, "node_modules", bin), ...flags, ...files], { cwd: corpus });

const audited = JSON.parse(audit(corpus, "--format", "json").stdout).files;
const files = audited.map(({ file }) => file);
const lines = audited.reduce((sum, { totalLines }) => sum + totalLines, 0);
console.log(`${files.length} test files, ${lines} lines; median of ${values.runs}; ${machine()}`);

const contenders = {
  "ESLint with eslint-plugin-jest": () => peer("eslint/bin/eslint.js", "--config", eslintConfig),
  oxlint: () => peer("oxlint/bin/oxlint", "--jest-plugin", "--vitest-plugin"),
  "truegreen, cold": () => coldAudit(corpus),
  "truegreen, unchanged": () => audit(corpus),
};
// They take turns, so that a busy spell on the machine slows them all alike.
const rounds = Array.from({ length: Number(values.runs) }, () =>
  Object.values(contenders).map((run) => run()),
);
const results = Object.keys(contenders).map((name, column) => [
  name,
  median(rounds.map((round) => round[column])),
]);

if (!values["no-scale"]) {
  const large = path.join(scratch, "large");
  for (let copy = 1; copy <= 10; copy++) copyProjects(projects, path.join(large, `copy-${copy}`));
  results.push(
    ["truegreen, cold, ten copies", coldAudit(large)],
    ["truegreen, unchanged, ten copies", audit(large)],
  );
}

const [[, eslint]] = results;
const row = (run) => ({
  ...figures(run),
  "of ESLint's time": Number((run.seconds / eslint.seconds).toFixed(3)),
});
console.table(Object.fromEntries(results.map(([name, run]) => [name, row(run)])));
