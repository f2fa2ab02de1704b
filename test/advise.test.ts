import { parseAdvisory, writeAdvisory } from "@truegreen/core";
import { anAdvisory, scriptedModel } from "@truegreen/core/testing";
import { describe, expect, it } from "vitest";
import { createTruegreen } from "../packages/sdk/src/create-truegreen.js";
import { createProject } from "./support/project.js";

const HEADER =
  'import assert from "node:assert/strict";\nimport { test } from "node:test";\nimport { shipping } from "../src/shipping.js";\n';
const SOUND =
  'test("charges below the limit and not above", () => assert.deepEqual([shipping(10), shipping(80)], [5, 0]));\n';
const hollow = (title: string) => `test("${title}", () => {\n  assert.equal(1, 1);\n});\n`;

const shop = (tests = SOUND) =>
  createProject({
    "package.json": { type: "module", scripts: { test: "node --test" } },
    "src/shipping.js": "export const shipping = (total) => (total >= 50 ? 0 : 5);\n",
    "src/offers.js":
      'export const size = (count) => (count > 9 ? "many" : "few");\nexport const isOver = (end) => Date.now() > end;\n',
    "test/shipping.test.js": HEADER + tests,
  });

const advice = async (project: ReturnType<typeof shop>, ...args: string[]) =>
  JSON.parse((await project.cli(["advise", "--format", "json", ...args])).stdout);

describe("advise", () => {
  it("joins the three lenses into one plan, and stores it as Markdown", async () => {
    const project = shop(SOUND + hollow("is free for members"));
    const plan = await advice(project);
    expect(plan).toMatchObject({
      execution: "PASS",
      quality: "BLOCKING",
      status: { passed: 2, modulesWithTests: ["src/shipping.js"], modulesWithoutTests: ["src/offers.js"] },
      audit: [{ severity: "Blocking", test: "is free for members" }],
      specifications: expect.arrayContaining([
        expect.objectContaining({ action: "`shipping(50)`", assertion: "It returns `0`." }),
      ]),
      characterizations: [{ target: "`size` in `src/offers.js:1`" }],
      tradeOffs: [{ author: "tester-architect", text: expect.stringContaining("`isOver`") }],
    });
    expect(parseAdvisory(project.read(".truegreen/advisory.md"))).toEqual({ value: plan });
  });

  it("fits two screens, says how to see the rest, and fails only under --strict", async () => {
    const source = Array.from(
      { length: 8 },
      (_, index) => `export const over${index} = (n) => n > ${index};\n`,
    );
    const project = shop(SOUND + hollow("is free for members"));
    project.write({ "src/limits.js": source.join("") });
    const { exit, stdout } = await project.cli(["advise"]);
    expect(stdout.trimEnd().split("\n").length).toBeLessThanOrEqual(48);
    expect(stdout).toMatch(/\d+ more steps: --all/);
    expect([exit, (await project.cli(["advise", "--strict"])).exit]).toEqual([0, 1]);
  });

  it("reports a failing test, and exits 1", async () => {
    const { exit, stdout } = await shop('test("is free", () => assert.equal(shipping(1), 0));').cli([
      "advise",
      "--format",
      "markdown",
    ]);
    expect([exit, stdout]).toEqual([
      1,
      expect.stringContaining("[FAIL] `test/shipping.test.js` (`is free`)"),
    ]);
  });

  it("shows two long values from where they differ", async () => {
    const page = '"<p>".repeat(200)';
    const { failures } = await advice(
      shop(`test("prints", () => assert.equal(${page} + shipping(1), ${page} + 0));`),
    );
    expect(failures).toMatchObject([
      { expected: expect.stringMatching(/^….*<p>0$/), got: expect.stringMatching(/^….*<p>5$/) },
    ]);
  });

  it("says N/A for code that has no tests", async () => {
    expect(await advice(shop(), "src/offers.js")).toMatchObject({
      execution: "N/A",
      audit: [],
      status: { passed: 0 },
    });
  });

  it("marks an older Blocking finding, and leaves an older Advisory one out", async () => {
    const older = `${hollow("is free for members")}test("works", () => assert.equal(shipping(1), 5));\n`;
    const project = shop(older);
    project.commit();
    project.write({ "test/shipping.test.js": HEADER + older + hollow("is free on Sundays") });
    const { audit } = await advice(project, "--since", "HEAD");
    expect(audit.map(({ test, preExisting }) => [test, preExisting])).toEqual([
      ["is free on Sundays", false],
      ["is free for members", true],
    ]);
  });

  it("names the file and line of a written advisory that cannot be joined", async () => {
    const project = createProject({
      "a.md": writeAdvisory(anAdvisory()),
      "b.md": writeAdvisory(anAdvisory({ lens: "craft", execution: "FAIL" })),
    });
    expect(await project.cli(["advise", "--from", "a.md", "b.md"])).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining("b.md, line 3, says FAIL"),
    });
  });

  it.each([
    [["--all", "--design"], "cannot be used with"],
    [["--from", "a.md", "--since", "HEAD"], "Leave out paths, --since and --lens"],
  ])("refuses %j, and ignores neither", async (flags, cause) => {
    const { exit, stderr } = await createProject({ "package.json": {} }).cli(["advise", ...flags]);
    expect([exit, stderr]).toEqual([2, expect.stringContaining(cause)]);
  });

  it("keeps those of a model's findings that quote their line", async () => {
    const finding = {
      severity: "Advisory",
      file: "test/shipping.test.js",
      test: "",
      principles: ["fast"],
      evidence: "Two cases.",
      recommendation: "Split it.",
    };
    const findings = [4, 2].map((line) => ({ ...finding, line, quote: "shipping(80)" }));
    const helper = scriptedModel([JSON.stringify({ findings, specifications: [], designConcerns: [] })]);
    const truegreen = createTruegreen({
      cwd: shop().root,
      models: { helper },
      config: { stages: { advice: "helper" } },
    });
    expect(await truegreen.advise({ lens: "craft" })).toMatchObject({
      value: { lens: "master", audit: [{ line: 4 }] },
    });
  });

  it("says that it is incomplete when the production code cannot be read", async () => {
    const project = shop();
    project.write({ "src/offers.js": "export const size = (count => {" });
    expect(await createTruegreen({ cwd: project.root }).advise()).toMatchObject({
      value: { execution: "PASS", status: { incomplete: expect.stringContaining("src/offers.js") } },
    });
  });
});

