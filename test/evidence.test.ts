// A receipt speaks only of the tests that ran, and of all that they used.
import { mkdirSync, symlinkSync, utimesSync } from "node:fs";
import path from "node:path";
import { createTruegreen } from "@truegreen/sdk";
import { describe, expect, it } from "vitest";
import { createProject } from "./support/project.js";
import { PASSES, runnerProject } from "./support/runners.js";
import { SOUND_PROJECT } from "./support/sum-project.js";

const codes = (notes: { code: string }[]) => notes.map(({ code }) => code);
const verify = async (cwd: string, request = {}, env = {}) =>
  (await createTruegreen({ cwd }).verify({ ...request, env }))._unsafeUnwrap();
const asserting = (value: string, expected: unknown) =>
  `require("node:test")("holds", () => require("node:assert").equal(${value}, ${JSON.stringify(expected)}));`;

describe("tests that did not run", () => {
  it("warn, are no sound evidence and no whole suite, until they are given to another command", async () => {
    const project = createProject({
      ...SOUND_PROJECT,
      "package.json": { type: "module", scripts: { test: "node --test test/*.test.js" } },
      "e2e/sum.test.js": SOUND_PROJECT["test/sum.test.js"],
    });
    const { receipt, audit } = (await createTruegreen({ cwd: project.root }).check())._unsafeUnwrap();
    expect([codes(receipt.warnings), audit.totals.tests]).toMatchObject([
      ["not-run"],
      { sound: 1, skipped: 1 },
    ]);
    expect(codes((await verify(project.root, { full: true })).reasons)).toEqual(["partial"]);

    const config = { otherCommands: { "npm run e2e": ["e2e"] } };
    expect((await createTruegreen({ cwd: project.root, config }).run())._unsafeUnwrap()).toMatchObject({
      status: "PASS",
      files: { notRun: [], elsewhere: ["e2e/sum.test.js"] },
    });
  });

  it("include those that a sparse checkout leaves off the disk", async () => {
    const project = runnerProject("node", { "here/a.test.js": PASSES, "away/b.test.js": PASSES });
    project.commit();
    project.git("sparse-checkout", "set", "here");
    expect((await project.run()).files.notRun).toEqual(["away/b.test.js"]);
  });
});

describe("what the tests used beside the project's files", () => {
  const TOTAL = 'require("rates").VAT + require("../local.json").fee + process.env.SHOP_PIN';
  const PIN = { SHOP_PIN: "4711-pin" };
  const BUILD = { "rates/dist/index.js": "exports.VAT = 20;" };

  function workspace() {
    const project = createProject({
      "package.json": { workspaces: ["app", "rates"] },
      ".gitignore": "dist\nlocal.json\n",
      "rates/package.json": { name: "rates", main: "dist/index.js" },
      "rates/src/index.js": "exports.VAT = 20;",
      ...BUILD,
      "app/package.json": { name: "app" },
      "app/local.json": { fee: 1 },
      "app/test/total.test.js": asserting(TOTAL, "214711-pin"),
    });
    mkdirSync(path.join(project.root, "node_modules"));
    symlinkSync("../rates", path.join(project.root, "node_modules/rates"));
    project.commit();
    const app = path.join(project.root, "app");
    return {
      ...project,
      app,
      run: async () => (await createTruegreen({ cwd: app }).run({ env: PIN }))._unsafeUnwrap(),
    };
  }

  it("makes a receipt stale when it changes, and is only listed in another checkout", async () => {
    const project = workspace();
    const receipt = await project.run();
    expect(receipt.status).toBe("PASS");
    expect(JSON.stringify(receipt)).not.toContain(PIN.SHOP_PIN);
    expect(await verify(project.app, {}, PIN)).toMatchObject({ valid: true, uncompared: [] });
    expect((await verify(project.app)).reasons).toMatchObject([
      { message: expect.stringContaining("$SHOP_PIN") },
    ]);

    const clone = createProject({});
    clone.git("clone", "--quiet", "--config", "core.autocrlf=true", project.root, ".");
    const elsewhere = () => verify(path.join(clone.root, "app"), { receipt });
    expect(await elsewhere()).toMatchObject({
      valid: true,
      uncompared: ["../rates/dist/index.js", "local.json", "$SHOP_PIN"],
    });
    clone.write({ "rates/src/index.js": "exports.VAT = 5;" });
    expect((await elsewhere()).changedFiles).toEqual(["../rates/src/index.js"]);

    project.write({ "app/local.json": { fee: 2 }, "rates/dist/index.js": "" });
    expect((await verify(project.app, {}, PIN)).changedFiles).toEqual([
      "../rates/dist/index.js",
      "local.json",
    ]);
  });

  it("warns where it is a build that is older than its source", async () => {
    const project = workspace();
    utimesSync(path.join(project.root, "rates/dist/index.js"), 1, 1);
    expect((await project.run()).warnings).toMatchObject([
      { code: "stale-build", message: expect.stringContaining("../rates/src/index.js") },
    ]);
  });
});

it("verifies a receipt across checkouts with other line ends, but not after an edit of them", async () => {
  const project = createProject(SOUND_PROJECT);
  project.commit();
  const clone = createProject({});
  clone.git("clone", "--quiet", "--config", "core.autocrlf=true", project.root, ".");
  const run = async (cwd: string) => ({ receipt: (await createTruegreen({ cwd }).run())._unsafeUnwrap() });
  const [withLf, withCrlf] = await Promise.all([run(project.root), run(clone.root)]);
  expect(await verify(clone.root, withLf)).toMatchObject({
    valid: true,
    uncompared: ["line ends and file modes"],
  });
  expect((await verify(project.root, withCrlf)).valid).toBe(true);
  project.write({ "src/sum.js": clone.read("src/sum.js") });
  expect((await verify(project.root, withLf)).changedFiles).toEqual(["src/sum.js"]);
});

it("keeps a task runner from its cache, whatever the script tells it", async () => {
  const project = runnerProject(
    "node",
    {
      "turbo.js":
        "console.log(process.argv.slice(2).join(), process.env.TURBO_CACHE, process.env.TURBO_FORCE);",
    },
    { scripts: { test: "TURBO_FORCE=true node turbo.js run test --cache local:rw --force -- --cache" } },
  );
  expect((await project.run()).output.excerpt).toContain("run,test,--,--cache local:,remote: undefined");
});

it("leaves a child that could not load our module as it is", async () => {
  const project = runnerProject("node", {
    "broken/package.json": "{",
    "a.test.js": `import { execFileSync } from "node:child_process";
it("starts in a broken package", () => { execFileSync(process.execPath, ["--eval", ""], { cwd: "broken" }); });
it("starts on another disk", () => {
  const options = execFileSync("sh", ["-c", ": bwrap --tmpfs /tmp; echo $NODE_OPTIONS"], { encoding: "utf8" });
  assert.equal(options.trim(), "");
});`,
  });

  expect(await project.run({ full: true })).toMatchObject({
    failures: [],
    blockers: [],
    counts: { passed: 2 },
  });
});
