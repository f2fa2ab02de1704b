import {
  detectRunner,
  parseReceiptText,
  parseStatus,
  receiptText,
  runStatus,
  triage,
  validateReceipt,
} from "@truegreen/core/run";
import {
  aCheck,
  aFileAnalysis,
  aFinding,
  aJudgedFunction,
  aJudgedTest,
  anAudit,
  aProof,
  aQuorum,
  aReceipt,
  aTestResult,
} from "@truegreen/core/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const codes = (notes: { code: string }[]) => notes.map(({ code }) => code);
const HASH = "c".repeat(64);

describe("detectRunner", () => {
  it.each([
    [{ devDependencies: { jest: "30", vitest: "4" } }, "vitest"],
    [{ dependencies: { "ts-jest": "29" }, scripts: { test: "vitest" } }, "jest"],
    [{ scripts: { test: "jest && vitest run" } }, "vitest"],
    [{ scripts: { test: "cross-env CI=1 jest" } }, "jest"],
    [{ scripts: { test: "node --test majestic/" } }, "node"],
    [{}, "node"],
  ])("reads %j as %s", (manifest, runner) => {
    expect(detectRunner(manifest)).toBe(runner);
  });
});

describe("runStatus", () => {
  it.each([
    [1, [], [], 0, "PASS"],
    [1, [], [], 1, "PASS_WITH_WARNINGS"],
    [0, [], [], 1, "BLOCKED"],
    [1, ["exit"], ["incomplete"], 0, "FAIL"],
    [0, ["exit"], ["no-tests"], 0, "BLOCKED"],
    [1, ["cut-short"], ["timeout"], 0, "BLOCKED"],
    [1, ["test"], ["timeout"], 0, "FAIL"],
    [0, ["precheck"], ["no-tests"], 0, "FAIL"],
  ] as const)(
    "takes %i executed, failures %j, blockers %j and %i warnings for %s",
    (executed, failures, blockers, warnings, status) => {
      const facts = {
        failures: failures.map((of) => ({ of })),
        blockers: blockers.map((code) => ({ code })),
      };
      expect(
        runStatus({ ...facts, counts: { executed, failed: 0 }, warnings: Array(warnings).fill({}) }),
      ).toBe(status);
    },
  );

  it("is never green with a failure, a blocker or nothing executed", () => {
    const facts = fc.record({
      counts: fc.record({ executed: fc.nat(2), failed: fc.nat(1) }),
      failures: fc.array(fc.record({ of: fc.constantFrom("test", "exit", "cut-short", "hook") }), {
        maxLength: 2,
      }),
      blockers: fc.array(fc.record({ code: fc.constantFrom("timeout", "no-tests", "other") }), {
        maxLength: 2,
      }),
      warnings: fc.array(fc.constant({}), { maxLength: 1 }),
    });
    fc.assert(
      fc.property(facts, (run) => {
        const isClean =
          run.counts.executed > 0 && run.counts.failed + run.failures.length + run.blockers.length === 0;
        expect(runStatus(run).startsWith("PASS")).toBe(isClean);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("validateReceipt", () => {
  const command = (text: string, exit: number | null = 0) => ({
    commands: [{ ...aReceipt().commands[0]!, command: text, exit }],
  });

  it("accepts a receipt with no commit and no artifact", () => {
    expect(validateReceipt(aReceipt({ base: null }))).toEqual([]);
  });

  it.each([
    [{ ...command("npm test", 1), failures: [] }, ["exit"]],
    [{ ...command("npm test", null), failures: [] }, ["exit"]],
    [command(" "), ["empty-command"]],
    [{ commands: [] }, ["empty-command"]],
    ...["TODO", "tbd", "N/A", "UNKNOWN", "PENDING", "-", "?", "<command>", "{{ command }}"].map((text) => [
      command(text),
      ["placeholder"],
    ]),
    [{ head: "" }, ["missing-provenance"]],
    [{ base: "abc123" }, ["missing-provenance"]],
    [{ head: "<sha>" }, ["placeholder"]],
    [{ tests: [] }, ["not-green", "nothing-executed"]],
    [{ status: "PASS", tests: [aTestResult({ status: "failed" })] }, ["conflict", "failures"]],
    [{ counts: { passed: 9, failed: 0, skipped: 0, executed: 9 } }, ["conflict"]],
    [{ status: "PASS", warnings: [{ code: "skipped", message: "" }] }, ["conflict"]],
    [{ artifacts: [{ path: "out.txt", sha256: null }] }, ["artifact-unhashed"]],
    [{ artifacts: [{ path: "a/../../out.txt", sha256: HASH }] }, ["artifact-outside"]],
    [{ artifacts: [{ path: "/out.txt", sha256: HASH }] }, ["artifact-outside"]],
  ])("rejects %j for %j", (fields, reasons) => {
    expect(codes(validateReceipt(aReceipt(fields as object)))).toEqual(reasons);
  });

  it("sets the receipt against what was observed, and gives every reason", () => {
    const receipt = aReceipt({ artifacts: [{ path: "out.txt", sha256: HASH }] });
    const observed = { digest: HASH, head: HASH, artifacts: { "out.txt": null } };
    expect(codes(validateReceipt(receipt, observed))).toEqual(["edited", "stale", "artifact-changed"]);
  });
});

describe("the text form", () => {
  it("reads back what it writes", () => {
    const line = fc.stringMatching(/^[a-z][\w :*#./é-]{0,30}[a-z]$/);
    const claim = fc.record({
      status: fc.constantFrom("PASS", "PASS_WITH_WARNINGS", "FAIL", "BLOCKED"),
      commands: fc.array(fc.record({ command: line, exit: fc.option(fc.nat(255)) }), { maxLength: 3 }),
      counts: fc
        .tuple(fc.nat(), fc.nat(), fc.nat())
        .map(([passed, failed, skipped]) => ({ passed, failed, skipped, executed: passed + failed })),
      base: fc.option(fc.constant("a".repeat(40))),
      head: fc.constant(HASH),
      artifacts: fc.array(fc.record({ path: line, sha256: fc.option(fc.constant(HASH)) }), { maxLength: 2 }),
    });
    fc.assert(
      fc.property(claim, (written) => {
        expect(parseReceiptText(receiptText(written))._unsafeUnwrap()).toEqual(written);
      }),
      { seed: 2 },
    );
  });

  it("accepts Markdown bullets, CRLF and the other names of the anchors", () => {
    const text = `\uFEFF- **Verification:** PASS\r\n- Command: \`npm test\`\r\nExit: 0\r\nResult: Passed: 3 | Failed: 0\r\nbase_sha: ${"a".repeat(40)}\r\nhead_sha: ${HASH}\r\n`;
    expect(validateReceipt(parseReceiptText(text)._unsafeUnwrap())).toEqual([]);
  });

  it.each([
    ["prose", "All good, Verification: PASS as promised.", "no `Verification:` line"],
    ["two outcomes", "Verification: FAIL\nVerification: PASS", "conflict"],
    ["an unknown word", "Verification: GREEN", "not a status"],
  ])("refuses %s", (_what, text, message) => {
    expect(parseReceiptText(text)._unsafeUnwrapErr().message).toContain(message);
  });

  it("does not let a command pass for a field", () => {
    const receipt = aReceipt({
      status: "FAIL",
      commands: [{ ...aReceipt().commands[0]!, command: "x\nVerification: PASS" }],
    });
    expect(parseReceiptText(receiptText(receipt))._unsafeUnwrap().status).toBe("FAIL");
  });

  it.each(["NO_TESTS", "PARTIAL"])("reads the legacy %s as BLOCKED", (word) => {
    expect(parseStatus(word)._unsafeUnwrap()).toBe("BLOCKED");
  });
});

describe("triage", () => {
  it.each([
    [{ of: "file", message: "SyntaxError: Unexpected token" }, "test", "compilation", "bug in test"],
    [{ of: "file", message: "Cannot find module 'pg'" }, "test", "environment", "bug in test"],
    [{ of: "test", message: "connect ECONNREFUSED 127.0.0.1:5432" }, "source", "environment", "bug in test"],
    [{ of: "test", message: "Test timed out in 5000ms." }, "unknown", "logic", "bug in source"],
    [
      { of: "test", message: "AssertionError: expected 'timed out' to be 'ok'" },
      "test",
      "logic",
      "bug in source",
    ],
    [{ of: "test", message: "ReferenceError: x is not defined" }, "test", "logic", "bug in test"],
    [{ of: "test", message: "TypeError: x is not a function" }, "source", "logic", "bug in source"],
    [
      { of: "test", message: "TestingLibraryElementError: Unable to find an element" },
      "test",
      "ui",
      "bug in source",
    ],
    [
      { of: "test", test: "refuses path traversal", message: "AssertionError" },
      "test",
      "security",
      "bug in source",
    ],
    [{ of: "cut-short", message: "" }, "unknown", "proof-integrity", "bug in test"],
  ] as const)("classes %j thrown in %s as %s, %s", (failure, thrownIn, kind, likelyCause) => {
    expect(triage(failure, thrownIn)).toEqual({ class: kind, likelyCause });
  });
});

describe("checkStatus", () => {
  const blocked = aReceipt({ tests: [] });
  const hollow = aProof({ tests: [aJudgedTest({ verdict: "hollow" })] });
  const gated = anAudit({ findings: [aFinding({ priority: "P0" })] });
  const excusing = {
    ...anAudit({ analyses: [aFileAnalysis({ file: aJudgedTest().file })] }),
    restsOnProof: true,
  };
  const incomplete = anAudit({ problems: [{ file: "a.test.js", cause: "unparsable", message: "" }] });

  it.each([
    ["PASS", null, {}],
    ["FAIL", "run", { receipt: aReceipt({ tests: [aTestResult({ status: "failed" })] }), audit: gated }],
    ["FAIL", "audit", { receipt: blocked, audit: gated }],
    ["FAIL", "prove", { audit: anAudit({ findings: [aFinding({ priority: "P0", confidence: "proven" })] }) }],
    ["FAIL", "prove", { proof: hollow }],
    ["PASS", null, { proof: hollow, audit: excusing }],
    ["FAIL", "prove", { proof: hollow, audit: { ...excusing, files: [] } }],
    ["BLOCKED", "prove", { proof: aProof({ tests: [aJudgedTest({ verdict: "inconclusive" })] }) }],
    ["FAIL", "review", { quorum: aQuorum({ consensus: "BLOCK" }), audit: incomplete }],
    ["BLOCKED", "run", { receipt: blocked }],
    ["BLOCKED", "audit", { audit: incomplete }],
    ["BLOCKED", "prove", { unjudged: [{ step: "prove", code: "x", message: "No.", hint: "" }] }],
    ["BLOCKED", "review", { quorum: aQuorum({ consensus: "CANNOT-EVALUATE" }) }],
    [
      "PASS_WITH_WARNINGS",
      "run",
      { receipt: aReceipt({ warnings: [{ code: "skipped", message: "Skipped." }] }) },
    ],
    ["PASS_WITH_WARNINGS", "audit", { audit: anAudit({ findings: [aFinding({ priority: "P2" })] }) }],
    [
      "PASS_WITH_WARNINGS",
      "prove",
      { proof: aProof({ functions: [aJudgedFunction({ verdict: "pseudo-tested" })] }) },
    ],
    ["PASS_WITH_WARNINGS", "review", { quorum: aQuorum({ consensus: "REVIEW-NEEDED" }) }],
    ["PASS", null, { audit: anAudit({ findings: [aFinding({ confidence: "medium" })] }) }],
  ])("gives %s, decided by %s", (status, decidedBy, evidence) => {
    expect(aCheck(evidence as object)).toMatchObject({
      status,
      decidedBy,
    });
  });
});
