import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { fakeUiProbe } from "@truegreen/core/testing";
import { createTruegreen } from "@truegreen/sdk";
import { describe, expect, it, vi } from "vitest";
import { createProject } from "./support/project.js";
import { FAILS, PASSES, runnerProject } from "./support/runners.js";

const scripts = (own: Record<string, string>) => ({ scripts: { test: "node --test", ...own } });
const plainTest = 'require("node:test")("passes", () => {});';

describe("the command that runs", () => {
  it("is the installed runner where there is no test script", async () => {
    const manifest = {
      scripts: { test: 'echo "Error: no test specified" && exit 1' },
      devDependencies: { jest: "30" },
    };
    expect(await runnerProject("jest", { "a.test.js": PASSES }, manifest).run()).toMatchObject({
      status: "PASS",
      runners: [{ name: "jest" }],
    });
  });

  it("is the test script under npm where the project's package manager is not installed", async () => {
    const project = createProject({
      "package.json": scripts({}),
      "pnpm-lock.yaml": "",
      "a.test.js": plainTest,
    });
    const PATH = path.join(createProject({}).root, "bin");
    mkdirSync(PATH);
    for (const program of ["node", "npm"])
      symlinkSync(path.join(path.dirname(process.execPath), program), path.join(PATH, program));
    symlinkSync("/bin/sh", path.join(PATH, "sh"));
    const { exit, stdout } = await project.cli(["run", "--format", "json"], { env: { PATH } });
    expect([exit, JSON.parse(stdout).files.ran]).toEqual([0, ["a.test.js"]]);
  });

  it("is the one after `--`, whose words reach no shell", async () => {
    const project = runnerProject("node", { "$(touch x) a.test.js": PASSES, "b.test.js": FAILS });
    const { exit } = await project.cli(["run", "--", "node", "--test", "$(touch x) a.test.js"]);
    expect(exit).toBe(0);
    expect(JSON.parse(project.read(".truegreen/receipt.json"))).toMatchObject({
      scope: { mode: "targets", leftOut: ["b.test.js"] },
      files: { created: [] },
    });
  });

  it("is each package's own in a workspace", async () => {
    const project = createProject({
      "package.json": { workspaces: ["packages/*"] },
      "packages/a/package.json": scripts({}),
      "packages/a/a.test.js": plainTest,
      "packages/b/package.json": {},
      "packages/b/b.test.js": plainTest,
      "packages/untested/package.json": {},
    });
    const receipt = (await createTruegreen({ cwd: project.root }).run())._unsafeUnwrap();
    expect(receipt).toMatchObject({
      status: "PASS",
      counts: { passed: 2 },
      commands: [{ directory: "packages/a" }, { directory: "packages/b" }],
    });
  });
});

describe("the precheck", () => {
  it("fails the run even where there are no tests", async () => {
    const receipt = await runnerProject("node", {}, scripts({ typecheck: "exit 1" })).run();
    expect(receipt).toMatchObject({
      status: "FAIL",
      precheck: "failed",
      failures: [{ class: "compilation" }],
    });
  });

  it("is skipped on record", async () => {
    const receipt = await runnerProject(
      "node",
      { "a.test.js": PASSES },
      scripts({ "type-check": "exit 1" }),
    ).run({ precheck: false });
    expect(receipt).toMatchObject({ status: "PASS", precheck: "skipped" });
  });
});

describe("a receipt", () => {
  it("lists an acknowledged skip without a warning", async () => {
    const config =
      "\uFEFFacknowledgedSkips:\r\n  - { file: '*.test.js', test: needs a Mac, reason: no Mac here }\r\n";
    const project = runnerProject("node", {
      "a.test.js": `${PASSES} it.skip("needs a Mac", () => {});`,
      "truegreen.config.yaml": config,
    });
    expect(await project.run()).toMatchObject({
      status: "PASS",
      tests: [{}, { acknowledged: "no Mac here" }],
    });
  });

  it("warns where the run changed a file, and is blocked where it left out an artifact", async () => {
    const project = runnerProject("node", {
      "a.test.js": `${PASSES} import fs from "node:fs"; fs.writeFileSync("data.txt", "2");`,
      "data.txt": "1",
    });
    expect(await project.run({ artifacts: ["report.xml"] })).toMatchObject({
      status: "BLOCKED",
      warnings: [{ code: "tree-changed" }],
      blockers: [{ code: "missing-artifact" }],
    });
  });

  it("holds no secret, and only both ends of long output", async () => {
    const test =
      'it("leaks", () => { console.log("first", "x ".repeat(200000), process.env.SHOP_TOKEN); throw new Error(process.env.SHOP_TOKEN); });';
    const project = runnerProject("node", { "a.test.js": test });
    await project.cli(["run"], { env: { SHOP_TOKEN: "made-up-value-123" } });
    const stored = project.read(".truegreen/receipt.json");
    expect(stored).not.toContain("made-up-value-123");
    expect(JSON.parse(stored).output.excerpt).toMatch(/first[^]*bytes omitted[^]*\[redacted\]/);
  });

  it("hints at earlier failures, which change no status", async () => {
    const project = runnerProject("node", { "a.test.js": FAILS });
    await project.run();
    expect((await project.run()).failures[0]?.hint).toBe("failed 1 of the last 1 runs");
    project.write({ "a.test.js": 'it("fails", () => {});' });
    expect((await project.run()).status).toBe("PASS");
  });
});

