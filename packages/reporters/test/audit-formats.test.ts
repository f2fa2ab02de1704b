import { aFileAnalysis, aFinding, anAudit } from "@truegreen/core/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { FORMATS } from "../src/formats.js";

const { sarif, markdown, yaml } = Object.fromEntries(
  Object.entries(FORMATS).map(([name, { audit }]) => [name, audit]),
);
const runOf = async (audit) => JSON.parse(await sarif(audit)).runs[0];

describe("SARIF", () => {
  test("holds firm findings and unjudged files, and no leads", async () => {
    const findings = [aFinding({ priority: "P1" }), aFinding({ rule: "call-only", confidence: "low" })];
    const run = await runOf(
      anAudit({ findings, problems: [{ file: "b.ts", cause: "unparsable", message: "no" }] }),
    );
    const described = run.results.map(({ ruleIndex, level }) => [run.tool.driver.rules[ruleIndex].id, level]);
    expect(described).toEqual([
      ["not-judged", "error"],
      ["tautology", "warning"],
    ]);
    expect(run.invocations).toEqual([{ executionSuccessful: false }]);
  });

  test("describes each rule, and lets no message become a link", async () => {
    const finding = aFinding({ message: "[a](b) is empty.", fix: "Fill it.", reason: "It holds\nalways." });
    const { results, tool } = await runOf(anAudit({ findings: [finding] }));
    expect(results[0].message.text).toBe(String.raw`\[a\](b) is empty. Fix: Fill it.`);
    expect(tool.driver.rules[0].fullDescription).toEqual({ text: "It holds always." });
  });

  test("gives paths as URIs from the repository's root", async () => {
    const audit = anAudit({ findings: [aFinding({ file: "[id] #é.test.ts" })] });
    const { results } = await runOf({ ...audit, scope: { targets: ["."], directory: "apps/web" } });
    expect(results[0].locations[0].physicalLocation).toEqual({
      artifactLocation: { uri: "apps/web/%5Bid%5D%20%23%C3%A9.test.ts" },
      region: { startLine: 5, startColumn: 1, endLine: 5 },
    });
  });

  test("leaves GitHub's own fingerprint for its upload to add", async () => {
    const { results } = await runOf(anAudit({ findings: [aFinding()] }));
    expect(Object.keys(results[0].partialFingerprints)).toEqual(["truegreenFinding/v1"]);
  });

  test("has fingerprints that survive moved lines and tell twins apart", async () => {
    const fingerprints = async (...lines: number[]) => {
      const { results } = await runOf(
        anAudit({ findings: lines.map((line) => aFinding({ line, endLine: line })) }),
      );
      return results.map(({ partialFingerprints }) => partialFingerprints["truegreenFinding/v1"]);
    };
    const before = await fingerprints(4, 5);
    expect(await fingerprints(40, 50)).toEqual(before);
    expect(new Set(before).size).toBe(2);
  });
});

describe("Markdown", () => {
  test("keeps markup in a title, a message or the evidence as text", async () => {
    const finding = aFinding({
      tests: [{ name: "<img src=x> | [a](b)\n# c", line: 3 }],
      message: "`a<b>` is <b>\u001b[31m",
      evidence: "```\n<script>",
    });
    const text = await markdown(anAudit({ findings: [finding] }));
    expect(text).toContain(String.raw`"\<img src=x\> \| \[a\](b) \# c"`);
    expect(text).toContain("`a<b>` is \\<b\\>\\\\u001b");
    expect(text).toContain("````ts\n```\n<script>\n````");
  });

  test("fits a pull request comment however many findings there are", async () => {
    const findings = Array.from({ length: 3000 }, (_, n) => aFinding({ file: `${n}.test.ts` }));
    const text = await markdown(anAudit({ findings }));
    expect(text.length).toBeLessThan(65_536);
    expect(text).toContain("and 2970 more");
  });
});

describe("the test-audit log", () => {
  test("expects follow-up edits only where a rewrite is required", async () => {
    const advisory = parse(await yaml(anAudit({ findings: [aFinding({ priority: "P2" })] })));
    expect(advisory).not.toHaveProperty("followup_edits_expected");
    expect(advisory.directive).toMatchObject({
      REWRITE_REQUIRED: false,
      files_advisory: ["test/cart.test.ts"],
    });

    const failed = parse(await yaml(anAudit({ findings: [aFinding({ priority: "P1" })] })));
    expect(failed.followup_edits_expected).toMatchObject([
      { grace_window_seconds: 1800, finding_ids: ["P1-tautology"] },
    ]);
    expect(failed.directive.gate_triggered).toMatch(/^Gate 2: Threshold/);
  });

  test("gives back any file name unchanged, to a YAML 1.1 reader too", async () => {
    const names = fc.oneof(
      fc.constantFrom("no", "1_000", "2020-01-01", "a: #b"),
      fc.string({ minLength: 1, unit: "grapheme" }),
    );
    const property = fc.asyncProperty(names, async (file) => {
      const log = parse(await yaml(anAudit({ analyses: [aFileAnalysis({ file })] })), { version: "1.1" });
      expect(log.reviewed_files).toEqual([file]);
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});
