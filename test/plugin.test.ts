import { existsSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { createTruegreen } from "../packages/sdk/src/create-truegreen.js";
import { createProject } from "./support/project.js";

const RULE = `import { writeFileSync } from "node:fs";
writeFileSync(new URL("loaded", import.meta.url), "");
export const rules = [{
  name: "no-fees", priority: "P2", summary: "A test of fees", reason: "Fees are tested elsewhere.",
  check: ({ calls }) => calls.filter(({ name }) => name === "fee").map(({ line }) => ({ line, message: "A fee.", fix: "Move it." })),
}];`;

function withPlugin(code: string, plugin = "plugin.mjs") {
  const project = createProject({
    "package.json": { scripts: { test: "node --test" } },
    "truegreen.config.json": { plugin, rules: { "no-fees": "P0" } },
    "plugin.mjs": code,
    "src/fee.js": "exports.fee = (total) => (total >= 50 ? 0 : 5);",
    "test/fee.test.js": `const { fee } = require("../src/fee.js");
require("node:test")("is waived", () => { require("node:assert").equal(fee(50), 0); });
// truegreen-ignore no-fees -- it is the only test of this rate
require("node:test")("is charged", () => { require("node:assert").equal(fee(1), 5); });`,
  });
  return { ...project, wasLoaded: () => existsSync(path.join(project.root, "loaded")) };
}

test("audit and hook run the plugin only when the caller says so", async () => {
  const project = withPlugin(RULE);
  const edit = {
    hook_event_name: "PostToolUse",
    tool_name: "Edit",
    tool_input: { path: "test/fee.test.js" },
  };
  const input = JSON.stringify(edit);
  expect(await project.cli(["audit", "--strict"])).toMatchObject({
    exit: 0,
    stderr: expect.stringContaining("--plugin"),
  });
  expect(await project.cli(["hook"], { input })).toMatchObject({ exit: 0, stdout: "{}\n" });
  expect(project.wasLoaded()).toBe(false);
  expect((await project.cli(["hook", "--plugin"], { input })).stdout).toContain("P0 no-fees");
});

test("check runs the project's code anyway, and so applies the plugin's rules", async () => {
  const { exit, stdout } = await withPlugin(RULE).cli(["check"]);
  expect([exit, stdout]).toEqual([1, expect.stringContaining("no-fees")]);
});

test.each([
  ["export const rule = [];", "plugin.mjs", 'Did you mean "rules"?'],
  ["export {};", "plugin.mjs", "It exports nothing."],
  ['throw new Error("no licence");', "plugin.mjs", "cannot be loaded: no licence"],
  ["", "gone.js", 'no file "gone.js"'],
  ["", "../plugin.mjs", "plugin"],
])("the plugin %j at %s is refused with the cause", async (code, file, cause) => {
  const outcome = await createTruegreen({ cwd: withPlugin(code, file).root, plugin: true }).audit();
  expect(outcome._unsafeUnwrapErr()).toMatchObject({
    code: "bad-config",
    message: expect.stringContaining(cause),
  });
});
