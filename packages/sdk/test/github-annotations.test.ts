import path from "node:path";
import { aFileAnalysis, aFinding, aJudgedMutant, anAudit, aProof } from "@truegreen/core/testing";
import { render } from "@truegreen/sdk";
import fc from "fast-check";
import { expect, it } from "vitest";
import { createProject } from "../../../test/support/project.js";

async function annotations(document: { kind: string }, cwd: string) {
  return (await render(document, "github", { cwd }))._unsafeUnwrap().split("\n").slice(0, -1);
}

it("marks firm findings by priority, with paths from the top of the repository", async () => {
  const project = createProject({ "apps/shop/package.json": {} });
  project.commit();
  const long = { total: 99, logic: Array.from({ length: 99 }, (_, index) => index + 1), assertion: [] };
  const audit = anAudit({
    analyses: [aFileAnalysis({ file: "long.test.ts", lines: long })],
    findings: [
      aFinding({ message: "100% the same." }),
      aFinding({ file: "short.test.ts", rule: "call-only", priority: "P1", voidsTests: false }),
      aFinding({ file: "long.test.ts", rule: "call-only", priority: "P1", voidsTests: false }),
      aFinding({ rule: "dead-mock", priority: "P2", voidsTests: false }),
      aFinding({ rule: "broken-chain", confidence: "low" }),
    ],
  });

  const lines = await annotations(audit, path.join(project.root, "apps/shop"));

  expect(lines.map((line) => line.split("::")[1])).toEqual([
    "error file=apps/shop/test/cart.test.ts,line=5,endLine=5,title=truegreen%3A P0 tautology",
    "error file=apps/shop/short.test.ts,line=5,endLine=5,title=truegreen%3A P1 call-only",
    "warning file=apps/shop/long.test.ts,line=5,endLine=5,title=truegreen%3A P1 call-only",
    "notice file=apps/shop/test/cart.test.ts,line=5,endLine=5,title=truegreen%3A P2 dead-mock",
  ]);
  expect(lines[0]).toContain("::100%25 the same.%0ATest: adds up the prices%0AWhy: ");
});

it("says how many it left unmarked", async () => {
  const mutants = Array.from({ length: 25 }, (_, at) => aJudgedMutant({ status: "survived", line: at + 1 }));

  const lines = await annotations(aProof({ mutants }), createProject({}).root);

  expect(lines).toHaveLength(10);
  expect(lines[9]).toMatch(/^::notice title=[^:]+::16 more notices are not marked/);
});

it("lets no path or message start a command or a property of its own", async () => {
  const { root } = createProject({});
  const unit = fc.constantFrom("a", "\n", "::error", ",line=9", "%0A", "%", "é", " ");
  const text = fc.string({ unit, minLength: 1 });
  const property = fc.asyncProperty(text, text, async (file, message) => {
    const lines = await annotations(anAudit({ findings: [aFinding({ file, message })] }), root);

    expect(lines).toHaveLength(1);
    const [, place, data] = /^::error file=([^:,]+),line=5,[^:]+::(.*?)%0ATest:/.exec(lines[0]!)!;
    expect([place, data].map((part) => decodeURIComponent(part!))).toEqual([file, message]);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
