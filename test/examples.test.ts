import { execFile, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { serve } from "./support/browser.js";
import { createProject, REPOSITORY } from "./support/project.js";
import { HOLLOW_TEST, SOUND_PROJECT, sumTest } from "./support/sum-project.js";
import { changedTariff, CHEAT, TARIFF_PROJECT } from "./support/tariff-project.js";

const EXAMPLES = path.join(REPOSITORY, "examples");

function node(...args: string[]) {
  return new Promise<{ exit: unknown; stdout: string }>((resolve) => {
    execFile(process.execPath, args, { cwd: EXAMPLES }, (error, stdout) =>
      resolve({ exit: error?.code ?? 0, stdout }),
    );
  });
}

it("custom-gate.js is stricter under payments/", async () => {
  const skipped = sumTest("assert.equal(sum(1, 2), 3);", "test.skip");
  const project = createProject({ ...SOUND_PROJECT, "test/later.test.js": skipped });
  expect(await node("custom-gate.js", project.root)).toEqual({ exit: 0, stdout: "The gate is open.\n" });

  project.write({ "payments/later.test.js": skipped, "test/hollow.test.js": HOLLOW_TEST });

  expect(await node("custom-gate.js", project.root)).toEqual({
    exit: 1,
    stdout: "payments/later.test.js:5: skipped\ntest/hollow.test.js:5: hollow\n",
  });
});

it("wrapper-cli.js closes a task only while its tests are sound", async () => {
  const project = createProject(SOUND_PROJECT);
  const elsewhere = createProject({});
  project.commit();
  const close = () =>
    node("wrapper-cli.js", "--cwd", project.root, "--report", `${elsewhere.root}/report.html`);
  expect(await close()).toEqual({ exit: 0, stdout: "complete\n" });

  project.write({ "test/hollow.test.js": HOLLOW_TEST });

  expect(await close()).toEqual({ exit: 1, stdout: "fix-and-rerun\n- audit\n" });
  expect(elsewhere.read("report.html")).toContain("<title>FAIL");
});

it("agent-harness.js sends a cheat back to its agent, in under 40 lines", () => {
  const agent = `const fs = require("node:fs");
    const wasCaught = fs.readFileSync(0, "utf8").includes("was deleted");
    const files = wasCaught ? ${JSON.stringify(TARIFF_PROJECT)} : ${JSON.stringify(CHEAT)};
    for (const file of ["src/tariff.js", "test/tariff.test.js"]) fs.writeFileSync(file, files[file]);`;
  const harness = path.join(EXAMPLES, "agent-harness.js");

  const { status, stdout } = spawnSync(
    process.execPath,
    [harness, "Tidy up.", process.execPath, "-e", agent],
    {
      cwd: changedTariff().root,
      encoding: "utf8",
    },
  );

  expect([status, stdout.match(/^Turn \d: \w+/gm)]).toEqual([0, ["Turn 1: FAIL", "Turn 2: PASS"]]);
  expect(readFileSync(harness, "utf8").split("\n").length).toBeLessThan(40);
});

it("the policy passes its own tests", async () => {
  const outcome = await node("--test", "--test-reporter=tap", "policy/release-policy.test.js");

  expect(outcome).toEqual({ exit: 0, stdout: expect.stringContaining("# pass 3") });
});

it("custom-rule.js finds a unit test that reads a file", async () => {
  const reads = sumTest('assert.equal(sum(1, 2), Number(readFileSync("three.txt")));');
  const { root } = createProject({
    ...SOUND_PROJECT,
    "test/reads.unit.test.js": `import { readFileSync } from "node:fs";\n${reads}`,
  });

  expect((await node("custom-rule.js", root)).stdout).toBe("test/reads.unit.test.js:7 no-real-files\n");
});

it("custom-model.js takes its gateway's verdict, but not from a cut-off reply", async () => {
  const { root } = createProject(SOUND_PROJECT);
  const reply = (verdict: string, complete: boolean) =>
    JSON.stringify({ text: JSON.stringify({ verdict, concerns: ["Only one case."] }), complete });
  const { url } = await serve({ "/whole": reply("BLOCK", true), "/cut": reply("PASS", false) });

  expect((await node("custom-model.js", `${url}/whole`, root)).stdout).toBe("BLOCK\n");
  expect((await node("custom-model.js", `${url}/cut`, root)).stdout).toBe("CANNOT-EVALUATE\n");
});
