import path from "node:path";
import { scriptedModel } from "@truegreen/core/testing";
import { describe, expect, test } from "vitest";
import { createTruegreen } from "../packages/sdk/src/create-truegreen.js";
import { createProject, runCli } from "./support/project.js";

const TEST_FILE = "test/total.test.js";
const testOf = (assertion: string) => `import assert from "node:assert/strict";
import { test } from "node:test";
import { total } from "../src/total.js";

test("adds up the prices", () => {
  const sum = total([2, 3]);
  ${assertion};
});
`;
const SOUND = testOf("assert.equal(sum, 5)");
const HOLLOW = testOf("assert.equal(sum, sum)");
const TOTAL = "export const total = (prices) => prices.reduce((sum, price) => sum + price, 0);\n";

function setUp({ git = true } = {}) {
  const project = createProject({
    "package.json": { type: "module", scripts: { test: "node --test" } },
    "src/total.js": TOTAL,
    [TEST_FILE]: SOUND,
  });
  if (git) project.commit();
  async function send(event: object) {
    const input = JSON.stringify({ session_id: "s1", cwd: project.root, ...event });
    const { exit, stdout, stderr } = await project.cli(["hook"], { input });
    expect([exit, stderr]).toEqual([0, ""]);
    return JSON.parse(stdout);
  }
  const stop = (more = {}) => send({ hook_event_name: "Stop", stop_hook_active: false, ...more });
  const edited = (file: string) =>
    send({
      hook_event_name: "PostToolUse",
      tool_name: "Write",
      tool_input: { file_path: path.join(project.root, file) },
    });
  return { project, send, stop, edited };
}

describe("after an edit", () => {
  test.each([
    ["PostToolUse", "Edit", { file_path: "total.test.js" }],
    [
      "PostToolUse",
      "apply_patch",
      { command: "*** Begin Patch\n*** Update File: total.test.js\n*** End Patch" },
    ],
    ["AfterTool", "write_file", { file_path: "total.test.js" }],
  ])(
    "%s of %s gets the file's findings as context, from a subfolder too",
    async (hook_event_name, tool_name, tool_input) => {
      const { project, send } = setUp({ git: false });
      project.write({ [TEST_FILE]: HOLLOW });
      expect(
        await send({ hook_event_name, tool_name, tool_input, cwd: path.join(project.root, "test") }),
      ).toEqual({
        hookSpecificOutput: {
          hookEventName: hook_event_name,
          additionalContext: expect.stringContaining(`${TEST_FILE}:7 P0 tautology`),
        },
      });
    },
  );

  test("a sound test, production code and a file outside the project get no reply", async () => {
    const { edited } = setUp({ git: false });
    const elsewhere = createProject({ "a.test.js": HOLLOW });
    const files = [TEST_FILE, "src/total.js", path.join("..", path.basename(elsewhere.root), "a.test.js")];
    expect(await Promise.all(files.map(edited))).toEqual([{}, {}, {}]);
  });
});

