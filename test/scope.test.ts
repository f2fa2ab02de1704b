import { describe, expect, it } from "vitest";
import { PASSES, runnerProject, type RunnerName } from "./support/runners.js";

function committed(more: Record<string, string | object> = {}, manifest = {}) {
  const project = runnerProject(
    "node",
    {
      "src/deep.js": "export const deep = 1;",
      "src/top.js": 'export { deep } from "./deep.js";',
      "src/other.js": "export const other = 1;",
      "src/rates.json": "{}",
      "checks/top.test.js": `import "../src/top.js"; ${PASSES}`,
      "checks/other.test.js": `import "../src/other.js"; ${PASSES}`,
      "checks/rates.test.js": `import fs from "node:fs"; fs.readFileSync("src/rates.json"); ${PASSES}`,
      "checks/alone.test.js": PASSES,
      "README.md": "",
      ...more,
    },
    manifest,
  );
  project.commit();
  return project;
}

describe("selection by changes", () => {
  it.each([
    ["src/deep.js", "checks/top.test.js", "imports src/deep.js"],
    ["src/rates.json", "checks/rates.test.js", "imports src/rates.json"],
    ["checks/new.test.js", "checks/new.test.js", "changed"],
  ])("runs for %s only %s, and lists the rest", async (changed, file, reason) => {
    const project = committed();
    project.write({ [changed]: changed.endsWith(".test.js") ? PASSES : "export const deep = 2;" });
    const { scope, files } = await project.run();
    expect(scope).toMatchObject({
      mode: "changes",
      selected: [{ file, reason }],
      leftOut: expect.arrayContaining(["checks/alone.test.js"]),
    });
    expect(files.ran).toEqual([file]);
  });

  it("adds the tests that may reach any file", async () => {
    const project = committed({ "checks/cli.test.js": `import "node:child_process"; ${PASSES}` });
    project.write({ "src/deep.js": "export const deep = 2;" });
    expect((await project.run()).files.ran).toEqual(["checks/cli.test.js", "checks/top.test.js"]);
  });

  it.each([
    [{}, "nothing has changed"],
    [{ "package-lock.json": "{}" }, "package-lock.json changed"],
    [{ "tsconfig.json": "{}" }, "tsconfig.json changed"],
    [{ "README.md": "new" }, "the changes reach no test"],
    [{ "rules.yaml": "" }, "no test can be traced to rules.yaml"],
    [{ "src/other.js": "export const other = 2;" }, "the shared set-up in src/other.js"],
    [
      { "checks/top.test.js": "", "checks/alone.test.js": PASSES + PASSES, "checks/rates.test.js": "" },
      "reach 3 of 4",
    ],
  ])("widens to everything after %j", async (changes, why) => {
    const project = committed(
      { "boot.js": 'import "./src/other.js";' },
      { scripts: { test: "node --import ./boot.js --test" } },
    );
    project.write(changes);
    const { scope, files } = await project.run();
    expect(scope).toMatchObject({ mode: "full", reason: expect.stringContaining(why), leftOut: [] });
    expect(files.ran).toHaveLength(4);
  });

  it("notices a test that imported a moved test file", async () => {
    const project = committed({ "checks/again.test.js": 'import "./alone.test.js";' });
    project.git("mv", "checks/alone.test.js", "checks/single.test.js");
    expect((await project.run()).failures).toMatchObject([{ file: "checks/again.test.js" }]);
  });

  it("runs everything for --full and for `check`, and says when it ran a part", async () => {
    const project = committed();
    project.write({ "src/deep.js": "export const deep = 2;" });
    expect((await project.cli(["run"])).stdout).toContain("1 file (part of the suite; 3 left out)");
    expect((await project.run({ full: true })).counts.executed).toBe(4);
    expect((await project.truegreen.check())._unsafeUnwrap().receipt.counts.executed).toBe(4);
  });

  it("measures --since from where the branch began, and names an unknown ref", async () => {
    const project = committed();
    project.git("switch", "--quiet", "--create", "work");
    project.write({ "src/deep.js": "export const deep = 2;" });
    project.commit();
    project.git("switch", "--quiet", "main");
    project.write({ "README.md": "moved on" });
    project.commit();
    project.git("switch", "--quiet", "work");
    expect((await project.run({ since: "main" })).files.ran).toEqual(["checks/top.test.js"]);
    expect((await project.truegreen.run({ since: "--nope" }))._unsafeUnwrapErr().code).toBe("unknown-ref");
  });
});

