import { expect, it } from "vitest";
import { aPage, BROWSER, serve } from "./support/browser.js";
import { createProject } from "./support/project.js";
import { SOUND_PROJECT } from "./support/sum-project.js";

it.skipIf(!BROWSER)("puts pages and a flow in the receipt, with screenshots that verify checks", async () => {
  const { url } = await serve({ "/": aPage('<h1>Total</h1><p data-testid="total">12.50</p>') });
  const project = createProject({
    ...SOUND_PROJECT,
    "steps.yaml": "- expect: { testId: total, contains: 12.00 }",
  });
  const run = async (...flags: string[]) =>
    JSON.parse((await project.cli(["run", ...flags, "--format", "json"])).stdout);

  const receipt = await run("--ui", url);
  expect(receipt).toMatchObject({ status: "PASS", ui: [{ mode: "page", status: "PASS" }] });
  expect(receipt.artifacts.map(({ path }) => path)).toEqual(receipt.ui[0].screenshots);
  expect((await project.cli(["verify"])).exit).toBe(0);
  project.write({ [receipt.artifacts[1].path]: "another picture" });
  expect((await project.cli(["verify"])).exit).toBe(1);

  expect(await run("--ui-flow", url, "--ui-steps", "steps.yaml")).toMatchObject({
    status: "FAIL",
    failures: [{ class: "ui", message: expect.stringContaining("12.00") }],
  });
});
