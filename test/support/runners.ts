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

/** Every runner, and every way of running it that the conformance suite covers. */
export const DIALECTS = {
  ...RUNNERS,
  mocha: { script: MOCHA, imports: `${RUNNERS.jest.imports} ${MOCHA_HOOKS}`, manifest: {} },
  "mocha --parallel": {
    script: `${MOCHA} --parallel`,
    imports: `${ASSERT} ${MOCHA_HOOKS}`,
    manifest: { type: "module" },
  },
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
