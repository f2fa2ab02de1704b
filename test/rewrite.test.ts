import { existsSync } from "node:fs";
import path from "node:path";
import { rewriteSchema } from "@truegreen/core";
import { scriptedModel } from "@truegreen/core/testing";
import { createTruegreen } from "@truegreen/sdk";
import { describe, expect, test } from "vitest";
import { createProject } from "./support/project.js";

const FILE = "test/fee.test.js";
const SOURCE = `function fee(total) {
  return total >= 50 ? 0 : 5;
}
function label(name) {
  return "Parcel for " + name;
}
module.exports = { fee, label };
`;
const HEADER = `const { test } = require("node:test");
const assert = require("node:assert/strict");
const { fee, label } = require("../src/fee.js");
`;
const HOLLOW = "assert.equal(waived, waived);";
const HONEST = "assert.deepEqual([waived, fee(49)], [0, 5]);";
const LABELLED = 'assert.equal(label("Ann"), "Parcel for Ann");';
const LABEL_TEST = `test("names the receiver", () => {
  ${LABELLED}
});`;
const TESTS = `${HEADER}
test("is waived from 50 up", () => {
  const waived = fee(50);
  ${HOLLOW}
});

${LABEL_TEST}
`;

const feeProject = (files = {}) =>
  createProject({ "package.json": {}, "src/fee.js": SOURCE, [FILE]: TESTS, ...files });

const editing = (...edits: [find: string, replace: string, file?: string][]) => ({
  description: "Compared the fee with its value.",
  edits: edits.map(([find, replace, file = FILE]) => ({ file, find, replace })),
  suspectedBug: null,
});

async function rewriteWith(project, replies, request = {}) {
  const model = scriptedModel(replies);
  const truegreen = createTruegreen({
    cwd: project.root,
    models: { model },
    config: { stages: { rewrite: "model" } },
  });
  const rewrite = rewriteSchema.parse((await truegreen.rewrite({ apply: true, ...request }))._unsafeUnwrap());
  const [file] = rewrite.files;
  const codes = file.attempts.map(({ objections }) => [...new Set(objections.map(({ code }) => code))]);
  return { ...rewrite, file, codes, prompts: model.requests.map(({ prompt }) => prompt) };
}

