// Measures `prove` beside a plain run, and checks its accusations. Each project is a git checkout, installed. Linux only.
//
//   node benchmarks/prove.js <project>… [--runs N] [--commits N] [--breaks N] [--mutants] [--stryker FOLDER] [--keep FOLDER] [-- COMMAND]
//
// The tests are run by their bare runner, or by COMMAND: a script's linters and coverage would flatter the ratios.
// The plain run has the runner's cache, and each proof starts with none.
// --commits   also proves the last N commits that changed both code and tests, beside a plain run of those tests
// --breaks    runs the tests in a copy against each pseudo-tested function, and N each of the witnesses, kills and survivors.
//             No sandbox holds that broken code
// --stryker   names a folder with @stryker-mutator/core, its plugin for the runner, the runner and typescript. It implies --mutants
// --keep      names a folder for the proofs
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { CLI, figures, machine, median, scratchFolder } from "./support/corpus.js";
import { claimsOf, refutedAmong } from "./support/make-breaks.js";
import { measureTree } from "./support/process-tree.js";
import { compareMutants, runStryker } from "./support/stryker.js";

const COMMANDS = {
  vitest: "npx vitest run --coverage.enabled=false",
  jest: "npx jest --coverage=false",
  mocha: "npx mocha",
  node: "node --test",
};
const TEST_FILE = /\.(test|spec)\.[cm]?[jt]sx?$|^test\/[^/]+\.js$/;
const SOURCE_FILE = /^(src\/|lib\/|[\w-]+\.js$)/;

const dashes = process.argv.includes("--") ? process.argv.indexOf("--") : Infinity;
const givenCommand = process.argv.slice(dashes + 1);
const { values: flags, positionals: folders } = parseArgs({
  args: process.argv.slice(2, dashes),
  allowPositionals: true,
  options: {
    runs: { type: "string", default: "3" },
    commits: { type: "string", default: "0" },
    breaks: { type: "string" },
    mutants: { type: "boolean" },
    stryker: { type: "string" },
    keep: { type: "string" },
  },
});
if (folders.length === 0) throw new Error("Name a project folder, with its dependencies installed.");
const kept = path.resolve(flags.keep ?? scratchFolder());
const readJson = (...parts) => JSON.parse(readFileSync(path.join(...parts), "utf8"));
const git = (cwd, ...args) => execFileSync("git", args, { cwd, encoding: "utf8" }).trim();

function subjectAt(project) {
  const { dependencies, devDependencies } = readJson(project, "package.json");
  const runner =
    Object.keys(COMMANDS).find((name) => name in { ...dependencies, ...devDependencies }) ?? "node";
  const command = givenCommand.length > 0 ? givenCommand : COMMANDS[runner].split(" ");
  return { name: path.basename(project), project, runner, command };
}

async function repeated(measure) {
  const results = [];
  for (let run = 0; run < Number(flags.runs); run++) results.push(await measure());
  return median(results);
}

async function plainRun({ project, command }, files = []) {
  const measure = () => measureTree([...command, ...files], project);
  const first = await measure();
  return first.exit === 0 ? repeated(measure) : first;
}

const prove = ({ name, project, command }, ...args) =>
  repeated(async () => {
    const outDir = path.join(kept, [name, ...args].join(""));
    rmSync(outDir, { recursive: true, force: true });
    const run = await measureTree(
      [process.execPath, CLI, "prove", ...args, "--out-dir", outDir, "--", ...command],
      project,
    );
    if (!existsSync(path.join(outDir, "proof.json"))) throw new Error(run.output);
    return { ...run, proof: readJson(outDir, "proof.json") };
  });

function copyOf(subject) {
  const clone = path.join(scratchFolder(), subject.name);
  git(subject.project, "clone", "--quiet", git(subject.project, "rev-parse", "--show-toplevel"), clone);
  const project = path.join(clone, git(subject.project, "rev-parse", "--show-prefix"));
  symlinkSync(path.join(subject.project, "node_modules"), path.join(project, "node_modules"));
  return { ...subject, project };
}