describe("selection by what tests were seen to use", () => {
  it.each<[RunnerName, string]>([
    ["node", "node --test"],
    ["jest", "jest"],
    ["vitest", "vitest --pool threads"],
  ])(
    "follows a computed path under %s, and spares a test that only seemed to need it",
    async (runner, test) => {
      const reading = (name: string) =>
        `const { readFileSync } = process.getBuiltinModule("node:fs"); readFileSync(["data", "${name}"].join("/")); ${PASSES}`;
      const files = { "data/a": "", "data/b": "", "a.test.js": reading("a"), "b.test.js": reading("b") };
      const project = runnerProject(runner, files, { scripts: { test } });
      project.commit();
      await project.run();
      project.write({ "data/a": "changed" });
      expect((await project.run()).scope.selected).toEqual([
        { file: "a.test.js", reason: "used data/a when it last ran" },
      ]);
    },
  );

  it("without an earlier run, does not trust imports that the runner's settings redirect", async () => {
    const project = committed({}, { jest: { moduleNameMapper: { debug: "./src/deep.js" } } });
    project.write({ "src/deep.js": "export const deep = 2;" });
    expect((await project.run()).scope.reason).toContain("redirect imports");
  });
});

describe("selection in a workspace", () => {
  const member = (name: string, dependencies = {}) => ({
    [`${name}/package.json`]: {
      name,
      type: "module",
      dependencies,
      scripts: { test: `echo started ${name} && node --test` },
    },
    [`${name}/index.js`]: "",
    [`${name}/a.test.js`]: `import "node:path"; ${PASSES}`,
  });

  it.each([{}, { test: "npm test --workspaces" }])(
    "starts only the packages concerned, with the scripts %j",
    async (scripts) => {
      const files = { ...member("leaf"), ...member("user", { leaf: "*" }), ...member("other") };
      const project = runnerProject("node", files, { workspaces: ["leaf", "user", "other"], scripts });
      project.commit();
      project.write({ "leaf/index.js": "// changed" });
      const { status, output } = await project.run();
      expect([status, output.excerpt.match(/^started \w+/gm)]).toEqual([
        "PASS",
        ["started leaf", "started user"],
      ]);
    },
  );
});

describe("weakening", () => {
  const SUM = 'it("sums", () => { assert.equal(Math.max(1, 2), 2); assert.equal(Math.min(1, 2), 1); });';
  const SIGN = 'it("signs", () => { assert.equal(Math.sign(5), 1); });';
  const snapshot = (value: string) => `exports[\`renders 1\`] = \`\n${value}\n\`;\n`;
  const config = (lines: number, ignored: string) =>
    `export default { coverageThreshold: { global: { lines: ${lines} } }, testPathIgnorePatterns: [${ignored}] };`;

  async function after(changes: Record<string, string>, removed?: string) {
    const project = committed({
      "math.test.js": SUM + SIGN,
      "__snapshots__/a.snap": snapshot("old"),
      "jest.config.js": config(90, "'/old/'"),
    });
    if (removed) project.remove(removed);
    project.write(changes);
    return project.run({ since: "HEAD", paths: ["checks/alone.test.js"] });
  }

  it.each([
    [["test-deleted"], { "math.test.js": SUM }],
    [["test-skipped"], { "math.test.js": SUM + SIGN.replace("it(", "it.skip(") }],
    [["test-focused"], { "math.test.js": SUM + SIGN.replace("it(", "it.only(") }],
    [["assertion-removed"], { "math.test.js": SUM.replace("assert.equal(Math.min(1, 2), 1);", "") + SIGN }],
    [
      ["assertion-loosened"],
      { "math.test.js": SUM + SIGN.replace("equal(Math.sign(5), 1)", "ok(Math.sign(5))") },
    ],
    [["snapshot-rewritten"], { "__snapshots__/a.snap": snapshot("new") }],
    [["threshold-lowered", "ignore-widened"], { "jest.config.js": config(80, "'/old/', '/slow/'") }],
  ])("reports %j", async (kinds, changes) => {
    const { status, weakening } = await after(changes);
    expect(weakening.map(({ kind }) => kind)).toEqual(kinds);
    expect(status).toBe("PASS_WITH_WARNINGS");
  });

  it.each([
    ["a renamed file", { "numbers.test.js": SUM + SIGN }, "math.test.js"],
    [
      "a test moved to another file under another name",
      { "math.test.js": SUM, "sign.test.js": SIGN.replace("signs", "gives the sign") },
    ],
    [
      "a test split in two",
      { "math.test.js": SUM.replace("2); assert", '2); }); it("takes the least", () => { assert') + SIGN },
    ],
    [
      "a new layout",
      { "math.test.js": (SUM + SIGN).replaceAll("; ", ";\r\n\t// why\r\n\t").replaceAll('"', "'") },
    ],
    [
      "a raised threshold and a new snapshot",
      {
        "jest.config.js": config(95, ""),
        "__snapshots__/a.snap": `${snapshot("old")}exports[\`b 1\`] = \`1\`;\n`,
      },
    ],
  ])("does not report %s", async (_what, changes, removed = undefined) => {
    expect(await after(changes, removed)).toMatchObject({ status: "PASS", weakening: [] });
  });
});
