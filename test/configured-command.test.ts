import { createTruegreen } from "@truegreen/sdk";
import { describe, expect, it } from "vitest";
import { createProject } from "./support/project.js";

const test = (name: string) => `require("node:test")(${JSON.stringify(name)}, () => {});`;
const run = (root: string, config = {}) => createTruegreen({ cwd: root, config }).run();

describe("the configured command", () => {
  it("replaces the test script, and runs in a shell", async () => {
    const { root } = createProject({
      "package.json": { scripts: { test: "exit 1", unit: "node --test" } },
      "a.test.js": test("a"),
    });
    const command = "true && npm run unit";
    expect((await run(root, { command }))._unsafeUnwrap()).toMatchObject({
      status: "PASS",
      scope: { mode: "full" },
      commands: [{ command }],
    });
  });

  it("is given for each package, and the others keep their scripts", async () => {
    const { root } = createProject({
      "package.json": { workspaces: ["packages/*"], scripts: { test: "exit 1" } },
      "packages/a/package.json": { name: "a", scripts: { test: "exit 1" } },
      "packages/a/a.test.js": test("a"),
      "packages/b/package.json": { name: "b", scripts: { test: "node --test" } },
      "packages/b/b.test.js": test("b"),
      "packages/c/package.json": { name: "c", scripts: { test: "exit 1" } },
    });
    const command = { "./packages/a/": "node --test", "packages/c": false };
    expect((await run(root, { command }))._unsafeUnwrap()).toMatchObject({
      status: "PASS",
      tests: [{ name: "a" }, { name: "b" }],
    });
  });

  it.each(["missing", "..", "package.json"])("is refused for the folder %s", async (folder) => {
    const { root } = createProject({ "package.json": {} });
    expect((await run(root, { command: { [folder]: "jest" } }))._unsafeUnwrapErr()).toMatchObject({
      code: "bad-config",
      message: expect.stringContaining(`"${folder}"`),
    });
  });
});

it("names the package whose precheck failed, and still tests the workspace", async () => {
  const member = (exit: number) => ({ scripts: { test: "node --test", typecheck: `exit ${exit}` } });
  const { root } = createProject({
    "package.json": { workspaces: ["packages/*"] },
    "packages/mistyped/package.json": member(2),
    "packages/sound/package.json": member(0),
    "packages/sound/a.test.js": test("a"),
  });
  expect((await run(root))._unsafeUnwrap()).toMatchObject({
    status: "FAIL",
    counts: { passed: 1 },
    failures: [{ of: "precheck", message: expect.stringMatching(/^packages\/mistyped: .*precheck: false/) }],
  });
});
