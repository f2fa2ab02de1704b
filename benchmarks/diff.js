// Judges consecutive commits of a real project, each against its parent, and counts the verdicts and the cost.
// Usage: node benchmarks/diff.js <results.jsonl> [<clone to check out in> <newest commit> <how many> <test command…>]
// It goes on where the results end. With no clone, it only sums them up. COST=n also times every n-th commit.
// INSTALL names a program that installs the dependencies. It is run where a commit's tests fail with those that are there.
import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { CLI, scratchFolder } from "./support/corpus.js";

const [results, cwd, newest, wanted, ...command] = process.argv.slice(2);
const rows = () =>
  (existsSync(results) ? readFileSync(results, "utf8").trim().split("\n") : []).map((row) => JSON.parse(row));
const git = (...args) => execFileSync("git", args, { cwd, encoding: "utf8", maxBuffer: 2 ** 30 }).trim();

/** Seconds by the clock: the processor time of what runs in the sandbox is not passed up to us. */
function timed([program, ...args]) {
  const started = performance.now();
  const { stdout } = spawnSync(program, args, { cwd, encoding: "utf8", maxBuffer: 2 ** 30 });
  return { stdout, seconds: (performance.now() - started) / 1000 };
}

function truegreen(step) {
  const flags = ["--since", "HEAD~1", "--no-precheck", "--format", "json", "--out-dir", scratchFolder()];
  const { stdout, seconds } = timed([
    process.execPath,
    process.env.TRUEGREEN_CLI ?? CLI,
    step,
    ...flags,
    "--",
    ...command,
  ]);
  return {
    seconds,
    document: stdout.startsWith("{") ? JSON.parse(stdout) : { status: "ERROR", findings: [] },
  };
}

function touchesCodeAndTests(commit) {
  const files = git("diff", "--name-only", `${commit}~1`, commit)
    .split("\n")
    .filter((file) => /\.[cm]?[jt]sx?$/.test(file));
  const isTest = (file) => /(^|\/)(tests?|__tests__)\/|\.(test|spec)\./.test(file);
  return files.some(isTest) && files.some((file) => !isTest(file) && /^((src|lib)\/|[\w-]+\.js$)/.test(file));
}

function judge(commit, isTimed) {
  git("checkout", "--quiet", "--force", commit);
  git("clean", "--quiet", "--force", "-d", "--exclude=node_modules");
  const { document, seconds } = truegreen("diff");
  const { status, findings, warnings, blockers, receipt, replays } = document;
  // A commit whose own tests do not pass here says nothing about the judgement.
  const runs = !receipt || receipt.status.startsWith("PASS");
  const row = { project: path.basename(cwd), commit, runs, status, findings, warnings, blockers, replays };
  if (!isTimed || !runs || !receipt) return row;
  const plain = timed([...command, ...(receipt.scope.mode === "full" ? [] : receipt.files.ran)]).seconds;
  return { ...row, seconds: { plain, diff: seconds, check: truegreen("check").seconds } };
}

if (cwd) {
  const done = new Set(rows().map(({ commit }) => commit));
  let seen = 0;
  for (const commit of git("rev-list", "--first-parent", "--min-parents=1", newest).split("\n")) {
    if (seen === Number(wanted)) break;
    if (!touchesCodeAndTests(commit)) continue;
    const isTimed = seen++ % Number(process.env.COST) === 0;
    if (done.has(commit)) continue;
    let row = judge(commit, isTimed);
    if (!row.runs && process.env.INSTALL && spawnSync(process.env.INSTALL, { cwd }).status === 0)
      row = judge(commit, isTimed);
    appendFileSync(results, `${JSON.stringify(row)}\n`);
  }
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]?.toFixed(1);
function summary(all) {
  const judged = all.filter(({ runs }) => runs);
  // The bare runner may leave out what a project's script adds, such as type tests. That warning is not about the commit.
  const isQuiet = ({ findings, warnings = [] }) =>
    findings.length === 0 && warnings.every(({ code }) => code === "partial");
  const statusOf = (row) => (row.status === "PASS_WITH_WARNINGS" && isQuiet(row) ? "PASS" : row.status);
  const having = (wantedStatus) => judged.filter((row) => statusOf(row) === wantedStatus).length;
  const cost = (step) =>
    median(judged.flatMap(({ seconds }) => (seconds ? [seconds[step] / seconds.plain] : [])));
  return {
    commits: judged.length,
    FAIL: having("FAIL"),
    warning: having("PASS_WITH_WARNINGS"),
    unjudged: having("BLOCKED") + having("ERROR"),
    "did not run": all.length - judged.length,
    "check, in runs": cost("check"),
    "diff, in runs": cost("diff"),
  };
}
const projects = [...new Set(rows().map(({ project }) => project))];
console.table({
  ...Object.fromEntries(
    projects.map((name) => [name, summary(rows().filter(({ project }) => project === name))]),
  ),
  all: summary(rows()),
});
