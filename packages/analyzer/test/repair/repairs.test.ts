import { sourceAnalyzer, sourceRepairer } from "@truegreen/analyzer";
import { describe, expect, test } from "vitest";
import { createProject } from "../../../../test/support/project.js";
import { applyEdits } from "../../../engine/src/steps/rewrite/edits.js";

const FEE = "function fee(total) {\n  return total >= 50 ? 0 : 5;\n}\n";
const IMPORT = 'import { fee } from "../src/fee.js";\n';

async function repairsOf(
  text: string,
  sources: object = { "src/fee.js": `export ${FEE}` },
  file = "test/fee.test.js",
) {
  const files = { "package.json": "{}", ...sources, [file]: text };
  const request = { root: createProject(files).root, projectFiles: Object.keys(files) };
  const findings = [];
  for await (const analysis of sourceAnalyzer().analyze({ ...request, files: [file] }))
    findings.push(...analysis.findings);
  return sourceRepairer().repairs({ ...request, file, findings });
}

/** The file after every repair that its findings have. */
async function repaired(...request: Parameters<typeof repairsOf>) {
  const repairs = await repairsOf(...request);
  return applyEdits(
    request[0],
    repairs.flatMap(({ edits }) => edits),
  );
}

const CHECK = "expect(fee(50)).toBe(0);";
const FLOAT = "expect(fee(50)).resolves.toBe(0)";
const inTest = (body: string, head = "()") =>
  `test("waives", ${head} => {\n${body.replace(/^/gm, "  ")}\n});\n`;
const inAsyncTest = (body: string) => inTest(body, "async ()");

test.each([
  [`test.only("a", () => { ${CHECK} });`, `test("a", () => { ${CHECK} });`],
  [
    `describe.only.each([1])("s", () => { fit("a", () => { ${CHECK} }); });`,
    `describe.each([1])("s", () => { it("a", () => { ${CHECK} }); });`,
  ],
  [`test("a", { only: true }, () => { ${CHECK} });`, `test("a", () => { ${CHECK} });`],
  [
    `test("a", { timeout: 5, only: true }, () => { ${CHECK} });`,
    `test("a", { timeout: 5 }, () => { ${CHECK} });`,
  ],
])("removes the focus from %s", async (before, after) => {
  expect(await repaired(IMPORT + before)).toBe(IMPORT + after);
});

describe("a missing await", () => {
  test.each([
    ["in the test", inTest(`${FLOAT};`), inAsyncTest(`await ${FLOAT};`)],
    ["behind void", inAsyncTest(`void ${FLOAT};`), inAsyncTest(`await ${FLOAT};`)],
    [
      "on a chain",
      inTest("fee(50).then((due) => expect(due).toBe(0));"),
      inAsyncTest("await fee(50).then((due) => expect(due).toBe(0));"),
    ],
    [
      "in forEach",
      inTest("[50, 60].forEach(async (total) => expect(await fee(total)).toBe(0));"),
      inAsyncTest("await Promise.all([50, 60].map(async (total) => expect(await fee(total)).toBe(0)));"),
    ],
    [
      "in a helper",
      `function check() { ${FLOAT}; }\n${inTest("check();")}`,
      `async function check() { await ${FLOAT}; }\n${inAsyncTest("await check();")}`,
    ],
  ])("%s is added", async (_, before, after) => {
    expect(await repaired(IMPORT + before)).toBe(IMPORT + after);
  });

  test.each([
    ["on a timer", IMPORT + inTest(`setTimeout(() => { ${CHECK} }, 5);`)],
    ["that Vitest makes up for", `import { test } from "vitest";\n${IMPORT}${inTest(`${FLOAT};`)}`],
  ])("%s is left alone", async (_, text) => {
    expect(await repaired(text)).toBe(text);
  });
});

