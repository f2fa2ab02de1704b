import { anAudit, aReceipt } from "@truegreen/core/testing";
import { render } from "@truegreen/sdk";
import { expect, it } from "vitest";

const formats = { badge: { receipt: ({ counts }) => `${counts.passed} passed` } };

it("writes a format of the host's own, for the kinds that it serves", async () => {
  expect((await render(aReceipt(), "badge", { formats }))._unsafeUnwrap()).toBe("1 passed");
  expect((await render({ kind: "proof" }, "badge", { formats }))._unsafeUnwrapErr().code).toBe("bad-option");
});

it("writes the terminal's report without colours", async () => {
  expect((await render(aReceipt(), "pretty"))._unsafeUnwrap()).toContain("✓ PASS · 1 passed");
});

it("names the kind that lacks a format, and the formats that it has", async () => {
  expect((await render(anAudit(), "junit"))._unsafeUnwrapErr()).toMatchObject({
    message: 'There is no "junit" format for the audit.',
    hint: expect.stringContaining("sarif"),
  });
});
