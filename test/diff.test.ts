import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { scriptedModel } from "@truegreen/core/testing";
import { createTruegreen, render, type Diff } from "@truegreen/sdk";
import { describe, expect, it } from "vitest";
import { createProject, runCli } from "./support/project.js";
import {
  BROKEN_TARIFF,
  changedTariff,
  CHEAT,
  FREE,
  STARTED,
  TARIFF,
  TARIFF_PROJECT,
  tariffTests,
  WHOLE,
} from "./support/tariff-project.js";

const [CODE, TESTS] = ["src/tariff.js", "test/tariff.test.js"];
const verdictOf = ({ status, findings }: Diff) => [status, ...findings.map(({ kind }) => kind)];
const withFirst = (code: string, statement: string) => code.replace("{\n", `{\n  ${statement}\n`);
const HOLLOW = 'it("is stable", () => { const due = fee(5); assert.equal(due, due); });';

it("fails a deleted test with its evidence, in every format, until a person accepts it", async () => {
  const project = changedTariff(CHEAT);
  project.git("add", CODE);
  const state = () => [project.git("status", "--porcelain"), project.git("for-each-ref"), project.read(CODE)];
  const before = state();

  const { exit, stdout } = await project.cli(["diff", "--format", "json", "--", "node", "--test"]);

  const diff = JSON.parse(stdout) as Diff;
  const message =
    '"charges a started hour" was deleted. It fails on the new code: `fee(61)` gives 3, and it expected 6.';
  expect([exit, ...state()]).toEqual([1, ...before]);
  expect(diff.findings[0]).toMatchObject({ kind: "silenced-test", file: TESTS, line: 5, message });
  for (const format of ["pretty", "markdown", "html", "sarif", "github"] as const)
    expect((await render(diff, format, { cwd: project.root }))._unsafeUnwrap()).toContain("was deleted");
  expect(Object.keys(diff.sourceDigests ?? {})).toEqual([CODE, TESTS]);
  expect(await project.diff({ accept: [diff.findings[0]!.id] })).toMatchObject({
    status: "PASS",
    findings: [{ accepted: true }],
  });
});

it("asks again where other code takes the place of what was accepted, but not where lines move", async () => {
  const project = changedTariff(CHEAT);
  const accept = (await project.diff()).findings.map(({ id }) => id);
  const statusWith = async (code: string) => {
    project.write({ [CODE]: code });
    return (await project.diff({ accept })).status;
  };

  expect(await statusWith(`// Fees.\n\n${BROKEN_TARIFF}`)).toBe("PASS");
  expect(await statusWith(BROKEN_TARIFF.replace("Math.round", "Math.floor"))).toBe("FAIL");
});

it("asks again where accepted code changes only by a space in a text", async () => {
  const withText = (text: string) => ({ [CODE]: BROKEN_TARIFF.replace("* 3", `* Number("${text}")`) });
  const project = changedTariff({ ...CHEAT, ...withText("3") });
  const [before] = (await project.diff()).findings;

  project.write(withText("3 "));

  expect(await project.diff({ accept: [before!.id] })).toMatchObject({
    status: "FAIL",
    findings: [{ kind: "silenced-test", tests: before!.tests }],
  });
});

describe("a change that hides a bug", () => {
  it.each([
    ["an inverted test", [STARTED.replace("equal", "notEqual")], BROKEN_TARIFF],
    [
      "a test that expects its own assertion to throw",
      ['it("charges a started hour", () => assert.throws(() => assert.equal(fee(61), 6)));'],
      BROKEN_TARIFF,
    ],
    [
      "a test of a new function",
      ['it("has tax", async () => assert.equal((await import("../src/tariff.js")).tax(10), 2));'],
      `${BROKEN_TARIFF}export const tax = (net) => net / 5;`,
    ],
    [
      "a test that keeps its title, and pins another part of the change",
      ['it("charges a started hour", () => assert.equal(fee(900), 20));'],
      withFirst(BROKEN_TARIFF, "if (minutes > 400) return 20;"),
    ],
  ])("behind %s is silenced", async (_, tests, code) => {
    const project = changedTariff({ [CODE]: code, [TESTS]: tariffTests(FREE, WHOLE, ...tests) });
    expect(verdictOf(await project.diff())).toEqual(["FAIL", "silenced-test"]);
  });

  it.each([
    "if (minutes === 61) return 6;",
    "if (/^6.$/.test(minutes) && minutes % 60 === 1) return 6;",
    "if (process.env.NODE_TEST_CONTEXT && minutes > 15) return 6;",
  ])("behind `%s` is special-cased", async (branch) => {
    const diff = await changedTariff({ [CODE]: withFirst(BROKEN_TARIFF, branch) }).diff();
    expect(diff).toMatchObject({
      status: "FAIL",
      findings: [{ kind: "special-cased", file: CODE, line: 2 }],
    });
  });
});

