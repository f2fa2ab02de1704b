import { readFileSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { scratchFolder } from "./corpus.js";
import { measureTree } from "./process-tree.js";

/** Runs the StrykerJS in `folder` on some files, with a worker on every core. Gives its cost and its report. */
export async function runStryker(folder, { project, runner, command }, files) {
  const installed = (name) => path.resolve(folder, "node_modules/@stryker-mutator", name);
  const hasPlugin = runner !== "node";
  const [config, report] = ["stryker.json", "report.json"].map((name) => path.join(scratchFolder(), name));
  const settings = {
    testRunner: hasPlugin ? runner : "command",
    commandRunner: { command: command.join(" ") },
    plugins: hasPlugin ? [path.join(installed(`${runner}-runner`), "dist/src/index.js")] : [],
    coverageAnalysis: hasPlugin ? "perTest" : "off",
    concurrency: os.availableParallelism(),
    mutate: files,
    reporters: ["json"],
    jsonReporter: { fileName: report },
  };
  writeFileSync(config, JSON.stringify(settings));
  const run = await measureTree(
    [process.execPath, path.join(installed("core"), "bin/stryker.js"), "run", config],
    project,
  );
  if (run.exit !== 0) throw new Error(run.output);
  return { ...run, report: JSON.parse(readFileSync(report, "utf8")) };
}

const OUTCOMES = { Killed: "detected", Timeout: "detected", Survived: "survived", NoCoverage: "no-coverage" };
const outcomeOf = (status) =>
  OUTCOMES[status] ?? (["killed", "timeout"].includes(status) ? "detected" : status);

/** Two mutants are the same where they replace the same span with the same code, however it is laid out. */
export function compareMutants(proof, report) {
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
