#!/usr/bin/env node
// A command of your own around truegreen: it says whether a task may be closed.
// Usage: wrapper-cli.js [--cwd DIR] [--report FILE]
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { createTruegreen, render } from "truegreen";
import { completionDecision, createReceiptBinding } from "truegreen/core";

const { cwd, report } = parseArgs({
  options: { cwd: { type: "string" }, report: { type: "string" } },
}).values;
const truegreen = createTruegreen({ cwd });
const interruption = new AbortController();
process.once("SIGINT", () => interruption.abort());

function orExit(result) {
  if (result.isOk()) return result.value;
  console.error(`${result.error.message} ${result.error.hint}`);
  process.exit(2);
}

const check = orExit(
  await truegreen.check({
    signal: interruption.signal,
    onEvent: (event) => event.type === "output" && process.stderr.write(event.text),
  }),
);
if (report) writeFileSync(report, orExit(await render(check, "html", { cwd })));

const { complete, action, reasons } = completionDecision({
  receipt: check.receipt,
  audit: check.audit,
  receiptBinding: createReceiptBinding(orExit(await truegreen.provenance())),
});
console.log([action, ...reasons.map(({ code }) => `- ${code}`)].join("\n"));
process.exitCode = complete ? 0 : 1;
