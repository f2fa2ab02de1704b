// Times what an agent waits for: the hook after an edit and at a stop, and `--help`.
// Usage: node benchmarks/hook.js [--runs 9] PROJECT...
import { execFileSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { CLI, copyProjects, figures, machine, measure, median, scratchFolder } from "./support/corpus.js";

const { values, positionals: projects } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: "string", default: "9" } },
});
if (projects.length === 0) throw new Error("Name the folders of the corpus.");

const cwd = copyProjects(projects, scratchFolder());
const git = (...args) =>
  execFileSync("git", ["-c", "user.name=benchmark", "-c", "user.email=benchmark@example.invalid", ...args], {
    cwd,
  });
git("init", "--quiet");
git("add", "--all");
git("commit", "--quiet", "--message", "corpus");

const { files } = JSON.parse(measure([CLI, "audit", "--format", "json"], { cwd }).stdout);
const bySize = files.toSorted((a, b) => a.totalLines - b.totalLines);
const typical = bySize[Math.floor(bySize.length / 2)];
const largest = bySize.at(-1);
console.log(`${files.length} test files; median of ${values.runs}; ${machine()}`);

function hook(event, expected) {
  const run = measure([CLI, "hook"], {
    cwd,
    input: JSON.stringify({ session_id: "benchmark", cwd, ...event }),
  });
  if (!expected.test(run.stdout))
    throw new Error(`The hook's reply does not match ${expected}: ${run.stdout}`);
  return run;
}
const stop = (expected) => hook({ hook_event_name: "Stop", stop_hook_active: false }, expected);
const afterEdit = ({ file }) =>
  hook(
    { hook_event_name: "PostToolUse", tool_name: "Edit", tool_input: { file_path: path.join(cwd, file) } },
    /tautology/,
  );
function edit(test) {
  appendFileSync(path.join(cwd, test.file), '\ntest("adds", () => {\n  expect(1).toBe(1);\n});\n');
  return test;
}

const cases = {
  "node, doing nothing": () => measure(["--eval", ""]),
  "--help": () => measure([CLI, "--help"]),
  "stop, nothing changed": () => stop(/^\{\}/),
  [`edit of the median file (${typical.totalLines} lines)`]: () => afterEdit(edit(typical)),
  "the same event again": () => afterEdit(typical),
  "stop, after an edit that no hook saw": () => edit(typical) && stop(/diff/),
  "stop, nothing changed since the last": () => stop(/diff/),
  [`edit of the largest file (${largest.totalLines} lines)`]: () => afterEdit(edit(largest)),
};
const rows = Object.entries(cases).map(([name, run]) => [
  name,
  figures(median(Array.from({ length: Number(values.runs) }, run))),
]);
console.table(Object.fromEntries(rows));
