import { judgeAudit, mergeAudits, type Audit, type FileAnalysis } from "@truegreen/core/audit";
import type { Shard } from "@truegreen/core/contract";
import { aFileAnalysis, aFinding } from "@truegreen/core/testing";
import fc from "fast-check";
import { expect, test } from "vitest";

const auditOf = (analyses: FileAnalysis[], shard?: Shard) =>
  judgeAudit({
    scope: { targets: ["."] },
    ...(shard && { shard, head: "tree" }),
    analyses,
    problems: [],
    rules: [],
  });

const findings = fc.array(
  fc.record({
    priority: fc.constantFrom("P0", "P1", "P2"),
    confidence: fc.constantFrom("high", "low"),
    line: fc.integer({ min: 1, max: 5 }),
    voidsTests: fc.boolean(),
  }),
  { maxLength: 3 },
);
const files = fc.array(fc.record({ findings, isExcused: fc.boolean(), hasFailed: fc.boolean() }), {
  maxLength: 8,
});

test("merged shards equal the unsharded audit, in whatever order they come", () => {
  const property = fc.property(files, fc.integer({ min: 1, max: 5 }), (sketches, total) => {
    const analyses = sketches.map(({ findings, isExcused, hasFailed }, position) => {
      const file = `${position}.test.ts`;
      return aFileAnalysis({
        file,
        findings: findings.map((finding) => aFinding({ ...finding, file })),
        suppressions: isExcused ? [{ line: 4, rules: [], reason: "known" }] : [],
        failedRules: hasFailed ? [{ rule: "mine", message: "boom" }] : [],
      });
    });
    const shards = Array.from({ length: total }, (_, at) =>
      auditOf(
        analyses.filter((_, position) => position % total === at),
        { index: at + 1, total },
      ),
    );
    expect(mergeAudits(shards.reverse())._unsafeUnwrap()).toEqual(auditOf(analyses));
  });
  fc.assert(property, { seed: 1 });
});

const [one, two] = [1, 2].map((index) => auditOf([], { index, total: 2 })) as [Audit, Audit];

test.each<[string, Audit[], string]>([
  ["nothing", [], "missing-shard"],
  ["a missing shard", [one], "missing-shard"],
  ["a repeated shard", [one, one, two], "repeated-shard"],
  ["an unsharded audit", [one, auditOf([])], "foreign-shard"],
  ["another tree", [one, { ...two, head: "other" }], "foreign-shard"],
  ["another split", [one, { ...two, shard: { index: 2, total: 3 } }], "foreign-shard"],
  ["another scope", [one, { ...two, scope: { targets: ["src"] } }], "foreign-shard"],
  ["another threshold", [one, { ...two, directive: { ...two.directive, threshold: 0 } }], "foreign-shard"],
])("refuses %s", (_, audits, code) => {
  expect(mergeAudits(audits)._unsafeUnwrapErr().code).toBe(code);
});