/** A commit whose tests fail with today's dependencies is passed over, and three such end the search. */
async function proveCommits(subject) {
  const copy = copyOf(subject);
  const rows = {};
  let failing = 0;
  for (const commit of git(copy.project, "log", "--no-merges", "--format=%h").split("\n").slice(0, -1)) {
    if (Object.keys(rows).length >= Number(flags.commits) || failing === 3) break;
    const files = git(
      copy.project,
      "diff",
      "--name-only",
      "--relative",
      "--diff-filter=d",
      `${commit}^`,
      commit,
    ).split("\n");
    const tests = files.filter((file) => TEST_FILE.test(file));
    if (tests.length === 0 || !files.some((file) => SOURCE_FILE.test(file) && !tests.includes(file)))
      continue;
    git(copy.project, "checkout", "--quiet", "--force", commit);
    const plain = await plainRun(copy, tests);
    if (plain.exit === 0)
      rows[`commit ${commit}`] = beside(plain, await prove(copy, "--since", `${commit}^`));
    else failing++;
  }
  return rows;
}

function beside(plain, run) {
  const ratio = (key) => Number((run[key] / plain[key]).toFixed(1));
  return {
    ...figures(run),
    "× wall": ratio("seconds"),
    "× CPU": ratio("cpuSeconds"),
    "× memory": ratio("megabytes"),
  };
}

function tally(items, keyOf) {
  const counts = new Map();
  for (const key of items.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts].map(([name, count]) => `${count} ${name}`).join(", ");
}

async function measure(subject) {
  console.log(`\n${subject.name} at ${git(subject.project, "rev-parse", "--short", "HEAD")}: ${machine()}`);
  const plain = await plainRun(subject);
  if (plain.exit !== 0) console.warn(`The plain run fails:\n${plain.output}`);
  const whole = await prove(subject);
  const mutants = flags.mutants || flags.stryker ? await prove(subject, "--mutants") : undefined;
  const mutated = [...new Set(mutants?.proof.mutants.map(({ file }) => file))];
  const stryker = flags.stryker && (await runStryker(flags.stryker, subject, mutated));
  console.table({
    "plain run": beside(plain, plain),
    prove: beside(plain, whole),
    ...(mutants && { "prove --mutants": beside(plain, mutants) }),
    ...(stryker && { StrykerJS: beside(plain, stryker) }),
    ...(Number(flags.commits) > 0 && (await proveCommits(subject))),
  });

  const { tests, functions } = whole.proof;
  const running = tests.filter(({ cause }) => cause !== "types");
  const judged = running.filter(({ verdict }) => verdict !== "inconclusive");
  console.log(`Tests: ${tally(tests, ({ verdict, cause }) => (cause ? `${verdict} (${cause})` : verdict))}`);
  console.log(`With a verdict: ${judged.length} of the ${running.length} that are not about types`);
  console.log(`Functions: ${tally(functions, ({ verdict }) => verdict)}`);
  if (mutants) console.log(`Mutants: ${tally(mutants.proof.mutants, ({ status }) => status)}`);
  if (stryker) compareMutants(mutants.proof, stryker.report);
  // Where the suite fails anyway, it would seem to notice every break.
  if (!flags.breaks || plain.exit !== 0) return;
  const copy = copyOf(subject).project;
  const { exit, output } = await measureTree(subject.command, copy);
  if (exit !== 0) throw new Error(`The suite fails in a clone, which has no ignored files:\n${output}`);
  const claims = claimsOf({ tests, functions, mutants: mutants?.proof.mutants ?? [] }, Number(flags.breaks));
  for (const [kind, some] of Object.entries(claims)) {
    const refuted = refutedAmong(some, copy, subject.command);
    console.log(`${kind}: ${some.length - refuted.length} of ${some.length} hold in a copy`);
    for (const { place } of refuted)
      console.log(`  ${place.file}:${place.line} ${place.change ?? place.name}`);
  }
}

for (const folder of folders) await measure(subjectAt(path.resolve(folder)));