describe("at a stop", () => {
  test("a hollow test blocks once, and after that the person is told", async () => {
    const { project, stop } = setUp();
    expect(await stop()).toEqual({});
    project.write({ [TEST_FILE]: HOLLOW });
    await project.cli(["diff", "--no-break-code"]);
    const warning = { systemMessage: expect.stringContaining("tautology") };
    expect(await stop({ stop_hook_active: true })).toEqual(warning);
    expect(await stop()).toEqual({ decision: "block", reason: expect.stringContaining("tautology") });
    expect(await stop()).toEqual(warning);
  });

  test("changed code needs a passing diff, even once the agent has committed it", async () => {
    const { project, send, stop } = setUp();
    await send({ hook_event_name: "SessionStart" });
    project.write({ "src/total.js": TOTAL.replaceAll("price", "cost") });
    project.commit();
    expect(await stop({ hook_event_name: "AfterAgent" })).toEqual({
      decision: "deny",
      reason: expect.stringContaining("No fresh diff"),
    });
    project.write({ "src/other.js": "" });
    const { reason } = await stop();
    const named = /`npx truegreen (.+)`/.exec(reason)[1].split(" ");
    await project.cli(named);
    expect(await stop()).toEqual({});

    project.write({ "src/total.js": "export const total = () => 0;\n" });
    await project.cli(named);
    expect(await stop()).toEqual({ decision: "block", reason: expect.stringContaining("says FAIL") });
  });

  test("a silenced test blocks, and if the agent accepts the finding itself, the person is told", async () => {
    const { project, stop } = setUp();
    project.write({
      "src/total.js": "export const total = () => 0;\n",
      [TEST_FILE]: testOf("assert.ok(sum < 9)"),
    });
    const flags = ["diff", "--no-break-code", "--format", "json"];
    const { findings } = JSON.parse((await project.cli(flags)).stdout);
    expect(await stop()).toEqual({ decision: "block", reason: expect.stringContaining("silenced-test") });

    await project.cli([...flags, "--accept", findings[0].id]);

    expect(await stop()).toEqual({ systemMessage: expect.stringContaining("were accepted") });
  });

  test("the project is followed into a worktree, with what the agent has committed there", async () => {
    const { project, send } = setUp();
    await send({ hook_event_name: "SessionStart" });
    const worktree = path.join(project.root, ".claude/worktrees/fix");
    project.git("worktree", "add", "--quiet", worktree);
    project.write({ [`.claude/worktrees/fix/${TEST_FILE}`]: HOLLOW });
    project.git("-C", worktree, "commit", "--quiet", "--all", "--message", "work");
    const input = JSON.stringify({
      session_id: "s1",
      hook_event_name: "Stop",
      cwd: path.join(worktree, "src"),
    });
    const { stdout } = await project.cli(["hook", "--cwd", "."], { input });
    expect(JSON.parse(stdout)).toEqual({ decision: "block", reason: expect.stringContaining(worktree) });
  });

  test("a review that blocks the code as it is now blocks the stop", async () => {
    const { project, stop } = setUp();
    project.write({ "src/total.js": `${TOTAL}export const none = 0;\n` });
    const models = { strict: scriptedModel(["verdict: BLOCK\nconcerns:\n- Nothing tests `none`."]) };
    await createTruegreen({ cwd: project.root, models }).review();
    expect(await stop()).toEqual({ decision: "block", reason: expect.stringContaining("Nothing tests") });
    project.write({ "src/total.js": `${TOTAL}\n` });
    expect((await stop()).reason).not.toContain("review");
  });

  test("a changed fixture needs a diff, and changed prose does not", async () => {
    const { project, stop } = setUp();
    project.write({ "README.md": "Totals." });
    expect(await stop()).toEqual({});
    project.write({ "test/prices.json": "[]" });
    expect((await stop()).decision).toBe("block");
  });

  test("uncommitted work that the agent found and left alone is not held against it", async () => {
    const { project, send, stop } = setUp();
    project.write({ [TEST_FILE]: HOLLOW });
    await send({ hook_event_name: "SessionStart" });
    expect(await stop()).toEqual({});
  });

  test("outside git the edited files are the changes, and a damaged memory is no error", async () => {
    const { project, stop, edited } = setUp({ git: false });
    project.write({ [TEST_FILE]: HOLLOW, ".truegreen/hook.json": "{" });
    await edited(TEST_FILE);
    expect(await stop()).toEqual({ decision: "block", reason: expect.stringContaining("tautology") });
  });
});

test("shared flags may stand before the command", async () => {
  const args = ["--no-cache", "--cwd", ".", "--timeout=9", "hook"];
  const input = '{"hook_event_name":"Stop"}';
  expect(await runCli(createProject({}).root, args, { input })).toMatchObject({ exit: 0, stdout: "{}\n" });
});

test.each([
  ["no input", [], "", "Cannot read the hook event"],
  ["cut-off JSON", [], '{"hook_event_name":', "Cannot read the hook event"],
  ["JSON of another shape", [], "[]", "not a hook event"],
  ["a missing configuration", ["--config", "gone.yaml"], '{"hook_event_name":"Stop"}', "no configuration"],
  ["a misspelt flag", ["--cdw"], '{"hook_event_name":"Stop"}', "unknown option"],
])("%s is named on stderr, with an exit code that does not block", async (_, flags, input, cause) => {
  const { exit, stdout, stderr } = await runCli(createProject({}).root, ["hook", ...flags], { input });
  expect([exit, stdout]).toEqual([1, ""]);
  expect(stderr).toContain(cause);
});
