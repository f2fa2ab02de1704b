import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Receipt } from "@truegreen/core/run";
import { SCENARIOS, type Scenario } from "./scenarios.js";

/** How to write and run a project for one runner. */
export interface RunnerUnderTest {
  /** A test script that runs every `*.test.js` file, in any folder. */
  script: string;
  /** One line that brings `describe`, `it`, `beforeAll`, `afterAll` and Node's `assert` into a test file. */
  imports: string;
  /** More fields for package.json, such as `type`. */
  manifest?: object;
  /** A `node_modules` folder that holds the runner. Each project links to it. */
  nodeModules?: string;
  /** Runs truegreen with the adapter in a folder. */
  run(directory: string, request: { paths?: string[]; timeout?: number }): Promise<Receipt>;
}

export interface ConformanceCase {
  name: string;
  /** Rejects where the adapter gets the project wrong. */
  check: () => Promise<void>;
}

/** Real projects that every runner adapter must judge rightly. Register each case as a test of your own. */
export const conformanceSuite = (runner: RunnerUnderTest): ConformanceCase[] =>
  SCENARIOS.map((scenario) => ({ name: scenario.name, check: () => check(runner, scenario) }));

async function check(runner: RunnerUnderTest, scenario: Scenario): Promise<void> {
  const directory = realpathSync(mkdtempSync(path.join(os.tmpdir(), "truegreen-conformance-")));
  const write = (name: string, content: string) => {
    mkdirSync(path.dirname(path.join(directory, name)), { recursive: true });
    writeFileSync(path.join(directory, name), content);
  };
  try {
    const scripts = scenario.scripts?.(runner.script) ?? { test: runner.script };
    write("package.json", JSON.stringify({ ...runner.manifest, scripts }));
    for (const [name, body] of Object.entries(scenario.files)) write(name, `${runner.imports}\n${body}\n`);
    if (runner.nodeModules) symlinkSync(runner.nodeModules, path.join(directory, "node_modules"), "junction");

    const receipt = await runner.run(directory, scenario.request ?? {});
    const { status, counts, failures, blockers, output } = receipt;
    const seen = `${JSON.stringify({ status, counts, failures, blockers }, null, 2)}\n${output.excerpt.slice(-2000)}`;
    assert.ok(scenario.status.includes(status), `Expected ${scenario.status.join(" or ")}, but got ${seen}`);
    if (scenario.counts)
      assert.deepEqual([counts.passed, counts.failed, counts.skipped], scenario.counts, seen);
    scenario.check?.(receipt);
  } finally {
    rmSync(directory, { recursive: true, force: true });
  }
}
