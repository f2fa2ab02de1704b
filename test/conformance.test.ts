import { readFileSync } from "node:fs";
import path from "node:path";
import { conformanceSuite } from "@truegreen/runner-kit/conformance";
import { createTruegreen } from "@truegreen/sdk";
import { describe, expect, it } from "vitest";
import { createProject } from "./support/project.js";
import { DIALECTS, NODE_MODULES, runnerProject } from "./support/runners.js";

/** `npm run test:versions` names the others, which would double the time of every test run. */
const NAMES = process.env.DIALECTS?.split(",") ?? ["jest", "vitest", "node", "mocha"];

const SNAPSHOT_HEADERS = {
  jest: "// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing",
  vitest: "// Vitest Snapshot v1, https://vitest.dev/guide/snapshot.html",
};

const PROVES = /^(jest|vitest|node|mocha)/;

describe.each(NAMES)("the %s adapter", (name) => {
  const cases = conformanceSuite({
    ...DIALECTS[name],
    nodeModules: NODE_MODULES,
    run: async (cwd, request) => (await createTruegreen({ cwd }).run(request))._unsafeUnwrap(),
    prove: PROVES.test(name)
      ? async (cwd) => (await createTruegreen({ cwd }).prove())._unsafeUnwrap()
      : undefined,
  });

  it.each(cases.map(({ name, check }) => [name, check] as const))("%s", async (_title, check) => {
    await expect(check()).resolves.toBeUndefined();
  });
});

it.each(NAMES.filter((name) => /^(jest|vitest)$/.test(name)))(
  "%s repeats tests of snapshots without a reload",
  async (name) => {
    const log = path.join(createProject({}).root, "loads");
    const load = name === "jest" ? "require" : "await import";
    const project = runnerProject(name, {
      "truegreen.config.json": { sandbox: { folders: [path.dirname(log)] } },
      "src/double.cjs": "exports.double = (n) => n * 2;",
      "__snapshots__/a.test.js.snap": `${SNAPSHOT_HEADERS[name]}\n\nexports[\`stored 1\`] = \`2\`;\n\nexports[\`stored 2\`] = \`4\`;\n`,
      "a.test.js": `const { double } = ${load}("./src/double.cjs");
(${load}("node:fs")).appendFileSync(${JSON.stringify(log)}, "loaded");
it("stored", () => { expect(double(1)).toMatchSnapshot(); expect(double(2)).toMatchSnapshot(); });
it("inline", () => { expect(double(3)).toMatchInlineSnapshot("6"); });`,
    });

    const { tests } = (await project.truegreen.prove())._unsafeUnwrap();

    expect(tests.map(({ verdict }) => verdict)).toEqual(["proven", "proven"]);
    expect(readFileSync(log, "utf8")).toBe("loaded");
  },
);

it.runIf(NAMES.includes("vitest"))(
  "vitest loads a dependency's set-up file in the copy, as for a DOM",
  async () => {
    const { truegreen } = runnerProject("vitest", {
      "tools/node_modules/prices/setup.js": "globalThis.price = 3;",
      "web.js": `export default { name: "web", transformMode: "web", viteEnvironment: "client", setup: () => ({ teardown() {} }) };`,
      "vitest.config.js": `export default { test: { globals: true, environment: "./web.js", setupFiles: ["tools/node_modules/prices/setup.js"] } };`,
      "src/double.js": "export const double = (n) => n * 2;",
      "a.test.js": `import { double } from "./src/double.js";\nit("doubles", () => { expect(double(price)).toBe(6); });`,
    });

    const { tests } = (await truegreen.prove())._unsafeUnwrap();

    expect(tests.map(({ verdict }) => verdict)).toEqual(["proven"]);
  },
);