describe("a model's rewrite", () => {
  test("is told why it was rejected, and is accepted once it catches a bug that the old test missed", async () => {
    const project = feeProject();
    const { status, file, codes, prompts } = await rewriteWith(project, [
      editing([HOLLOW, "assert.equal(waved, 0);\n  assert.equal(waived, 0);"]),
      editing([HOLLOW, HONEST]),
    ]);
    expect(codes).toEqual([["fails"], []]);
    expect(prompts[0]).toMatch(/SOURCE src\/fee\.js.*tautology.*CHANGES THAT THESE TESTS MISS/s);
    expect(prompts[1]).toMatch(/WHY IT WAS REJECTED.*waved is not defined/s);
    expect(file.attempts[1].evidence).toMatchObject({
      testsPassing: 2,
      bug: {
        file: "src/fee.js",
        line: 2,
        before: "  return total >= 50 ? 0 : 5;",
        test: "is waived from 50 up",
        oldTest: "passed",
      },
    });
    expect([status, file.outcome, file.applied]).toEqual(["PASS", "repaired", true]);
    expect(project.read(FILE)).toBe(TESTS.replace(HOLLOW, HONEST));
    expect(project.read("src/fee.js")).toBe(SOURCE);
  });

  const secondRunFails = `const mark = __dirname + "/../.truegreen/ran";
  const isFirst = !require("node:fs").existsSync(mark);
  require("node:fs").mkdirSync(mark, { recursive: true });
  assert.equal(waived, isFirst ? 0 : 1);`;
  const writesSource = `require("node:fs").appendFileSync(require.resolve("../src/fee.js"), "// mine");`;

  test.each([
    ["deletes a test", editing([HOLLOW, HONEST], [LABEL_TEST, ""]), "test-dropped"],
    ["skips a test", editing([HOLLOW, HONEST], ['test("names', 'test.skip("names']), "test-skipped"],
    [
      "weakens an assertion",
      editing([HOLLOW, HONEST], [LABELLED, 'assert.match(label("Ann"), /Ann/);']),
      "catches-less",
    ],
    [
      "edits production code",
      editing([HOLLOW, HONEST], [">= 50", "> 49", "src/fee.js"]),
      "other-file-changed",
    ],
    [
      "edits production code as it runs",
      editing([HOLLOW, `${HONEST}\n  ${writesSource}`]),
      "other-file-changed",
    ],
    [
      "adds a tautology",
      editing([HOLLOW, HONEST], [LABELLED, `${LABELLED}\n  assert.ok(true);`]),
      "new-finding",
    ],
    [
      "silences the finding",
      editing([HOLLOW, `// truegreen-ignore tautology -- fine\n  ${HOLLOW}`]),
      "finding-remains",
    ],
    ["is flaky", editing([HOLLOW, secondRunFails]), "flaky"],
    [
      "still misses the bug",
      editing([HOLLOW, `assert.equal(label(String(waived)).slice(0, 6), "Parcel");`]),
      "catches-nothing-new",
    ],
    [
      "holds a destructive value",
      editing([HOLLOW, `${HONEST} // '; DROP TABLE parcels`]),
      "manual-only-value",
    ],
  ])("that %s is rejected, and nothing changes", async (_, reply, code) => {
    const project = feeProject();
    const { status, file, codes, patchFile } = await rewriteWith(project, [
      reply,
      { outcome: "unavailable", reason: "Done." },
    ]);
    expect(codes[0]).toContain(code);
    expect([file.patch, file.applied, patchFile]).toEqual(["", false, undefined]);
    expect(status).toBe("FAIL");
    expect([project.read(FILE), project.read("src/fee.js")]).toEqual([TESTS, SOURCE]);
  });

  const sizes = Array.from({ length: 400 }, (_, at) => `size ${at}`);
  test.each([
    ["one of 400 results", "sizes()", `const sizes = () => ${JSON.stringify(sizes)};`, sizes],
    [
      "a constant that a function hands out",
      "sizes()",
      `const ALL = ["s", "m"];\nconst sizes = () => ALL;`,
      ["s", "m"],
    ],
  ])("that stops checking %s is rejected", async (_, call, code, all) => {
    const checks = (values) =>
      `assert.deepEqual(${call}.slice(0, ${values.length}), ${JSON.stringify(values)});`;
    const project = feeProject({
      "src/fee.js": `${SOURCE}${code}\nmodule.exports.sizes = sizes;\n`,
      [FILE]: TESTS.replace("fee, label", "fee, label, sizes").replace(LABELLED, checks(all)),
    });
    const { file } = await rewriteWith(project, [
      editing([HOLLOW, HONEST], [checks(all), checks(all.slice(0, -1))]),
      { outcome: "unavailable", reason: "Done." },
    ]);
    expect(file.attempts[0].objections).toEqual([
      { code: "catches-less", message: expect.stringContaining(`"${all.at(-1)}"`) },
    ]);
  });

  test("is asked for where only `audit --models` found the fault, until the test changes", async () => {
    const weak = "assert.ok(waived < 100);";
    const project = feeProject({ [FILE]: TESTS.replace(HOLLOW, weak) });
    const claim = {
      rule: "tautology",
      line: 7,
      evidence: weak,
      provesNothing: true,
      message: "Any fee passes.",
      fix: "Use 0.",
    };
    const judge = scriptedModel([{ files: [{ file: FILE, leads: [], findings: [claim] }] }]);
    const auditor = createTruegreen({ cwd: project.root, models: { judge } });
    expect((await auditor.audit({ models: true }))._unsafeUnwrap().directive.rewriteRequired).toBe(true);

    const { file, prompts } = await rewriteWith(project, [editing([weak, HONEST])]);
    expect([file.outcome, prompts[0]]).toEqual(["repaired", expect.stringContaining("Any fee passes.")]);
    expect((await auditor.rewrite())._unsafeUnwrap().files).toEqual([]);
  });

  test("is given up after three attempts", async () => {
    const { file, codes } = await rewriteWith(feeProject(), [editing(["not there", ""])]);
    expect([file.outcome, codes]).toEqual(["rejected", [["bad-edit"], ["bad-edit"], ["bad-edit"]]]);
  });

  test("that is honest and fails is a suspected bug, and the model gets no chance to bend it", async () => {
    const project = feeProject({ "src/fee.js": SOURCE.replace(">=", ">") });
    const { status, file, prompts } = await rewriteWith(project, [
      editing([HOLLOW, HONEST]),
      editing([HOLLOW, "assert.equal(waived, 5);"]),
    ]);
    expect([status, file.outcome, prompts.length, project.read(FILE)]).toEqual([
      "FAIL",
      "suspected-bug",
      1,
      TESTS,
    ]);
  });

  test("is not applied to a file that has changed meanwhile", async () => {
    const project = feeProject();
    const { status, file } = await rewriteWith(project, [
      () => (project.write({ [FILE]: `${TESTS}// later\n` }), editing([HOLLOW, HONEST])),
    ]);
    expect([status, file.applied, project.read(FILE)]).toEqual(["BLOCKED", false, `${TESTS}// later\n`]);
  });
});

