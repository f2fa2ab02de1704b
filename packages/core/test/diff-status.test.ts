import { describe, expect, it } from "vitest";
import { diffSchema } from "../src/diff/index.js";
import { aDiff, aDiffFinding, aReceipt, aTestResult } from "../src/testing/index.js";

const blocker = { code: "no-base", message: "No base.", hint: "Fetch it." };
const red = aReceipt({ tests: [aTestResult({ status: "failed" })] });

describe("the status of a diff", () => {
  it.each([
    ["nothing found", {}, "PASS"],
    ["no test reached", { receipt: undefined }, "PASS"],
    ["a failure", { findings: [aDiffFinding()] }, "FAIL"],
    ["an accepted failure", { findings: [aDiffFinding({ accepted: true })] }, "PASS"],
    ["a warning", { findings: [aDiffFinding({ level: "warning" })] }, "PASS_WITH_WARNINGS"],
    [
      "a test that was not judged",
      { warnings: [{ code: "flaky", message: "Flaky." }] },
      "PASS_WITH_WARNINGS",
    ],
    ["an old warning of the run", { receipt: aReceipt({ warnings: [blocker] }) }, "PASS"],
    ["a red run", { receipt: red }, "FAIL"],
    ["a blocked run", { receipt: aReceipt({ blockers: [blocker] }) }, "BLOCKED"],
    ["no base", { base: null, blockers: [blocker], receipt: undefined }, "BLOCKED"],
    ["a failure beside a blocker", { findings: [aDiffFinding()], blockers: [blocker] }, "FAIL"],
  ])("with %s", (_, fields, status) => {
    expect(diffSchema.parse(aDiff(fields)).status).toBe(status);
  });
});
