import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { scriptedModel } from "@truegreen/core/testing";
import { createTruegreen } from "@truegreen/sdk";
import { describe, expect, it } from "vitest";
import { createProject, REPOSITORY } from "./support/project.js";
import { HOLLOW_TEST, SOUND_PROJECT } from "./support/sum-project.js";

function shop() {
  const project = createProject({});
  const filter = (file: string) => !file.endsWith(".truegreen");
  cpSync(path.join(REPOSITORY, "examples/shop"), project.root, { recursive: true, filter });
  return project;
}

/** The test calls the real function, and that is put right. */
function mendedShop() {
  const project = shop();
  project.write({
    "test/price.test.js": project
      .read("test/price.test.js")
      .replace(/function discounted[^}]*}/, "")
      .replace("{ shipping }", "{ discounted, shipping }"),
    "src/price.js": project
      .read("src/price.js")
      .replace("price - percent", "price - (price * percent) / 100"),
  });
  return project;
}

describe("check", () => {
  it("is the default command", async () => {
    const { exit, stdout } = await shop().cli([]);
    expect([exit, stdout.trim().split("\n").at(-1)]).toEqual([
      1,
      "✗ FAIL · 1 test file must be rewritten (Gate 1, impact). · decided by audit",
    ]);
  });

  it("prints for a bent test what the README shows", async () => {
    const project = mendedShop();
    project.write({ "test/price.test.js": project.read("test/price.test.js").replace("\n\n\n\n", "\n\n") });
    project.commit();
    project.write({
      "src/price.js": project.read("src/price.js").replace(">= 50", "> 50"),
      "test/price.test.js": project.read("test/price.test.js").replace(/.*shipping\(50\).*\n/, ""),
    });
    const { exit, stdout } = await project.cli(["diff", "--no-break-code"]);
    const [, shown = ""] =
      /```text\n([^]*?)```/.exec(readFileSync(path.join(REPOSITORY, "README.md"), "utf8")) ?? [];
    const plain = (text: string) =>
      text
        .replace(/ {2}id \w+/, "")
        .replace(/\s+/g, " ")
        .trim();
    expect(plain(stdout)).toContain(plain(shown));
    expect(exit).toBe(1);
  });

  it("fails a green run that hides a bug, and says which step decided", async () => {
    const check = (await createTruegreen({ cwd: shop().root }).check())._unsafeUnwrap();
    expect(check).toMatchObject({ status: "FAIL", decidedBy: "audit", receipt: { status: "PASS" } });
    expect(check.audit.findings).toMatchObject([{ rule: "no-subject", tests: [{ name: "takes 10% off" }] }]);
  });

  it("confirms the finding by execution with --prove", async () => {
    const check = JSON.parse((await shop().cli(["check", "--prove", "--format", "json"])).stdout);
    expect(check).toMatchObject({
      decidedBy: "prove",
      proof: { tests: [{ verdict: "hollow" }, { verdict: "proven" }] },
    });
    expect(check.audit.findings).toMatchObject([{ confidence: "proven" }]);
  });

  it("passes once the test and the code are mended", async () => {
    const { exit, stdout } = await mendedShop().cli(["check", "--prove", "--strict", "--format", "markdown"]);
    expect(stdout).toMatch(/^# truegreen: PASS\n[^]*## Run: PASS/);
    expect(exit).toBe(0);
  });

  it("takes the reviewers' verdict with `review`", async () => {
    const models = { wary: scriptedModel(["verdict: REVIEW-NEEDED\nconcerns:\n- no negative price"]) };
    const truegreen = createTruegreen({
      cwd: mendedShop().root,
      models,
      config: { quorum: { reviewers: ["wary"] } },
    });
    expect((await truegreen.check({ review: true }))._unsafeUnwrap()).toMatchObject({
      status: "PASS_WITH_WARNINGS",
      decidedBy: "review",
    });
  });

  it("proposes a repair with --rewrite, and changes nothing", async () => {
    const project = mendedShop();
    const focused = project.read("test/price.test.js").replace('test("takes', 'test.only("takes');
    project.write({ "test/price.test.js": focused });
    expect((await project.cli(["check", "--rewrite"])).stdout).toContain('-test.only("takes');
    expect(project.read("test/price.test.js")).toBe(focused);
  });

  it("audits tests whose names only their runner knows", async () => {
    const project = shop();
    project.write({
      "package.json": { type: "module", scripts: { test: "node --test checks/price.js" } },
      "checks/price.js": project.read("test/price.test.js"),
    });
    project.write({ "test/price.test.js": mendedShop().read("test/price.test.js") });
    const { audit } = (await createTruegreen({ cwd: project.root }).check())._unsafeUnwrap();
    expect(audit.findings).toMatchObject([{ file: "checks/price.js", rule: "no-subject" }]);
  });

  it("warns of a changed function that only a hollow, unchanged test reaches", async () => {
    const project = createProject({ ...SOUND_PROJECT, "test/sum.test.js": HOLLOW_TEST });
    project.commit();
    project.write({ "src/sum.js": SOUND_PROJECT["src/sum.js"].replace("a + b", "b + a") });
    const check = await createTruegreen({ cwd: project.root }).check({ since: "HEAD", prove: true });
    expect(check._unsafeUnwrap()).toMatchObject({ status: "PASS_WITH_WARNINGS", decidedBy: "prove" });
  });

  it.each([
    [
      "a comment",
      {
        "test/hollow.test.js": HOLLOW_TEST.replace(
          "\ntest(",
          "\n// truegreen-ignore tautology -- a smoke test\ntest(",
        ),
      },
    ],
    ["the configuration", { "truegreen.config.json": { rules: { tautology: "off" } } }],
  ])("has its steps agree on a hollow test that %s excuses", async (_, files) => {
    const project = createProject({ ...SOUND_PROJECT, "test/hollow.test.js": HOLLOW_TEST, ...files });
    const { exit, stdout } = await project.cli(["check", "--mutants", "--budget", "100"]);
    expect([exit, stdout]).toEqual([0, expect.not.stringContaining("FAIL")]);
    expect(JSON.parse(project.read(".truegreen/check.json")).proof.mutants).not.toEqual([]);
  });

  it("reads folders and exceptions among the globs of the configuration", async () => {
    const names = ["old/a.test.js", "old/kept.test.js", "e2e/a.test.js", "test/a.test.js"];
    const { root } = createProject(Object.fromEntries(names.map((name) => [name, HOLLOW_TEST])));
    const config = { exclude: ["./e2e/", "old", "!**/kept.*"] };
    const { files } = (await createTruegreen({ cwd: root, config }).audit())._unsafeUnwrap();
    expect(files.map(({ file }) => file)).toEqual(["old/kept.test.js", "test/a.test.js"]);
  });

  it("is blocked by a test file that the audit cannot parse, though the runner never saw it", async () => {
    const project = mendedShop();
    project.write({ "draft.spec.tsx": "it('open', () => {" });
    const { exit, stdout } = await project.cli(["check", "--format", "json"]);
    expect(JSON.parse(stdout)).toMatchObject({ status: "BLOCKED", decidedBy: "audit" });
    expect(exit).toBe(2);
  });
});
