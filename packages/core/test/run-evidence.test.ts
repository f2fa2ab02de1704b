import { isDocumentation } from "@truegreen/core/project";
import { unrunFiles, usesOf, variablesNamedIn } from "@truegreen/core/run";
import { describe, expect, it } from "vitest";

describe("what a test file rests on", () => {
  const group = (name: string, acts: object) => ({
    ...{ name, loaded: [], read: [], scanned: [], written: [], hasEscaped: false },
    ...acts,
  });
  const uses = usesOf(
    [
      group("run/npm/pretest", {
        loaded: ["generate.js"],
        scanned: ["src/all.js", "README.md"],
        hasEscaped: true,
      }),
      group("run/npm/main", { loaded: ["setup.js"], scanned: ["a.test.js", "b.test.js"] }),
      group("run/npm/main/1", { loaded: ["a.test.js"], scanned: ["a.json"] }),
      group("run/npm/main/1/cli", { loaded: ["cli.js"], hasEscaped: true }),
      group("run/npm/main/2", { loaded: ["b.test.js"] }),
      group("run/npm/main/2", { loaded: ["by-loader.js"] }),
      group("other/main", { loaded: ["c.test.js"] }),
    ],
    new Set(["a.test.js", "b.test.js", "c.test.js"]),
  );

  it.each([
    ["a.test.js", ["README.md", "a.json", "a.test.js", "cli.js", "generate.js", "setup.js"], true],
    ["b.test.js", ["README.md", "b.test.js", "by-loader.js", "generate.js", "setup.js"], false],
    ["c.test.js", ["c.test.js"], false],
  ])("is for %s its own processes' files and the shared ones", (test, files, hasEscaped) => {
    expect([[...uses.get(test).files].sort(), uses.get(test).hasEscaped]).toEqual([files, hasEscaped]);
  });
});

it.each([
  [["if (process.env.RUN_DB) go(LIMIT);"], ["RUN_DB"]],
  [["process.env['a_b'] ?? import.meta.env?.VITE_URL ?? process.env.lower"], ["VITE_URL", "a_b", "lower"]],
  [['import { env } from "node:process"; env.PORT; env.render();'], ["PORT"]],
  [["const { host, port: mine = 1 } = process.env;"], ["host", "port"]],
  [["schema({ DATABASE_URL: text }).parse(process.env)"], ["DATABASE_URL"]],
  [["const read = (name) => process.env[name];", 'read("SLOW"); const LIMIT = 1;'], ["SLOW"]],
  [["process.env[`FLAG_${name}`]"], ["FLAG_", "FLAG_NEW"]],
  [['process.env.PATH + process.env.npm_execpath; log("DONE");'], []],
])("finds the variables that %j read", (texts, names) => {
  expect(variablesNamedIn(texts, ["FLAG_NEW", "HOME"])).toEqual(names);
});

describe("test files without a result", () => {
  const TEST = 'test("adds", () => { assert.equal(add(1), 2); });';
  function missed(texts: Record<string, string>, { ran = [], loaded = [], withTests = [] } = {}) {
    const known = Object.keys(texts);
    const tests = withTests.map((file) => ({ file }));
    const facts = { ran: new Set([...ran, ...withTests]), loaded: new Set(loaded), tests };
    const { notRun, empty } = unrunFiles({ expected: known, known, ...facts, read: (file) => texts[file] });
    return [...notRun, ...empty.map((file) => `empty ${file}`)];
  }

  it.each([
    ["one that never ran", { "a.test.js": TEST }, {}, ["a.test.js"]],
    [
      "one that declared nothing",
      { "a.test.js": `ready(() => { ${TEST} });` },
      { ran: ["a.test.js"] },
      ["empty a.test.js"],
    ],
    ["one that is commented out", { "a.test.js": `// ${TEST}` }, { ran: ["a.test.js"] }, ["empty a.test.js"]],
    [
      "no script that ran and asserts",
      { "a.test.js": "assert.equal(add(1), 2);" },
      { ran: ["a.test.js"] },
      [],
    ],
    [
      "no helper",
      { "test/hooks.js": 'require("node:test").before(up);', "db.spec.js": "export const db = 1;" },
      {},
      [],
    ],
    [
      "no shared suite",
      { "test/shared.js": `module.exports = () => { ${TEST} };`, "b.test.js": TEST },
      { loaded: ["b.test.js"] },
      [],
    ],
    [
      "only the one whose compiled form did not run",
      { "src/a/index.test.ts": TEST, "src/b/index.test.ts": TEST },
      { withTests: ["dist/b/index.test.js"] },
      ["src/a/index.test.ts"],
    ],
    [
      "one whose namesake ran",
      { "a/x.test.ts": TEST, "b/x.test.js": TEST },
      { withTests: ["b/x.test.js"] },
      ["a/x.test.ts"],
    ],
    ["none where a report names no files", { "a.test.js": TEST }, { withTests: ["report.tap"] }, []],
  ])("are %s", (_, texts, facts, expected) => {
    expect(missed(texts, facts)).toEqual(expected);
  });
});

it("takes prose for documentation, unless it lies among source or fixtures", () => {
  const files = [
    "README.md",
    "src/README.md",
    "docs/a.png",
    "LICENSE",
    "src/prompt.md",
    "test/fixtures/a.md",
    "a.txt",
  ];
  expect(files.filter(isDocumentation)).toEqual(files.slice(0, 4));
});
