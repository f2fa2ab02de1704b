import { aCheck, anAdvisory, aReceipt } from "@truegreen/core/testing";
import { briefOf } from "@truegreen/sdk";
import { expect, it } from "vitest";

it("says that a shard is not the whole suite", () => {
  const receipt = aReceipt({ scope: { ...aReceipt().scope, shard: { index: 1, total: 4 } } });

  expect(briefOf(receipt).cautions).toEqual(["This is not the whole suite: shard 1 of 4."]);
  expect(briefOf(aReceipt()).cautions).toEqual([]);
});

it("names the test files that a green run never ran", () => {
  const check = aCheck({
    receipt: aReceipt({ files: { ...aReceipt().files, notRun: ["e2e/pay.spec.js"] } }),
  });

  expect(briefOf(check)).toMatchObject({
    summary: "1 test passed; no findings. No runner ran 1 other test file.",
    cautions: ["No runner ran e2e/pay.spec.js."],
  });
});

it("calls advice clean only over a green and complete run", () => {
  const incomplete = { ...anAdvisory().status, incomplete: "The run was blocked." };
  const advisories = [anAdvisory(), anAdvisory({ execution: "FAIL" }), anAdvisory({ status: incomplete })];

  expect(advisories.map((advisory) => briefOf(advisory).status)).toEqual(["CLEAN", "FAIL", "BLOCKED"]);
});
