// Run with: node --test release-policy.test.js
import assert from "node:assert/strict";
import { test } from "node:test";
import { aFinding, anAudit, aReceipt } from "truegreen/core/testing";
import { releaseObjections } from "./release-policy.js";

test("releases a full, green run with sound tests", () => {
  assert.deepEqual(releaseObjections({ receipt: aReceipt(), audit: anAudit() }), []);
});

test("objects to a run of only the changed tests", () => {
  const receipt = aReceipt({ scope: { ...aReceipt().scope, mode: "changes" } });
  assert.deepEqual(releaseObjections({ receipt, audit: anAudit() }), ["partial-run"]);
});

test("objects to a firm P1 finding, but not to a lead", () => {
  const objectionsTo = (confidence) =>
    releaseObjections({
      receipt: aReceipt(),
      audit: anAudit({ findings: [aFinding({ priority: "P1", confidence })] }),
    });
  assert.deepEqual(objectionsTo("high"), ["weak-tests"]);
  assert.deepEqual(objectionsTo("low"), []);
});
