// Ways to mislead, and healthy but awkward set-ups, that are particular to one runner.
import { beforeEach, describe, expect, it, vi } from "vitest";
import { FAILS, PASSES, runnerProject, type RunnerName } from "./support/runners.js";

// In CI, Jest and Vitest refuse to write snapshots and Vitest refuses `.only`.
beforeEach(() => {
  vi.stubEnv("CI", undefined).stubEnv("GITHUB_ACTIONS", undefined);
  return () => vi.unstubAllEnvs();
});

const script = (test: string) => ({ scripts: { test } });
const codes = (notes: { code: string }[]) => notes.map(({ code }) => code);

describe.each<RunnerName>(["jest", "vitest", "node"])("%s", (runner) => {
  it("exposes a test that depends on the order, by repeating in shuffled order", async () => {
    const steps = [1, 2, 3, 4].map(
      (step) => `it("step ${step}", () => { assert.equal(++count, ${step}); });`,
    );
    const project = runnerProject(runner, {
      "a.test.js": `let count = 0; describe("steps", () => { ${steps.join("\n")} });`,
    });
    const receipt = await project.run({ repeat: 2 });
    expect(receipt).toMatchObject({ status: "FAIL", counts: { executed: 4 } });
    expect(receipt.commands.map(({ role }) => role)).toEqual(["test", "repeat", "repeat"]);
    expect(receipt.failures[0]).toMatchObject({ class: "flaky", likelyCause: "flaky" });
  });

  it("does not count a run that a test starts", async () => {
    const nested = `const { spawnSync } = process.getBuiltinModule("node:child_process");
      it("sees the inner run fail", () => {
        const env = { ...process.env, NODE_TEST_CONTEXT: undefined };
        assert.equal(spawnSync("node", ["inner.cjs"], { env }).status, 1);
      });`;
    const inner = 'require("node:test")("inner", () => { throw new Error("expected"); });';
    const receipt = await runnerProject(runner, { "a.test.js": nested, "inner.cjs": inner }).run();
    expect(receipt).toMatchObject({ status: "PASS", counts: { passed: 1, failed: 0 } });
  });
});

it.each([
  ["jest", "jest --onlyChanged"],
  ["vitest", "vitest --changed"],
  ["node", "node run.js"],
] as const)("warns where the script narrows %s by `%s`", async (runner, test) => {
  const filtered = `import { run } from "node:test"; run({ files: ["a.test.js"], testNamePatterns: ["passes"] }).resume();`;
  const project = runnerProject(runner, { "b.test.js": FAILS, "run.js": filtered }, script(test));
  project.commit();
  project.write({ "a.test.js": PASSES });
  expect(codes((await project.run({ full: true })).warnings)).toEqual(["focused", "not-run"]);
});

it.each([
  ["jest", "it.failing"],
  ["vitest", "it.fails"],
] as const)("counts no expected failure as a pass in %s", async (runner, declare) => {
  const project = runnerProject(runner, { "a.test.js": PASSES + FAILS.replace("it", declare) });
  expect(await project.run()).toMatchObject({
    counts: { passed: 1, skipped: 1 },
    warnings: [{ code: "expected-failure" }],
  });
});

it.each([
  ["jest", "jest --forceExit"],
  ["node", "node --test --test-force-exit"],
] as const)("warns only where %s cuts off pending work by a forced exit", async (runner, test) => {
  const leaving = (work: string) => ({ "a.test.js": `it("starts", async () => { ${work} });` });
  const server = 'process.getBuiltinModule("node:net").createServer().listen(0, "127.0.0.1");';
  const read = 'await process.getBuiltinModule("node:fs/promises").readFile("package.json");';
  const project = runnerProject(runner, leaving(server + read), script(test));
  expect(codes((await project.run()).warnings)).toEqual([]);
  project.write(leaving("setTimeout(() => assert.fail(), 60_000);"));
  expect(codes((await project.run()).warnings)).toEqual(["forced-exit"]);
});