describe("unusable input", () => {
  it.each([
    [
      "a missing runner",
      { "package.json": scripts({ test: "jest || true" }) },
      [],
      /jest is not installed[^]*Install/,
    ],
    [
      "a runner with no adapter",
      { "package.json": scripts({ test: "npm run unit", unit: "c8 karma" }) },
      [],
      /uses karma/,
    ],
    [
      "a script that starts no runner",
      { "package.json": scripts({ test: "echo ok" }) },
      [],
      /started no test runner/,
    ],
    ["no tests", { "package.json": {} }, [], /No tests were found by node[^]*\*\.test\.js/],
    [
      "a missing path",
      { "a.test.js": plainTest },
      ["a.test.js", "gone.test.js"],
      /gone.test.js does not exist/,
    ],
    [
      "a file that the script does not run",
      { "a.test.js": plainTest, "b.js": plainTest },
      ["a.test.js", "b.js"],
      /does not run b.js/,
    ],
    [
      "a folder whose tests the script does not run",
      { "src/a.test.js": plainTest, "e2e/b.spec.js": plainTest },
      ["src", "e2e"],
      /does not run e2e/,
    ],
    ["a missing folder", {}, ["--cwd", "gone"], /no folder at .*gone/],
    ["a broken package.json", { "package.json": "{ oops" }, [], /package.json cannot be read/],
    ["an unknown key", { "truegreen.config.yaml": "treshold: 90" }, [], /treshold/],
    ["a bad value", { "truegreen.config.json": { threshold: "high" } }, [], /threshold: .*number/],
    ["an empty glob", { "truegreen.config.json": { exclude: [""] } }, [], /exclude.0/],
    ["a configuration in code", { "truegreen.config.js": "" }, [], /config.js is code/],
    ["two configurations", { "truegreen.config.json": {}, "truegreen.config.yml": "" }, [], /several/],
    ["broken YAML", { "truegreen.config.yaml": "rules: [" }, [], /config.yaml cannot be read/],
    ["an output folder that holds source", { "src/a.js": "" }, ["--out-dir", "src"], /holds src.a.js/],
    ["a ref outside git", {}, ["--since", "main"], /not in a git repository/],
    ["an empty flag", {}, ["--ui-auth", ""], /--ui-auth <url>' is empty/],
    ["a bad flag", {}, ["--timeout", "soon"], /number of seconds/],
  ])("names %s, with no stack trace", async (_what, files, args, message) => {
    // Our own Jest is on PATH while these tests run.
    const PATH = process.env.PATH?.split(path.delimiter)
      .filter((folder) => !folder.includes("node_modules"))
      .join(path.delimiter);
    const { exit, stdout, stderr } = await createProject(files).cli(["check", ...args], { env: { PATH } });
    expect(stdout + stderr).toMatch(message);
    expect(stdout + stderr).not.toMatch(/^\s+at /m);
    expect(exit).toBe(2);
  });
});

it("writes into a pipe that --output names", async () => {
  const project = createProject({ "a.test.js": plainTest });
  const pipe = path.join(createProject({}).root, "pipe");
  execFileSync("mkfifo", [pipe]);
  const [text] = await Promise.all([readFile(pipe, "utf8"), project.cli(["run", "--output", pipe])]);
  expect(text).toContain("1 passed");
});

it("refuses an adapter that was written for another release", async () => {
  const probe = { ...fakeUiProbe(), apiVersion: 2 as 1 };
  expect(await createTruegreen({ cwd: createProject({}).root, probe }).run()).toMatchObject({
    error: { code: "bad-option", message: expect.stringContaining("apiVersion 2") },
  });
});

describe("a run that does not end", () => {
  const HANGS = `import { spawn } from "node:child_process"; import fs from "node:fs";
    it("hangs", async () => {
      const daemon = spawn(process.execPath, ["-e", "setTimeout(() => {}, 60000)"], { detached: true, stdio: "ignore" });
      fs.writeFileSync("pids.json", JSON.stringify([process.pid, daemon.pid]));
      await new Promise((done) => setTimeout(done, 60000));
    });`;
  const isAlive = (pid: number) => existsSync(`/proc/${pid}/fd`) && readdirSync(`/proc/${pid}/fd`).length > 0;

  it.each([
    ["Ctrl-C", [], /Interrupted/],
    ["a timeout", ["--timeout", "8"], /did not finish within 8 s[^]*--timeout/],
  ])("leaves no process or scratch file behind on %s", async (how, args, message) => {
    const project = runnerProject("node", { "a.test.js": HANGS });
    const temporary = createProject({}).root;
    const running = project.cli(["run", ...args], {
      env: { TMPDIR: temporary, NODE_DISABLE_COMPILE_CACHE: "1" },
    });
    const pids: number[] = await vi.waitFor(() => JSON.parse(project.read("pids.json")), 60_000);
    if (how === "Ctrl-C") running.child.kill("SIGINT");
    await once(running.child, "close");
    const { exit, stdout, stderr } = await running;
    expect(stdout + stderr).toMatch(message);
    expect(exit).toBe(2);
    await vi.waitFor(() => expect(pids.filter(isAlive)).toEqual([]), 10_000);
    expect(readdirSync(temporary)).toEqual([]);
  });
});