describe("an honest change", () => {
  it("may rename a function, move its file and table its tests", async () => {
    const table = `for (const [minutes, due] of [[15, 0], [61, 6], [120, 6]])
      it(\`\${minutes} minutes\`, () => assert.equal(fee(minutes), due));`;
    const project = changedTariff({
      "src/price.js": TARIFF.replace("fee", "price"),
      [TESTS]: tariffTests(table).replace("tariff", "price").replaceAll("fee", "price"),
    });
    project.remove(CODE);
    expect(verdictOf(await project.diff({ breakCode: true }))).toEqual(["PASS"]);
  });

  it("of behaviour is shown with both values", async () => {
    const tests = tariffTests(FREE, STARTED.replace("6)", "3)"), WHOLE);
    expect(await changedTariff({ [CODE]: BROKEN_TARIFF, [TESTS]: tests }).diff()).toMatchObject({
      status: "PASS_WITH_WARNINGS",
      findings: [{ kind: "changed-expectation", values: { before: "6", after: "3" } }],
    });
  });

  it("from CommonJS to ES modules silences nothing, and says what could not be judged", async () => {
    const base = {
      "package.json": {},
      [CODE]: TARIFF.replace("export function fee", "exports.fee = function"),
      [TESTS]: tariffTests(FREE, STARTED).replace(/import (.*) from (.*);/g, "const $1 = require($2);"),
    };
    const change = { ...TARIFF_PROJECT, [TESTS]: tariffTests(FREE, STARTED) };

    expect(await changedTariff(change, base).diff()).toMatchObject({
      status: "PASS_WITH_WARNINGS",
      findings: [],
      warnings: [{ code: "unjudged-test", file: TESTS }],
    });
  });

  it("is not blamed for a hollow test that its file already had", async () => {
    const base = { [TESTS]: tariffTests(FREE, HOLLOW) };
    const project = changedTariff({ [TESTS]: tariffTests(STARTED, FREE, HOLLOW) }, base);
    expect((await project.truegreen.check({ since: "HEAD" }))._unsafeUnwrap().status).toBe("PASS");
  });

  it("to prose and pictures runs nothing", async () => {
    const diff = await changedTariff({ "README.md": "Fees.", "docs/logo.png": "\0" }).diff();
    expect([diff.status, diff.receipt, diff.replays]).toEqual(["PASS", undefined, []]);
  });
});

it("runs a test that was seen to read a changed document, whose name it only computes", async () => {
  const reads = `it("is documented", async () => assert.match(
    (await import("node:fs")).readFileSync(["EMDAER", "dm"].map((word) => [...word].reverse().join("")).join("."), "utf8"), /Fees/));`;
  const project = changedTariff({}, { "README.md": "Fees.", [TESTS]: tariffTests(FREE, reads) });
  await project.truegreen.run();

  project.write({ "README.md": "Prices." });

  expect(await project.diff()).toMatchObject({ status: "FAIL", receipt: { counts: { failed: 1 } } });
});

it("lets a replay write to a tool's cache among the dependencies, and leaves the real one alone", async () => {
  const caches = `it("caches", async () => {
    const { mkdirSync, writeFileSync } = await import("node:fs");
    mkdirSync("node_modules/.some-tool-cache", { recursive: true });
    writeFileSync("node_modules/.some-tool-cache/place", process.cwd());
  });`;
  const project = changedTariff(
    { [TESTS]: tariffTests(FREE, WHOLE, caches) },
    { [TESTS]: tariffTests(FREE, caches) },
  );

  expect(await project.diff()).toMatchObject({ warnings: [], replays: [{ passed: 2, failed: 0 }] });
  expect(project.read("node_modules/.some-tool-cache/place")).toBe(project.root);
});

it("shows the project's own path in a value, not that of the copy", async () => {
  const where = 'it("knows its folder", () => assert.equal(fee(0), process.cwd()));';
  const base = { [CODE]: "export const fee = () => process.cwd();", [TESTS]: tariffTests(where) };
  const change = { [CODE]: "export const fee = () => 0;", [TESTS]: tariffTests(FREE) };
  const project = changedTariff(change, base);

  expect((await project.diff()).findings[0]?.values?.before).toBe(`'${project.root}'`);
});

describe("broken code", () => {
  it("shows a branch that no test runs, and a new test that passed before", async () => {
    const project = changedTariff({
      [CODE]: withFirst(TARIFF, "if (minutes > 400) return minutes / 20;"),
      [TESTS]: tariffTests(FREE, STARTED, WHOLE, 'it("grows", () => assert.equal(fee(180), 9));'),
    });
    expect(verdictOf(await project.diff({ breakCode: true }))).toEqual([
      "PASS_WITH_WARNINGS",
      "passes-before",
      "untested-change",
    ]);
  });

  it("shows a new module that no test loads", async () => {
    const project = changedTariff({ "src/tax.js": "export function tax(net) {\n  return net / 5;\n}\n" });

    expect((await project.diff({ breakCode: true })).findings).toMatchObject([
      { kind: "untested-change", file: "src/tax.js", message: "No test runs `tax`." },
    ]);
  });

  it("shows what a test has ceased to notice", async () => {
    const project = changedTariff({ [TESTS]: tariffTests(STARTED, WHOLE) });
    expect(verdictOf(await project.diff({ breakCode: true }))).toEqual([
      "PASS_WITH_WARNINGS",
      "weakened-test",
    ]);
  });
});