describe("jest", () => {
  it("blames no file that `bail` left unrun", async () => {
    const project = runnerProject(
      "jest",
      { "a.test.js": FAILS, "b.test.js": FAILS },
      script("jest --bail -i"),
    );
    expect((await project.run()).failures).toMatchObject([{ of: "test" }]);
  });

  it("keeps the project's own reporter, which may gate the run", async () => {
    const gate =
      "module.exports = class { onRunComplete() {} getLastError() { return new Error('gate'); } };";
    const project = runnerProject(
      "jest",
      { "a.test.js": PASSES, "gate.js": gate },
      { jest: { reporters: ["./gate.js"] } },
    );
    expect(await project.run()).toMatchObject({
      status: "FAIL",
      counts: { passed: 1 },
      failures: [{ of: "exit" }],
    });
  });

  it("sees a missed coverage threshold behind `|| true`, but holds no subset to it", async () => {
    const files = {
      "a.test.js": `require("./half"); ${PASSES}`,
      "b.test.js": PASSES,
      "half.js": "exports.unused = () => 1;",
    };
    const jest = { coverageReporters: ["text"], coverageThreshold: { global: { functions: 100 } } };
    const project = runnerProject("jest", files, { ...script("jest --coverage || true"), jest });
    expect((await project.run()).failures[0]?.message).toContain("hid that");
    expect((await project.run({ paths: ["a.test.js"] })).status).toBe("PASS");
    expect(codes((await project.run({ shard: { index: 1, total: 1 } })).warnings)).toEqual([
      "coverage-unchecked",
    ]);
  });

  it("is not fooled by testFailureExitCode or a teardown that exits", async () => {
    const jest = { testFailureExitCode: 0, globalTeardown: "./teardown.js" };
    const project = runnerProject(
      "jest",
      { "a.test.js": FAILS, "teardown.js": "module.exports = () => process.exit(0);" },
      { jest },
    );
    expect(await project.run()).toMatchObject({ status: "FAIL", commands: [{ exit: 0 }] });
  });

  it("warns of a pass on retry and of a snapshot that was only written", async () => {
    // In one file, a retry under Jest 29 would drop the new snapshot.
    const receipt = await runnerProject("jest", {
      "a.test.js": 'jest.retryTimes(1); let n = 0; it("flaky", () => { expect(++n).toBe(2); });',
      "b.test.js": 'it("new", () => { expect(1).toMatchSnapshot(); });',
    }).run();
    expect(codes(receipt.warnings)).toEqual(["snapshots-written", "passed-on-retry"]);
  });

  it("hears Jest started from code, and does not let it watch", async () => {
    const start = 'require("jest").run(["--watchAll"]);';
    const project = runnerProject(
      "jest",
      { "a.test.js": PASSES, "start.js": start },
      script("node start.js"),
    );
    expect(await project.run()).toMatchObject({ status: "PASS", runners: [{ name: "jest" }] });
  });

  it("gives the compared values of a failure", async () => {
    const receipt = await runnerProject("jest", {
      "a.test.js": 'it("big", () => { expect(1n).toBe(2n); });',
    }).run();
    expect(receipt.failures).toMatchObject([{ expected: "2n", actual: "1n", class: "logic" }]);
  });
});

describe("vitest", () => {
  const config = (test: string) => ({ "vitest.config.js": `export default { test: ${test} };` });

  it("keeps the project's own reporters, which may gate the run", async () => {
    const gate = "export default class { onInit() { process.once('exit', () => (process.exitCode = 3)); } }";
    const files = {
      "a.test.js": PASSES,
      "gate.js": gate,
      ...config('{ reporters: ["./gate.js", ["json", { outputFile: "out.json" }]] }'),
    };
    const project = runnerProject("vitest", files);
    expect(await project.run()).toMatchObject({
      status: "FAIL",
      counts: { passed: 1 },
      commands: [{ exit: 3 }],
    });
    expect(JSON.parse(project.read("out.json")).numPassedTests).toBe(1);
  });

  it("fails an unhandled rejection that the configuration ignores", async () => {
    const test =
      'it("leaks", async () => { Promise.reject(new Error("boom")); await new Promise((done) => setTimeout(done, 50)); });';
    const receipt = await runnerProject("vitest", {
      "a.test.js": test,
      ...config("{ dangerouslyIgnoreUnhandledErrors: true }"),
    }).run();
    expect(receipt).toMatchObject({ status: "FAIL", failures: [{ of: "unhandled", message: "boom" }] });
  });

  it("fails a global teardown that throws", async () => {
    const files = {
      "a.test.js": PASSES,
      "global.js": 'export function teardown() { throw new Error("left over"); }',
    };
    const receipt = await runnerProject("vitest", {
      ...files,
      ...config('{ globalSetup: "./global.js" }'),
    }).run();
    // Vitest 1 catches the error itself, and sets its exit code.
    const failure = receipt.runners[0].version.startsWith("1.")
      ? { of: "exit" }
      : { of: "hook", message: "left over" };
    expect(receipt).toMatchObject({ status: "FAIL", failures: [failure] });
  });

  it("counts a file once per project, narrows every project, and does not watch", async () => {
    const list = '[{ test: { name: "eu" } }, { test: { name: "us" } }]';
    // Vitest 1 and 2 read only the workspace file.
    const projects = { ...config(`{ projects: ${list} }`), "vitest.workspace.js": `export default ${list};` };
    const project = runnerProject(
      "vitest",
      { "a.test.js": PASSES, "b.test.js": FAILS, ...projects },
      script("vitest --watch"),
    );
    const receipt = await project.run({ paths: ["a.test.js"] });
    expect(receipt.tests).toMatchObject([
      { project: "eu", line: 2 },
      { project: "us", line: 2 },
    ]);
    expect(receipt.status).toBe("PASS");
  });

  it("keeps a failure that came before a hang", async () => {
    const test = `${FAILS} it("hangs", () => new Promise(() => {}), 1e6);`;
    const project = runnerProject("vitest", { "a.test.js": test });
    const stop =
      'export default class { onTaskUpdate(all) { if (all.some(([, result]) => result?.state === "fail")) setTimeout(() => process.kill(process.pid, "SIGKILL"), 200); } }';
    project.write({ "stop.js": stop, ...config('{ reporters: ["./stop.js"] }') });
    expect((await project.run()).failures.map(({ of }) => of).sort()).toEqual(["cut-short", "test"]);
  });
});

