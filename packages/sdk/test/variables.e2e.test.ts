import { createTruegreen } from "@truegreen/sdk";
import { expect, it, onTestFinished, vi } from "vitest";
import { createProject } from "../../../test/support/project.js";

it("gives a step's variables to its tests and its models, and to no other step", async () => {
  vi.stubEnv("SHOP_OWNER", "host");
  onTestFinished(() => void vi.unstubAllEnvs());
  const { root } = createProject({
    "package.json": { scripts: { test: "node --test" } },
    "a.test.js": `require("node:test")(process.env.SHOP_REGION + " " + process.env.SHOP_OWNER, () => {});`,
    "ask.js": `console.log(JSON.stringify({ verdict: "BLOCK", concerns: [process.env.SHOP_REGION] }));`,
  });
  const models = { mine: { provider: "command", command: [process.execPath, "ask.js"] } };
  const truegreen = createTruegreen({ cwd: root, config: { models } });

  const [north, south] = await Promise.all([
    truegreen.run({ full: true, env: { SHOP_REGION: "north", SHOP_OWNER: undefined } }),
    truegreen.review({ env: { SHOP_REGION: "south" } }),
  ]);

  expect(north._unsafeUnwrap().tests).toMatchObject([{ name: "north undefined" }]);
  expect(south._unsafeUnwrap().reviews).toMatchObject([{ concerns: ["south"] }]);
  expect(process.env.SHOP_REGION).toBeUndefined();
});
