import { aReceipt, aTestResult } from "@truegreen/core/testing";
import { expect, it } from "vitest";

const beside = (test) => ({ tests: [aTestResult(), aTestResult({ name: "other", ...test })] });
const { commands, files } = aReceipt();

it.each([
  [{}, "PASS", []],
  [beside({ status: "skipped" }), "PASS_WITH_WARNINGS", ["skipped"]],
  [beside({ status: "skipped", acknowledged: "Needs a printer." }), "PASS", []],
  [beside({ retries: 1 }), "PASS_WITH_WARNINGS", ["passed-on-retry"]],
  [
    { ...beside({ status: "todo" }), warnings: [{ code: "todo", message: "" }] },
    "PASS_WITH_WARNINGS",
    ["todo"],
  ],
  [{ files: { ...files, changed: ["a.js"] } }, "PASS_WITH_WARNINGS", ["tree-changed"]],
  [{ tests: [] }, "BLOCKED", ["nothing-executed"]],
  [{ commands: [{ ...commands[0], exit: 1 }] }, "FAIL", ["exit"]],
  [{ precheck: "failed" }, "FAIL", ["precheck"]],
])("aReceipt concludes what a run would, case %#", (fields, status, codes) => {
  const receipt = aReceipt(fields);
  const notes = [...receipt.warnings, ...receipt.blockers].map(({ code }) => code);
  expect([receipt.status, [...notes, ...receipt.failures.map(({ of }) => of)]]).toEqual([status, codes]);
});
