import { symlinkSync } from "node:fs";
import path from "node:path";
import { createTruegreen, type RunRequest } from "@truegreen/sdk";
import { createProject, REPOSITORY, type Files } from "./project.js";

/** `npm run test:versions` points this at other versions of the runners. */
export const NODE_MODULES = process.env.RUNNER_MODULES ?? path.join(REPOSITORY, "node_modules");

const ASSERT = 'import assert from "node:assert";';

export const RUNNERS = {
  jest: { script: "jest", imports: 'const assert = require("node:assert");', manifest: {} },
  vitest: {
    script: "vitest",
    imports: `${ASSERT} import { afterAll, beforeAll, describe, expect, it } from "vitest";`,
    manifest: { type: "module" },
  },
  node: {
    script: "node --test",
    imports: `${ASSERT} import { after as afterAll, before as beforeAll, describe, it } from "node:test";`,
    manifest: { type: "module" },
  },
};

const MOCHA = "mocha --ignore 'node_modules/**' '**/*.test.js'";
const MOCHA_HOOKS = "const beforeAll = before, afterAll = after;";
const JASMINE = "jasmine '**/*.test.js' '!node_modules/**'";
const JASMINE_SKIPS = "it.skip = xit; describe.skip = xdescribe;";
/** AVA has no suites, refuses a title twice, and fails a test that uses only Node's `assert`. */
const AVA_AS_IT = `import test from "ava";
  const titles = new Set(), beforeAll = test.before, afterAll = test.after, describe = (_, body) => body();
  const unused = (title) => (titles.has(title) ? unused(title + " again") : titles.add(title) && title);
  let declare = test.serial;
  const it = (title, body) => declare(unused(title), async (t) => { await body(); t.pass(); });
  it.skip = test.skip;
  describe.skip = (_, body) => { declare = test.skip; body(); declare = test.serial; };`.replaceAll("\n", "");

/** Every runner, and every way of running it that the conformance suite covers. */
export const DIALECTS = {
  ...RUNNERS,
  mocha: { script: MOCHA, imports: `${RUNNERS.jest.imports} ${MOCHA_HOOKS}`, manifest: {} },
  "mocha --parallel": {
    script: `${MOCHA} --parallel`,
    imports: `${ASSERT} ${MOCHA_HOOKS}`,
    manifest: { type: "module" },
  },
  playwright: {
    script: "playwright test",
    imports: `${RUNNERS.jest.imports} const it = require("@playwright/test").test, { describe, beforeAll, afterAll } = it;`,
    manifest: {},
  },
  jasmine: { script: JASMINE, imports: `${RUNNERS.jest.imports} ${JASMINE_SKIPS}`, manifest: {} },
  "jasmine --parallel": {
    script: `${JASMINE} --parallel=2`,
    imports: `${RUNNERS.jest.imports} ${JASMINE_SKIPS}`,
    manifest: {},
  },
  ava: { script: "ava", imports: `${ASSERT} ${AVA_AS_IT}`, manifest: { type: "module" }, hasSuites: false },
};

export type RunnerName = keyof typeof RUNNERS;

/** A project for one runner. Each `*.test.js` file gets the runner's imports as its first line. */
export function runnerProject(runner: keyof typeof DIALECTS, files: Files, manifest: object = {}) {
  const { script, imports, manifest: own } = DIALECTS[runner];
  const withImports = (some: Files) =>
    Object.fromEntries(
      Object.entries(some).map(([name, text]) => [
        name,
        name.endsWith(".test.js") ? `${imports}\n${text}` : text,
      ]),
    );
  const project = createProject({
    "package.json": { ...own, scripts: { test: script }, ...manifest },
    ...withImports(files),
  });
  symlinkSync(NODE_MODULES, path.join(project.root, "node_modules"));
  const truegreen = createTruegreen({ cwd: project.root });
  return {
    ...project,
    truegreen,
    write: (more: Files) => project.write(withImports(more)),
    run: async (request?: RunRequest) => (await truegreen.run(request))._unsafeUnwrap(),
  };
}

export const PASSES = 'it("passes", () => { assert.equal(1 + 1, 2); });';
export const FAILS = 'it("fails", () => { assert.strictEqual(1 + 1, 3); });';