describe("a swallowing catch", () => {
  test.each([
    [
      "goes with its try",
      `try {\n  // At the limit.\n  ${CHECK}\n} catch (error) {\n  console.warn(error);\n}`,
      `// At the limit.\n${CHECK}`,
    ],
    [
      "leaves a finally",
      `try {\n  ${CHECK}\n} catch {\n} finally {\n  fee(0);\n}`,
      `try {\n  ${CHECK}\n} finally {\n  fee(0);\n}`,
    ],
    [
      "keeps its own work, and throws again",
      `try {\n  ${CHECK}\n} catch {\n  fee(0);\n}`,
      `try {\n  ${CHECK}\n} catch (error) {\n  fee(0);\n  throw error;\n}`,
    ],
    [
      "leaves braces that hide a name",
      `const n = 1;\ntry { const n = 50; expect(fee(n)).toBe(0); } catch {}`,
      `const n = 1;\n{ const n = 50; expect(fee(n)).toBe(0); }`,
    ],
    ["on a promise goes", `return ${FLOAT}.catch(() => {});`, `return ${FLOAT};`],
    [
      "no longer catches the test's own failure",
      `try {\n  fee(-1);\n  throw new Error("accepted");\n} catch (error) {\n  expect(error).toBeDefined();\n}`,
      `try {\n  fee(-1);\n} catch (error) {\n  expect(error).toBeDefined();\n  return;\n}\nthrow new Error("accepted");`,
    ],
    [
      "nor a `fail` that only Jasmine defines",
      `try {\n  fee(-1);\n  fail("accepted");\n} catch (error) {\n  expect(error).toBeDefined();\n}`,
      `try {\n  fee(-1);\n} catch (error) {\n  expect(error).toBeDefined();\n  return;\n}\nthrow new Error("accepted");`,
    ],
    [
      "still takes the errors of a helper that also asserts",
      `const pay = () => { ${CHECK} fee(-1); };\ntry { pay(); } catch {}`,
      `const pay = () => { ${CHECK} fee(-1); };\ntry { pay(); } catch (error) { if (error.name === "AssertionError") throw error; }`,
    ],
    [
      "nor where more follows",
      `try {\n  fee(-1);\n  expect.fail();\n} catch {}\nfee(0);`,
      `let hasThrown = false;\ntry {\n  fee(-1);\n} catch { hasThrown = true; }\nif (!hasThrown) expect.fail();\nfee(0);`,
    ],
  ])("%s", async (_, before, after) => {
    expect(await repaired(IMPORT + inTest(before))).toBe(IMPORT + inTest(after));
  });
});

test.each([
  ['import { test } from "vitest";', "test/fee.test.js", 'error.name === "AssertionError"'],
  ['import { test } from "@jest/globals";', "test/fee.test.ts", '"matcherResult" in (error as Error)'],
])(
  "a catch that excuses the machine stays, and lets only assertions through: %s",
  async (runner, file, condition) => {
    const head = `${runner}\nimport fs from "node:fs";\n${IMPORT}`;
    const attempt = `try {\n  fs.symlinkSync("a", "b");\n  ${CHECK}\n} catch`;
    const text = await repaired(
      head + inTest(`${attempt} {\n  console.log("No links here.");\n}`),
      undefined,
      file,
    );
    expect(text).toBe(
      head +
        inTest(`${attempt} (error) {\n  if (${condition}) throw error;\n  console.log("No links here.");\n}`),
    );
  },
);

