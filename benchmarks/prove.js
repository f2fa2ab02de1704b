// Runs a project's suite plainly, under `prove`, under `prove --mutants` and under StrykerJS, and compares them.
//
//   node benchmarks/prove.js <project> [--runs N] [--no-mutants] [--stryker FOLDER] [--stryker-report FILE] [-- COMMAND]
//
// COMMAND stands in for `npm test`, whose linters and coverage would make the plain run look slower than it is.
// FOLDER has @stryker-mutator/core, its plugin for the runner, and typescript installed. Stryker 10 needs Node 22.
// FILE keeps Stryker's report. Without FOLDER it is read, which gives the agreement but no time. Linux only.
import { readFileSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { CLI, figures, machine, median, scratchFolder } from "./support/corpus.js";
import { measureTree } from "./support/process-tree.js";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: "string", default: "3" },
    "no-mutants": { type: "boolean" },
    stryker: { type: "string" },
    "stryker-report": { type: "string" },
  },
});
const [folder, ...testCommand] = positionals;
if (!folder) throw new Error("Name a project folder, with its dependencies installed.");
const project = path.resolve(folder);
const scratch = scratchFolder();
const reportFile = path.resolve(flags["stryker-report"] ?? path.join(scratch, "stryker-report.json"));
const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

async function repeated(command, runs = Number(flags.runs)) {
  const results = [];
  for (let run = 0; run < runs; run++) results.push(await measureTree(command, project));
  const crashed = results.find(({ exit }) => exit > 1);
  if (crashed) console.warn(`${command.join(" ")} exited with ${crashed.exit}:\n${crashed.output}`);
  return median(results);
}

async function prove(...args) {
  const output = path.join(scratch, "proof.json");
  const shared = [
    "--no-cache",
    "--out-dir",
    path.join(scratch, "out"),
    "--format",
    "json",
    "--output",
    output,
    ...(testCommand.length > 0 ? ["--", ...testCommand] : []),
  ];
  return {
    ...(await repeated([process.execPath, CLI, "prove", ...args, ...shared])),
    proof: readJson(output),
  };
}

/** Stryker mutates the same files as we do, with a worker on every core. */
async function stryker(files) {
  const { dependencies, devDependencies } = readJson(path.join(project, "package.json"));
  const runner = ["vitest", "jest"].find((name) => name in { ...dependencies, ...devDependencies });
  const installed = (name) => path.resolve(flags.stryker, "node_modules/@stryker-mutator", name);
  const config = path.join(scratch, "stryker.json");
  const settings = {
    testRunner: runner ?? "command",
    plugins: runner ? [path.join(installed(`${runner}-runner`), "dist/src/index.js")] : [],
    coverageAnalysis: runner ? "perTest" : "off",
    concurrency: os.availableParallelism(),
    mutate: files,
    reporters: ["json"],
    jsonReporter: { fileName: reportFile },
  };
  writeFileSync(config, JSON.stringify(settings));
  const run = await repeated(
    [process.execPath, path.join(installed("core"), "bin/stryker.js"), "run", config],
    1,
  );
  if (run.exit !== 0) throw new Error(run.output);
  return run;
}

const OUTCOMES = { Killed: "detected", Timeout: "detected", Survived: "survived", NoCoverage: "no-coverage" };
const outcomeOf = (status) =>
  OUTCOMES[status] ?? (["killed", "timeout"].includes(status) ? "detected" : status);

/** Two mutants are the same where they replace the same span with the same code, however it is laid out. */
function compare(proof, report) {
  const keyOf = (file, start, end, code) =>
    [
      file,
      start.line,
      start.column,
      end.line,
      end.column,
      code
        .replace(/Stryker was here!?/, "truegreen")
        .replace(/^``$/, '""')
        .replace(/[\s()]/g, "")
        .replaceAll("'", '"'),
    ].join(" ");
  const theirs = new Map(
    Object.entries(report.files).flatMap(([file, { mutants }]) =>
      mutants.map(({ location, replacement, status }) => [
        keyOf(file, location.start, location.end, replacement),
        status,
      ]),
    ),
  );
  const pairs = proof.mutants
    .map((ours) => ({
      ours,
      status: theirs.get(keyOf(ours.file, ours, { line: ours.endLine, column: ours.endColumn }, ours.after)),
    }))
    .filter(({ status }) => status !== undefined);
  const differing = pairs.filter(({ ours, status }) => outcomeOf(ours.status) !== outcomeOf(status));
  const share = ((100 * (pairs.length - differing.length)) / pairs.length).toFixed(1);
  console.log(
    `Mutants: ours ${proof.mutants.length}, Stryker's ${theirs.size}, the same ${pairs.length}; ${share}% agree`,
  );
  for (const { ours, status } of differing) {
    console.log(
      `  ${ours.file}:${ours.line}:${ours.column} ${ours.change}: ${ours.status} here, ${status} there`,
    );
  }
}

function tally(items, key) {
  const counts = new Map();
  for (const item of items) counts.set(item[key], (counts.get(item[key]) ?? 0) + 1);
  return [...counts].map(([name, count]) => `${count} ${name}`).join(", ");
}

const plainCommand = testCommand.length > 0 ? testCommand : ["npm", "test"];
const rows = { "plain run": await repeated(plainCommand), prove: await prove() };
const mutants = flags["no-mutants"] ? undefined : await prove("--mutants");
if (mutants) rows["prove --mutants"] = mutants;
if (mutants && flags.stryker) {
  rows.StrykerJS = await stryker([...new Set(mutants.proof.mutants.map(({ file }) => file))]);
}

const plain = rows["plain run"];
const ratio = (run, key) => Number((run[key] / plain[key]).toFixed(1));
const withRatios = (run) => ({
  ...figures(run),
  "× wall": ratio(run, "seconds"),
  "× CPU": ratio(run, "cpuSeconds"),
  "× memory": ratio(run, "megabytes"),
});
console.log(`${path.basename(project)}: ${machine()}`);
console.table(Object.fromEntries(Object.entries(rows).map(([name, run]) => [name, withRatios(run)])));
console.log(`Tests: ${tally(rows.prove.proof.tests, "verdict")}`);
console.log(`Functions: ${tally(rows.prove.proof.functions, "verdict")}`);
if (mutants) console.log(`Mutants: ${tally(mutants.proof.mutants, "status")}`);
if (rows.StrykerJS)
  console.log(`Stryker takes ${(rows.StrykerJS.seconds / mutants.seconds).toFixed(1)} times as long`);
if (mutants && (flags.stryker || flags["stryker-report"])) compare(mutants.proof, readJson(reportFile));