describe("advise --design", () => {
  it("draws the layers, and reads the history", async () => {
    const project = shop();
    project.commit();
    project.write({ "src/shipping.js": "export const shipping = (total) => (total >= 60 ? 0 : 5);\n" });
    project.commit("fix: raise the limit");
    expect((await project.cli(["advise", "--design"])).stdout).toMatch(
      /unit +█+ +1 test[^]*missed-bugs[^]*raise the limit/,
    );
  });

  it("places a feature from its YAML", async () => {
    const project = createProject({
      "order.yaml": "\ufefffeature: Order\r\nbehaviors:\r\n  - The order is saved | once\r\n",
    });
    const { stdout } = await project.cli(["advise", "--feature", "order.yaml", "--format", "markdown"]);
    expect(stdout).toContain("| The order is saved \\| once | integration |");
  });

  it("reads prose only with a model", async () => {
    const cwd = createProject({ "order.md": "People can order." }).root;
    const behaviors = [{ behavior: "It is kept", traits: ["storage"], foundAt: null }];
    const helper = scriptedModel([JSON.stringify({ feature: "Order", stack: [], behaviors })]);
    const truegreen = createTruegreen({ cwd, models: { helper }, config: { stages: { advice: "helper" } } });
    expect(await truegreen.design({ feature: "order.md" })).toMatchObject({
      value: { placement: { rows: [{ layer: "integration" }] } },
    });
    expect(await truegreen.design({ feature: "order.md", models: false })).toMatchObject({
      error: { code: "no-model" },
    });
  });
});