describe("a pasted copy", () => {
  const VITEST = 'import { expect, test } from "vitest";\n';

  test("that differs only in layout, types and form is imported instead", async () => {
    const copy = "// From the source.\nconst fee = (total: number): number => (total >= 50 ? 0 : 5);\n";
    const text = await repaired(
      `${VITEST}\n${copy}\n${inTest(CHECK)}`,
      { "src/fee.ts": `export ${FEE}` },
      "test/fee.test.ts",
    );
    expect(text).toBe(`${VITEST}import { fee } from "../src/fee";\n\n${inTest(CHECK)}`);
  });

  test("is required in the file's own style, and takes its constants with it", async () => {
    const code = `const LIMIT = 50\n\n${FEE.replace("50", "LIMIT")}`;
    const tests = "test('waives', () => {\n  expect(fee(50)).toBe(0)\n})\n";
    const text = await repaired(`'use strict'\n\n${code}\n${tests}`, {
      "src/fee.js": `${code}module.exports = { fee }\n`,
    });
    expect(text).toBe(`'use strict'\nconst { fee } = require('../src/fee')\n\n${tests}`);
  });

  test("joins an import of the same module", async () => {
    const sources = { "src/fee.js": `export const LIMIT = 50;\nexport ${FEE}` };
    const text = await repaired(`import { LIMIT } from "../src/fee.js";\n${FEE}${inTest(CHECK)}`, sources);
    expect(text).toBe(`import { LIMIT, fee } from "../src/fee.js";\n${inTest(CHECK)}`);
  });

  const COPIED = VITEST + FEE + inTest(CHECK);

  test.each([
    ["an assignment", "exports.fee = (total) => (total >= 50 ? 0 : 5);", "{ fee }"],
    ["another name", `${FEE}export { fee as charge };`, "{ charge as fee }"],
    ["default", `export default ${FEE}`, "fee"],
  ])("is imported where its original is exported by %s", async (_, source, binding) => {
    expect(await repaired(COPIED, { "src/fee.js": source })).toBe(
      `${VITEST}import ${binding} from "../src/fee.js";\n${inTest(CHECK)}`,
    );
  });

  test("of a pattern is imported too", async () => {
    const [pattern, tests] = [
      "const POSTCODE = /^\\d{5}$/;\n",
      inTest('expect(POSTCODE.test("1")).toBe(false);'),
    ];
    const text = await repaired(VITEST + pattern + tests, { "src/fee.js": `export ${pattern}` });
    expect(text).toBe(`${VITEST}import { POSTCODE } from "../src/fee.js";\n${tests}`);
  });

  test("of a plain constant is left alone, as the test would still run no production code", async () => {
    const text = `${VITEST}const LIMIT = 50;\n${inTest("expect(Math.min(60, LIMIT)).toBe(50);")}`;
    expect(await repairsOf(text, { "src/fee.js": "export const LIMIT = 50;" })).toEqual([]);
  });

  test("says how it has drifted, though that be in a constant", async () => {
    const code = (limit) => `const LIMIT = ${limit};\n${FEE.replace("50", "LIMIT")}`;
    const [{ copies }] = await repairsOf(VITEST + code(50) + inTest(CHECK), {
      "src/fee.js": `${code(60)}export { fee };`,
    });
    expect(copies).toEqual([
      {
        name: "fee",
        file: "src/fee.js",
        line: 2,
        isSure: true,
        drift: { copy: "const LIMIT = 50;\n", original: "const LIMIT = 60;\n" },
      },
    ]);
  });

  test.each([
    ["shares only a name", COPIED, "export const fee = (loan) => rates.get(loan.kind).monthly;"],
    [
      "is steered by its tests",
      `${VITEST}let limit = 9;\n${FEE.replace("50", "limit")}${inTest(`limit = 50;\n${CHECK}`)}`,
      `let limit = 9;\nexport ${FEE.replace("50", "limit")}`,
    ],
  ])("that %s is in doubt", async (_, text, source) => {
    expect(await repairsOf(text, { "src/loans.js": source })).toMatchObject([
      { copies: [{ isSure: false }] },
    ]);
  });

  test.each([
    ["takes more", `export ${FEE.replace("(total)", "(total, country)")}`],
    ["is asynchronous", `export async ${FEE}`],
  ])("whose original %s is left alone", async (_, source) => {
    expect(await repairsOf(COPIED, { "src/fee.js": source })).toEqual([]);
  });

  test.each([
    [`${FEE}export const due = fee(1);`, `export ${FEE}export const due = fee(1);`],
    [`${FEE}module.exports = { due: 1 };`, `${FEE}module.exports = { due: 1, fee };`],
    [`exports.due = 1;\n${FEE}`, `exports.due = 1;\n${FEE}module.exports.fee = fee;\n`],
  ])("whose original is private comes with the edit that exports it: %#", async (before, after) => {
    const [{ copies }] = await repairsOf(COPIED, { "src/fee.js": before });
    expect(applyEdits(before, [copies[0].exportEdit])).toBe(after);
  });

  test.each([
    ["starts a program", "src/fee.js", `export ${FEE}main();`, "runs-on-import"],
    ["is a plain script", "src/fee.js", FEE, "not-exported"],
    ["would serve the export", "src/fee.js", `"use server";\n${FEE}export {};`, "not-exported"],
    ["is a framework's route", "app/fee/route.js", `${FEE}export {};`, "not-exported"],
  ])("is not to be tried where the original's file %s", async (_, file, source, code) => {
    expect(await repairsOf(COPIED, { [file]: source })).toMatchObject([{ objection: { code } }]);
  });
});
