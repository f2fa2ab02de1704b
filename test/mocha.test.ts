// The ways in which Mocha misleads, and the set-ups that only it has.
import { describe, expect, it } from "vitest";
import { FAILS, PASSES, runnerProject } from "./support/runners.js";

const script = (test: string) => ({ scripts: { test } });
const codes = (notes: { code: string }[]) => notes.map(({ code }) => code);

describe("mocha", () => {
  it("counts what `.only` hides as skipped, and a retried test once", async () => {
    const flaky = 'let n = 0; it.only("flaky", function () { this.retries(1); assert.equal(++n, 2); });';
    const files = { "a.test.js": flaky, "b.test.js": FAILS };
    const receipt = await runnerProject("mocha", files, script("CI= mocha '*.test.js'")).run();
    expect(receipt.tests).toMatchObject([
      { name: "flaky", line: 2, status: "passed", retries: 1 },
      { name: "fails", status: "skipped" },
    ]);
    expect(codes(receipt.warnings)).toEqual(expect.arrayContaining(["focused", "passed-on-retry"]));
  });

  it.each(["mocha", "mocha --parallel"] as const)("hears the rejections that `%s` drops", async (dialect) => {
    const receipt = await runnerProject(dialect, {
      "a.test.js": `it("forgets to await", () => { Promise.resolve(1).then((n) => assert.equal(n, 2)); });
        it("leaves an error", (done) => { Promise.reject(new Error("offline")); setTimeout(done, 20); });`,
    }).run();
    expect(receipt).toMatchObject({
      status: "FAIL",
      commands: [{ exit: 0 }],
      failures: [{ of: "unhandled", file: "a.test.js", line: 2 }],
    });
    expect(codes(receipt.warnings)).toEqual(["ignored-rejection"]);
  });

  it("fails a run that is aborted, and a global teardown that throws", async () => {
    const files = {
      "a.test.js": `${PASSES} describe("later", () => { ${FAILS} });`,
      "fixtures.js": `exports.mochaGlobalSetup = function () { this.on("pass", () => this.abort()); };
        exports.mochaGlobalTeardown = () => { throw new Error("left a mess"); };`,
    };
    const receipt = await runnerProject("mocha", files, script("mocha -r ./fixtures.js a.test.js")).run();
    expect(receipt.failures.map(({ of }) => of).sort()).toEqual(["cut-short", "hook"]);
  });

  it("takes a dry run for no run", async () => {
    const files = {
      "a.test.js": FAILS,
      "start.js": `const mocha = new (require("mocha"))({ dryRun: true });
      mocha.addFile("a.test.js").run();`,
    };
    const receipt = await runnerProject("mocha", files, script("node start.js")).run();
    expect(receipt.counts.passed).toBe(0);
    expect(receipt.runners).toMatchObject([{ name: "mocha" }]);
  });

  it("keeps what one file sets up for another, in a part of the suite and in a proof", async () => {
    const project = runnerProject("mocha", {
      "src/fee.js": "exports.fee = (total) => (total >= 50 ? 0 : 5);",
      "a.test.js": `beforeEach(function () { this.total = 50; }); ${PASSES}`,
      "b.test.js": `it("is waived", function (done) {
          setTimeout(() => { assert.equal(require("./src/fee.js").fee(this.total), 0); done(); });
        });`,
      "c.test.js": 'require("./gone.js");',
    });
    expect(await project.run({ paths: ["b.test.js"] })).toMatchObject({
      status: "PASS",
      counts: { passed: 1 },
    });
    expect(await project.run({ paths: ["b.test.js", "c.test.js"] })).toMatchObject({
      counts: { passed: 1 },
      commands: [{ exit: 1 }],
      failures: [{ of: "file", file: "c.test.js" }],
    });
    const proof = (await project.truegreen.prove({ paths: ["b.test.js"] }))._unsafeUnwrap();
    expect(proof.tests).toMatchObject([{ name: "is waived", verdict: "proven" }]);
  });

  it("proves several files in one process, and gives a fresh one to a file that another has spoilt", async () => {
    const checks = (body: string) => `it("is waived", () => {
      ${body}; assert.equal(require("./src/fee.js").fee(50), 0); });`;
    const project = runnerProject("mocha", {
      "src/fee.js": "exports.fee = (total) => (total >= 50 ? 0 : 5);",
      "a.test.js": checks("globalThis.firstPid = process.pid"),
      // It checks the code only beside a.test.js, so its proof shows that they shared a process.
      "b.test.js": checks("if (globalThis.firstPid !== process.pid) return"),
      // In a plain run, this test runs only once.
      "0.test.js": checks("globalThis.runs = (globalThis.runs ?? 0) + 1"),
      "c.test.js": checks("assert.ok((globalThis.runs ?? 0) <= 1)"),
    });

    const proof = (await project.truegreen.prove())._unsafeUnwrap();

    expect(proof.tests.map(({ verdict }) => verdict)).toEqual(["proven", "proven", "proven", "proven"]);
    expect(proof.notes).toMatchObject([
      { code: "fresh-processes", message: expect.stringMatching(/^c\.test\.js/) },
    ]);
  });

  it("loads ES modules afresh in one process, those of --require included", async () => {
    const project = runnerProject(
      "mocha --parallel",
      {
        "src/limit.js": "export const LIMIT = 50;",
        "src/rates.js": "export const rates = {}; export function fill() { rates.tax = 7; }",
        "src/half.js":
          'import assert from "node:assert"; export function half(n) { assert(n % 2 === 0); return n / 2; }',
        "setup.js":
          'import { fill } from "./src/rates.js"; export const mochaHooks = { beforeAll: () => fill() };',
        "a.test.js": `import { LIMIT } from "./src/limit.js";
          it("has a limit", () => { globalThis.firstPid = process.pid; assert.equal(LIMIT, 50); });`,
        // It checks the code only beside a.test.js, so its proof shows that they shared a process.
        "b.test.js": `import { rates } from "./src/rates.js"; import { half } from "./src/half.js";
          it("has a rate", () => { if (globalThis.firstPid === process.pid) assert.equal(rates.tax, 7); });
          it("splits the bill", () => { half(4); });`,
      },
      { scripts: { test: "mocha --require ./setup.js '*.test.js'" } },
    );

    const { tests, notes } = (await project.truegreen.prove())._unsafeUnwrap();

    expect(tests.map(({ verdict, witness }) => witness?.file ?? verdict)).toEqual([
      "src/limit.js",
      "src/rates.js",
      "weak",
    ]);
    expect(notes).toEqual([]);
  });

  it("accuses no function in a process where another file's failure has left a stub behind", async () => {
    const source = (name: string) => `const ${name} = require("./src/${name}.js");`;
    const project = runnerProject("mocha", {
      // Both run only at import, so only confirmation tries them.
      "src/a.js": "function fill() { exports.size = 1; } fill();",
      "src/b.js": "function fill() { exports.size = 2; } fill();",
      "src/one.js": "exports.one = () => 1;",
      "a.test.js": `${source("a")} ${source("one")} it("fills a", () => {
        assert.equal(one.one(), 1); globalThis.stubs ??= 0; stubs++; assert.equal(a.size, 1); stubs--; });`,
      "b.test.js": `${source("b")} ${source("one")} it("fills b", () => {
        assert.equal(one.one(), 1); if (!globalThis.stubs) assert.equal(b.size, 2); });`,
    });

    const { functions } = (await project.truegreen.prove())._unsafeUnwrap();

    expect(functions.map(({ verdict }) => verdict)).toEqual(["tested", "tested", "tested"]);
  });
});
