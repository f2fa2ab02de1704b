import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Proof } from "@truegreen/core/proof";
import type { Receipt } from "@truegreen/core/run";
import { checkProof, proofProject } from "./proof-scenario.js";
import { SCENARIOS, type Scenario } from "./scenarios.js";

/** How to write and run a project for one runner. */
export interface RunnerUnderTest {
  /** A test script that runs every `*.test.js` file, in any folder. */
  script: string;
  /** One line that brings `describe`, `it`, `beforeAll`, `afterAll` and Node's `assert` into a test file. */
  imports: string;
  /** More fields for package.json, such as `type`. */
  manifest?: object;
  /** False for a runner that has no suites, whose `describe` in `imports` only calls its function. */
  hasSuites?: boolean;
  /** A `node_modules` folder that holds the runner. Each project links to it. */
  nodeModules?: string;
  /** Runs truegreen with the adapter in a folder. */
  run(directory: string, request: { paths?: string[]; timeout?: number }): Promise<Receipt>;
  /** Proves the tests in a folder with the adapter. Give it where the adapter has a `prover`. */
  prove?(directory: string): Promise<Proof>;
}

export interface ConformanceCase {
  name: string;
  /** Rejects where the adapter gets the project wrong. */
  check: () => Promise<void>;
}

/** Real projects that every runner adapter must judge rightly. Register each case as a test of your own. */
export function conformanceSuite(runner: RunnerUnderTest): ConformanceCase[] {
  const runs = SCENARIOS.map((scenario) => ({
    name: scenario.name,
    check: () => checkRun(runner, scenario),
  }));
  const prove = runner.prove?.bind(runner);
  if (!prove) return runs;
  const { source, tests } = proofProject(Reflect.get(runner.manifest ?? {}, "type") === "module");
  const check = async () => checkProof(await inProject(runner, { files: tests, others: source }, prove));
  return [...runs, { name: "proves sound tests, and finds a hollow one", check }];
}

async function checkRun(runner: RunnerUnderTest, scenario: Scenario): Promise<void> {
  const receipt = await inProject(runner, scenario, (folder) => runner.run(folder, scenario.request ?? {}));
  const { status, counts, failures, blockers, warnings, output } = receipt;
  const facts = JSON.stringify({ status, counts, failures, blockers, warnings }, null, 2);
  const seen = `${facts}\n${output.excerpt.slice(-2000)}`;
  assert.ok(scenario.status.includes(status), `Expected ${scenario.status.join(" or ")}, but got ${seen}`);
  if (scenario.counts)
    assert.deepEqual([counts.passed, counts.failed, counts.skipped], scenario.counts, seen);
  scenario.check?.(receipt, runner.hasSuites ?? true);
}

async function inProject<Result>(
  runner: RunnerUnderTest,
  project: Pick<Scenario, "files" | "scripts"> & { others?: Record<string, string> },
  use: (directory: string) => Promise<Result>,
): Promise<Result> {
  const directory = realpathSync(mkdtempSync(path.join(os.tmpdir(), "truegreen-conformance-")));
  const write = (name: string, content: string) => {
    mkdirSync(path.dirname(path.join(directory, name)), { recursive: true });
    writeFileSync(path.join(directory, name), content);
  };
  try {
    const scripts = project.scripts?.(runner.script) ?? { test: runner.script };
    write("package.json", JSON.stringify({ ...runner.manifest, scripts }));
    for (const [name, body] of Object.entries(project.files)) write(name, `${runner.imports}\n${body}\n`);
    for (const [name, text] of Object.entries(project.others ?? {})) write(name, text);
    if (runner.nodeModules) symlinkSync(runner.nodeModules, path.join(directory, "node_modules"), "junction");
    return await use(directory);
  } finally {
    rmSync(directory, { recursive: true, force: true });
  }
}