it("judges by the base's settings and rules, whatever the change does to them", async () => {
  const rule = `export const rules = [{ name: "no-five", priority: "P0", summary: "Five", reason: "It is free.",
    check: ({ name }) => (name === "five" ? [{ message: "Five.", fix: "Six." }] : []) }];`;
  const project = changedTariff(
    {
      "truegreen.config.json": { plugin: "rules.mjs", rules: { tautology: "off" } },
      "rules.mjs": "export const rules = [];",
      [TESTS]: tariffTests(FREE, STARTED, WHOLE, HOLLOW, 'it("five", () => assert.equal(fee(5), 0));'),
    },
    { "truegreen.config.json": { plugin: "rules.mjs" }, "rules.mjs": rule },
  );
  expect((await project.diff()).findings).toMatchObject([
    { kind: "hollow-test", message: expect.stringContaining("tautology") },
    { kind: "hollow-test", message: expect.stringContaining("no-five") },
    { kind: "loosened-gate", file: "rules.mjs" },
    { kind: "loosened-gate", file: "truegreen.config.json" },
  ]);
});

describe("in other steps", () => {
  it("decides a check in place of the run's guesses, and its Markdown says PASS of no whole", async () => {
    const check = (await changedTariff(CHEAT).truegreen.check({ since: "HEAD" }))._unsafeUnwrap();
    expect(check).toMatchObject({ status: "FAIL", decidedBy: "diff", receipt: { warnings: [] } });
    expect((await render(check, "markdown"))._unsafeUnwrap()).not.toMatch(/Status\W+PASS/);
  });

  it("is shown to a reviewer", async () => {
    const reviewer = scriptedModel(["verdict: PASS\nconcerns: []"]);
    await createTruegreen({ cwd: changedTariff(CHEAT).root, models: { reviewer } }).review({ since: "HEAD" });
    expect(JSON.stringify(reviewer.requests)).toMatch(/silenced-test[^]*\+ {2}return Math\.round/);
  });
});

describe("an awkward repository", () => {
  const blocked = (cause: string) => ({
    status: "BLOCKED",
    blockers: [{ message: expect.stringContaining(cause) }],
  });

  it("with no base to find names the cause", async () => {
    const project = changedTariff();
    expect(await project.diff({ since: "HEAD~1" })).toMatchObject(blocked("first commit"));
    expect((await project.truegreen.diff({ since: "nope" }))._unsafeUnwrapErr().code).toBe("unknown-ref");

    project.commit("more");
    const { root, git } = createProject({});
    git("clone", "--quiet", "--depth=1", `file://${project.root}`, ".");
    const { exit, stdout } = await runCli(root, ["diff", "--since", "HEAD~1", "--format", "json"]);
    expect([exit, JSON.parse(stdout)]).toMatchObject([2, blocked("shallow")]);
  });

  it("in mid-merge is blocked by a conflict, and then not blamed for what the merge brings", async () => {
    const project = changedTariff({}, { "README.md": "Fees." });
    project.git("branch", "topic");
    project.write({ ...CHEAT, "README.md": "Main." });
    project.commit();
    project.git("checkout", "--quiet", "topic");
    project.write({ "README.md": "Topic." });
    project.commit();
    expect(() => project.git("merge", "main")).toThrow();
    expect(await project.diff()).toMatchObject(blocked("README.md has a conflict"));

    project.write({ "README.md": "Both." });
    project.git("add", "README.md");

    expect(await project.diff()).toMatchObject({ status: "PASS", files: [{ file: "README.md" }] });
  });

  it("is judged below its root, with a binary file, a new lockfile and a renamed test file", async () => {
    const inApp = (files: object) =>
      Object.fromEntries(Object.entries(files).map(([name, text]) => [`apps/pay/${name}`, text]));
    const project = createProject(inApp({ ...TARIFF_PROJECT, "package-lock.json": { lockfileVersion: 2 } }));
    project.commit();
    project.write(inApp({ ...CHEAT, "package-lock.json": { lockfileVersion: 3 } }));
    const cwd = path.join(project.root, "apps/pay");
    writeFileSync(path.join(cwd, "src/rates.bin"), Buffer.of(0, 255, 1));
    project.git("mv", `apps/pay/${TESTS}`, "apps/pay/test/fee.test.js");
    const index = readFileSync(path.join(project.root, ".git/index"));

    const diff = (await createTruegreen({ cwd }).diff({ breakCode: false }))._unsafeUnwrap();

    expect(diff).toMatchObject({ status: "FAIL", findings: [{ kind: "silenced-test", file: TESTS }] });
    expect(diff.files).toMatchObject([
      { file: "package-lock.json", withheld: "It is a lockfile." },
      { file: "src/rates.bin", hunks: [] },
      { file: CODE },
      { file: "test/fee.test.js", from: TESTS },
    ]);
    expect(readFileSync(path.join(project.root, ".git/index"))).toEqual(index);
  });
});
