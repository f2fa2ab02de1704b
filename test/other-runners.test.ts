// Playwright Test, AVA, Jasmine, and runners that only write a report. `npm run test:versions` holds the first three
// to the conformance suite.
import { render } from "@truegreen/sdk";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { FAILS, PASSES, runnerProject } from "./support/runners.js";

beforeEach(() => {
  vi.stubEnv("CI", undefined);
  return () => vi.unstubAllEnvs();
});

const script = (test: string) => ({ scripts: { test } });
const codes = (notes: { code: string }[]) => notes.map(({ code }) => code).sort();

describe("playwright", () => {
  it("reads projects, retries, `fixme` and `fail`, and keeps a set-up project whole in a part of the suite", async () => {
    const project = runnerProject("playwright", {
      "playwright.config.js": `module.exports = { retries: 1, workers: 1, projects: [
        { name: "login", testMatch: "login.test.js" },
        { name: "shop", testIgnore: "login.test.js", dependencies: ["login"] }] };`,
      "login.test.js": PASSES,
      "a.test.js": `it("is flaky", () => { assert.equal(it.info().retry, 1); });
        it.fixme("is broken", () => {});
        it("is known to fail", () => { it.fail(); assert.fail(); });`,
      "b.test.js": FAILS,
    });
    const receipt = await project.run({ paths: ["a.test.js"] });
    expect(receipt.tests).toMatchObject([
      { project: "shop", name: "is flaky", line: 2, status: "passed", retries: 1 },
      { project: "shop", name: "is broken", status: "skipped" },
      { project: "shop", name: "is known to fail", status: "todo", expectedToFail: true },
      { project: "login", status: "passed" },
    ]);
    expect(receipt).toMatchObject({ status: "PASS_WITH_WARNINGS", scope: { leftOut: ["b.test.js"] } });
  });

  it("warns of `.only`, and fails a `fail` that passes", async () => {
    const files = { "a.test.js": `${PASSES} it.only("is mended", () => { it.fail(); });` };
    const receipt = await runnerProject("playwright", files).run();
    expect(receipt).toMatchObject({ status: "FAIL", failures: [{ test: "is mended" }] });
    expect(codes(receipt.warnings)).toEqual(["focused"]);
  });

  it("leaves its tests inconclusive beside a runner that proves, and accuses no code that they may check", async () => {
    const project = runnerProject(
      "playwright",
      {
        "src/fee.js":
          "exports.fee = (total) => { log(total); return total >= 50 ? 0 : 5; };\nfunction log(text) { console.log(text); }",
        "test/fee.js":
          'it("is waived", () => { require("node:assert").equal(require("../src/fee.js").fee(50), 0); });',
        "e2e/shop.spec.js":
          'const { test, expect } = require("@playwright/test");\ntest("opens", () => { expect(1).toBe(2); });',
      },
      script("playwright test e2e && mocha"),
    );
    const proof = (await project.truegreen.prove())._unsafeUnwrap();
    expect(proof.tests).toMatchObject([
      { name: "opens", verdict: "inconclusive", reason: expect.stringContaining("playwright") },
      { name: "is waived", verdict: "proven" },
    ]);
    expect(proof.functions.map(({ verdict }) => verdict)).toEqual(["tested", "inconclusive"]);
  });
});

describe("ava", () => {
  it("counts what `.only` hides and what is known to fail, and says whose word that is", async () => {
    const receipt = await runnerProject("ava", {
      "a.test.js": `test.only("is chosen", (t) => { t.pass(); }); ${FAILS}`,
      "b.test.js": 'test.failing("is known to fail", (t) => { t.fail(); }); test.todo("is to come");',
    }).run();
    expect(receipt.counts).toMatchObject({ passed: 1, failed: 0, skipped: 3 });
    expect(codes(receipt.warnings)).toEqual(["expected-failure", "focused", "skipped", "todo"]);
    expect((await render(receipt, "text"))._unsafeUnwrap()).toContain("the runner's own report (ava)");
  });
});

describe("jasmine", () => {
  it("is heard though a helper clears the reporters, and fails an error that comes outside a spec", async () => {
    const files = {
      "helper.js": "jasmine.getEnv().clearReporters();",
      "a.test.js": `describe("outer", () => { ${PASSES} }); afterAll(() => { throw new Error("late"); });`,
    };
    const receipt = await runnerProject(
      "jasmine",
      files,
      script("jasmine --helper=helper.js a.test.js || true"),
    ).run();
    expect(receipt).toMatchObject({
      status: "FAIL",
      runners: [{ name: "jasmine", evidence: "report" }],
      tests: [{ file: "a.test.js", suites: ["outer"], status: "passed" }],
      failures: [{ of: "unhandled", message: expect.stringContaining("late") }],
    });
  });
});

describe("a runner with no adapter", () => {
  it("is read by its report, but not by an old one", async () => {
    const project = runnerProject(
      "node",
      {
        ".gitignore": "out.tap",
        "truegreen.config.json": { reports: ["out.tap"] },
        "a.test.js": PASSES,
        "run.sh":
          "printf '# Subtest: a.test.js\\n    ok 1 - passes\\n    1..1\\nok 1 - a.test.js\\n1..1\\n' > out.tap",
      },
      script("sh run.sh"),
    );
    expect(await project.run()).toMatchObject({
      status: "PASS",
      runners: [{ name: "tap", evidence: "report" }],
      tests: [{ file: "a.test.js", name: "passes", suites: [] }],
    });
    const proof = (await project.truegreen.prove())._unsafeUnwrap();
    expect(proof.tests).toMatchObject([{ verdict: "inconclusive", cause: "unsupported-runner" }]);

    project.write({ "run.sh": "true" });
    expect(await project.run()).toMatchObject({
      status: "BLOCKED",
      counts: { passed: 0 },
      blockers: [{ message: "The report out.tap is older than this run." }],
    });
  });
});