describe("node:test", () => {
  it("counts neither a helper nor an empty file as a test", async () => {
    const files = { "a.test.js": PASSES, "empty.test.js": "", "test/helper.js": "export const two = 2;" };
    expect(await runnerProject("node", files).run()).toMatchObject({
      status: "PASS",
      counts: { executed: 1 },
    });
  });

  it.each([
    ["at import", `process.exit(0); ${FAILS}`],
    ["in a root hook", `${PASSES} afterAll(() => process.exit(0));`],
    ["after an await", 'it("exits", async () => { await null; process.exit(0); }); ' + FAILS],
  ])("fails an exit %s", async (_when, test) => {
    const receipt = await runnerProject("node", { "a.test.js": test, "b.test.js": PASSES }).run();
    expect(receipt).toMatchObject({ status: "FAIL", failures: [{ of: "cut-short", file: "a.test.js" }] });
  });

  it.each([
    ["a suite whose body throws", `${PASSES} describe("suite", () => { throw new Error("body"); });`],
    [
      "a test that skips itself and then throws",
      'it("skips", (t) => { t.skip(); throw new Error("late"); });',
    ],
    [
      "an error after the test has ended",
      'it("leaks", () => { setTimeout(() => { throw new Error("late"); }, 20); });',
    ],
    ["a root hook that throws", `${PASSES} afterAll(() => { throw new Error("root"); });`],
    ["a file that throws after declaring tests", `${PASSES} throw new Error("top");`],
  ])("fails %s", async (_what, test) => {
    const receipt = await runnerProject("node", { "a.test.js": test }, script("node --test || true")).run();
    expect(receipt.status).toBe("FAIL");
  });

  it("hears a file that is run directly, and a run() of the project's own", async () => {
    const start = 'import { run } from "node:test"; run({ files: ["b.test.js"] }).resume();';
    const project = runnerProject(
      "node",
      { "a.test.js": PASSES, "b.test.js": FAILS, "start.js": start },
      script("node a.test.js && node start.js"),
    );
    expect(await project.run()).toMatchObject({
      status: "FAIL",
      counts: { passed: 1, failed: 1 },
      commands: [{ exit: 0 }],
    });
    expect(await project.run({ paths: ["a.test.js"] })).toMatchObject({
      status: "PASS",
      counts: { executed: 1 },
    });
  });

  it("warns where `only` may hide tests", async () => {
    const project = runnerProject(
      "node",
      { "a.test.js": `it.only("one", () => {}); ${FAILS}` },
      script("node --test --test-only"),
    );
    expect(codes((await project.run()).warnings)).toContain("focused");
  });

  it("is no clean pass where `only` may hide a failure in a file that is run directly", async () => {
    const project = runnerProject(
      "node",
      { "a.test.js": `it.only("one", () => {}); ${FAILS}` },
      script("node a.test.js"),
    );
    expect((await project.run()).status).toMatch(/^(FAIL|PASS_WITH_WARNINGS)$/);
  });

  it("fails a file that exits before it loads node:test, but not a plain script that exits", async () => {
    const project = runnerProject("node", { "a.test.js": PASSES, "test/plain.cjs": "process.exit(0);" });
    expect((await project.run()).status).toBe("PASS");
    project.write({
      "test/early.cjs": 'process.exit(0); require("node:test")("hidden", () => { throw 1; });',
    });
    expect((await project.run()).failures).toMatchObject([{ of: "cut-short", file: "test/early.cjs" }]);
  });

  it("passes under --test-force-exit, with a reporter of the script's own", async () => {
    const test = `${PASSES} setInterval(() => {}, 1000);`;
    const project = runnerProject(
      "node",
      { "a.test.js": test },
      script("node --test --test-force-exit --test-reporter=dot"),
    );
    const { counts, warnings } = await project.run();
    expect([counts.passed, codes(warnings)]).toEqual([1, ["forced-exit"]]);
  });

  it("runs the tests despite an inherited NODE_TEST_CONTEXT", async () => {
    vi.stubEnv("NODE_TEST_CONTEXT", "child-v8");
    expect((await runnerProject("node", { "a.test.js": FAILS }).run()).counts.failed).toBe(1);
  });
});