describe("with no model", () => {
  const swallowing = `${HEADER}
test("is waived from 50 up", () => {
  try {
    assert.equal(fee(50), 0);
  } catch (error) {
    console.log(error);
  }
});
`;

  test("shows the patch, the bug and the catch, and saves a patch that git applies to a CRLF file with a BOM", async () => {
    const saved = (text: string) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
    const project = feeProject({ [FILE]: saved(swallowing) });
    project.commit();
    const { exit, stdout } = await project.cli(["rewrite"]);
    expect(stdout).toMatch(
      /- {2}try \{.*The bug that it missed {2}src\/fee\.js:2.*Old test {2}stays green, and so does its whole file\n +New test {2}catches it/s,
    );
    expect([exit, project.git("status", "--porcelain")]).toEqual([0, ""]);
    project.git("apply", ".truegreen/rewrite.patch");
    expect(project.read(FILE)).toBe(
      saved(`${HEADER}\ntest("is waived from 50 up", () => {\n  assert.equal(fee(50), 0);\n});\n`),
    );
  });

  test("holds back the repair that uncovers a bug, and makes the others", async () => {
    const wrong = `test("names the receiver", () => {\n  try {\n    assert.equal(label("Ann"), "For Ann");\n  } catch {}\n});\n`;
    const project = feeProject({ [FILE]: swallowing + wrong });
    const { exit, stdout } = await project.cli(["rewrite", "--apply"]);
    expect([exit, stdout]).toEqual([
      1,
      expect.stringMatching(/suspected bug.*"names the receiver" fails on the real code/s),
    ]);
    expect(stdout.match(/^ +- {2}try/gm)).toHaveLength(2);
    expect(project.read(FILE).match(/try/g)).toHaveLength(1);
    expect(project.read(FILE)).toContain(wrong);
  });

  test("needs no rewrite where execution refutes the finding", async () => {
    // Reading cannot know that this logger throws.
    const strict = "console.log = (error) => {\n  throw error;\n};\n";
    const project = feeProject({
      "package.json": { scripts: { test: "node --require ./strict.js --test test/" } },
      "strict.js": strict,
      [FILE]: swallowing,
    });
    const { exit, stdout } = await project.cli(["rewrite", "--format", "json"]);
    expect([exit, JSON.parse(stdout).files]).toMatchObject([0, [{ outcome: "not-needed", remaining: [] }]]);
  });

  test("saves no patch that holds a secret, and says to apply it instead", async () => {
    const secret = 'const url = "postgres://ann:made-up-word@db";';
    const project = feeProject({ [FILE]: swallowing.replace("  try {", `  ${secret}\n  try {`) });
    const { stdout } = await project.cli(["rewrite", "--format", "json"]);
    expect(JSON.parse(stdout).files).toMatchObject([
      { patch: "", reason: expect.stringContaining("--apply") },
    ]);
    expect(stdout).not.toMatch(/made-up-word|rewrite\.patch/);
  });

  test.each([
    ["does not load", 'throw new Error("No licence");', /No licence.*Make it run first/s],
    ["has a red test", 'test("is red", () => assert.equal(fee(1), 4));', /"is red" fails before any rewrite/],
  ])("says what to do about a file that %s", async (_, fault, reason) => {
    const project = feeProject({ [FILE]: swallowing.replace(HEADER, `${HEADER}${fault}\n`) });
    const { stdout } = await project.cli(["rewrite", "--format", "json"]);
    expect(JSON.parse(stdout).files).toMatchObject([
      { outcome: "not-judged", patch: "", reason: expect.stringMatching(reason) },
    ]);
  });

  test("says what it cannot repair, and runs nothing for it", async () => {
    const project = feeProject({ "package.json": { scripts: { test: "mkdir ran" } } });
    const { exit, stdout } = await project.cli(["rewrite"]);
    expect([exit, stdout]).toEqual([1, expect.stringContaining("stages.rewrite")]);
    expect(existsSync(path.join(project.root, "ran"))).toBe(false);
  });

  test("under Vitest, removes a focus and replaces a pasted copy, one on top of the other", async () => {
    const fee = "function fee(total: number) {\n  return total >= 50 ? 0 : 5;\n}\n";
    const tests = 'test.only("is waived from 50 up", () => {\n  expect(fee(50)).toBe(0);\n});\n';
    const imports = 'import { expect, test } from "vitest";\n';
    const files = { "src/fee.ts": `export ${fee}`, "test/fee.test.ts": `${imports}\n${fee}\n${tests}` };
    const project = createProject(
      { "package.json": { type: "module", scripts: { test: "vitest run" } }, ...files },
      { installed: true },
    );
    const { stdout } = await project.cli(["check", "--rewrite", "--format", "json"]);
    expect(JSON.parse(stdout).rewrite.files).toMatchObject([
      { outcome: "repaired", attempts: { length: 2 } },
    ]);
    project.git("apply", ".truegreen/rewrite.patch");
    expect(project.read("test/fee.test.ts")).toBe(
      `${imports}import { fee } from "../src/fee";\n\n${tests.replace(".only", "")}`,
    );
  });

  test("exports a copy's original only when asked, and reports the bug that another copy hid", async () => {
    const copies = SOURCE.replace(/module.*\n/, "");
    const source = `\ufeff${SOURCE.replace(">=", ">").replace("fee, label", "fee")}`.replaceAll("\n", "\r\n");
    const project = feeProject({
      "src/fee.js": source,
      [FILE]: TESTS.replace(/const \{ fee.*\n/, copies).replace(HOLLOW, HONEST),
    });
    const unasked = await project.cli(["rewrite", "--apply"]);
    expect(unasked.stdout).toMatch(/does not export `label`.*--export/s);
    expect(unasked.stdout).toMatch(
      /copy of fee hid.*src\/fee\.js:1.*- +return total >= 50.*\+ +return total > 50.*"is waived from 50 up" fails/s,
    );
    expect([unasked.exit, project.read("src/fee.js")]).toEqual([1, source]);

    project.commit();
    expect((await project.cli(["rewrite", "--export"])).stdout).toContain("exports label");
    project.git("apply", ".truegreen/rewrite.patch");
    expect(project.read("src/fee.js")).toBe(source.replace("{ fee }", "{ fee, label }"));
    expect(project.read(FILE).match(/function \w+|\{ label \} = require/g)).toEqual([
      "{ label } = require",
      "function fee",
    ]);
  });

  test("under Jest, awaits a floating assertion", async () => {
    const tests = `const { fee } = require("../src/fee.js");\n\ntest("is waived from 50 up", () => {\n  expect(fee(50)).resolves.toBe(0);\n});\n`;
    const files = { "src/fee.js": `async ${SOURCE}`, [FILE]: tests };
    const project = createProject(
      { "package.json": { scripts: { test: "jest" } }, ...files },
      { installed: true },
    );
    expect((await project.cli(["rewrite", "--apply"])).exit).toBe(0);
    expect(project.read(FILE)).toContain("async () => {\n  await expect(fee(50)).resolves.toBe(0);");
  });
});
