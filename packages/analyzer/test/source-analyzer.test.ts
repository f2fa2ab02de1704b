import { fileAnalysisSchema } from "@truegreen/core/audit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createProject } from "../../../test/support/project.js";
import type { CustomRule } from "../src/audit/custom-rule.js";
import { sourceAnalyzer } from "../src/audit/source-analyzer.js";
import { analyze, analyzeAll, SHOP } from "./analyze.js";

const SAMPLE = `import { total } from "../src/cart.js";

/* The cart's
   arithmetic. */
describe("cart", () => {
  beforeEach(() => {
    jest.spyOn(console, "log");
  });

  // One is sound, and one is not.
  test("adds up: 合計", () => {
    const note = \`
// no comment
\`;
    expect(total([3, 4], note))
      .toBe(7);
  });
  test("is quick", () => expect(true).toBe(true)); // truegreen-ignore tautology -- a placeholder
});
`;

describe("the facts of a file", () => {
  test("fit the port's schema", async () => {
    const analysis = await analyze(SAMPLE);

    expect(fileAnalysisSchema.parse(analysis)).toEqual(analysis);
    expect(analysis).toMatchObject({
      framework: "jest",
      lines: { total: 19, logic: [7, 12, 13, 14, 15, 16, 18], assertion: [15, 16, 18] },
      suites: [{ name: "cart", line: 5, endLine: 19, layer: "unit" }],
      tests: [
        { name: "adds up: 合計", suites: ["cart"], line: 11, endLine: 17, mode: "run" },
        { name: "is quick", line: 18 },
      ],
      doubles: [{ line: 7, pattern: "jest.spyOn", target: "console.log" }],
      suppressions: [{ line: 18, rules: ["tautology"], reason: "a placeholder" }],
    });
  });

  test.each([
    ["CRLF", (text: string) => text.replaceAll("\n", "\r\n")],
    ["a byte order mark", (text: string) => `\uFEFF${text}`],
    ["tabs", (text: string) => text.replaceAll("  ", "\t")],
    ["no last line break", (text: string) => text.trimEnd()],
  ])("are the same with %s", async (_, save) => {
    expect(await analyze(save(SAMPLE))).toEqual(await analyze(SAMPLE));
  });

  test("name the helpers and manifests that they rest on", async () => {
    const { dependencies, helpers } = await analyze(
      `import { check } from "@support/check"; test("adds", () => check());`,
      {
        "tsconfig.json": `// shared\n{ "extends": "./tsconfig.base.json" }`,
        "tsconfig.base.json": { compilerOptions: { paths: { "@support/*": ["./test/support/*"] } } },
        "test/support/check.ts": `export { check } from "./inner.js";`,
        "test/support/inner.ts": `import { total } from "shop"; export const check = () => expect(total([1])).toBe(1);`,
      },
    );

    expect(helpers).toEqual(["test/support/check.ts", "test/support/inner.ts"]);
    expect(dependencies).toEqual(["package.json", ...helpers, "tsconfig.base.json", "tsconfig.json"]);
  });

  test("place a wrapped test where its title is", async () => {
    const { tests } = await analyze(`import { test as base } from "node:test";
const test = (name, body) => base(name, (t) => body(t));
test("first", () => {});
test("second", () => {});`);

    expect(tests.map(({ name, line }) => [name, line])).toEqual([
      ["first", 3],
      ["second", 4],
    ]);
  });
});

test.each([
  ["test/integration/cart.test.js", "", "cart", "", "integration", "path"],
  ["test/cart.e2e-spec.js", "", "cart", "", "e2e", "path"],
  ["test/cart.test.js", "/** Contract tests for the cart. */", "cart", "", "contract", "header"],
  ["test/integration/cart.test.js", "", "cart (unit)", "", "unit", "name"],
  ["test/cart.test.js", "", "File system watcher", "", "unit", "default"],
  ["test/cart.test.js", "", "Stripe integration", "", "unit", "default"],
  ["test/cart.test.js", "", "cart", `fetch("/")`, "integration", "behaviour"],
  [
    "test/cart.test.js",
    "",
    "cart",
    `require("@testing-library/react").render(<p />)`,
    "component",
    "behaviour",
  ],
])("in %s %s the suite %s %s is %s by its %s", async (file, header, name, body, layer, signal) => {
  const code = `${header}\ndescribe("${name}", () => { it("works", () => { ${body} }); });`;
  const [analysis] = await analyzeAll({ [file]: code }, [file]);

  expect(analysis).toMatchObject({ suites: [{ layer, signal }], tests: [{ layer }] });
});

test.each([
  [
    "// truegreen-ignore a, b -- why -- so\n\n// more\nrun();",
    [{ line: 4, rules: ["a", "b"], reason: "why -- so" }],
  ],
  ["run(); /* truegreen-ignore a */", [{ line: 1, rules: ["a"], reason: "" }]],
  ["run(`\n// truegreen-ignore a -- text\n`);", []],
  ["// truegreen-ignored\nrun();", []],
])("reads the suppressions of %j", async (code, suppressions) => {
  expect((await analyze(code)).suppressions).toEqual(suppressions);
});

test("names each file that it cannot use, and goes on", async () => {
  const files = {
    "broken.test.js": `test("a", () => {\n  expect(1;\n});`,
    "deep.test.js": `x = ${"[".repeat(50_000)}${"]".repeat(50_000)};`,
    "long.test.js": `x = ${"1 + ".repeat(5000)}1;`,
    "huge.test.js": " ".repeat(5 * 1024 * 1024 + 1),
    "fine.test.js": `@sealed class A {} const p = <p />; test("a", () => {});`,
  };
  const results = await analyzeAll(files, [...Object.keys(files), "gone.test.js"]);

  expect(results).toMatchObject([
    { file: "broken.test.js", cause: "unparsable", line: 2 },
    { cause: "too-deep" },
    { cause: "too-deep" },
    { cause: "too-large" },
    { tests: [{ name: "a" }] },
    { cause: "unreadable" },
  ]);
});

test("stops when it is told to", async () => {
  const { root } = createProject({ "a.test.js": "" });
  const request = {
    root,
    files: ["a.test.js"],
    projectFiles: [],
    signal: AbortSignal.abort(new Error("enough")),
  };

  await expect(sourceAnalyzer().analyze(request)[Symbol.asyncIterator]().next()).rejects.toThrow("enough");
});

describe("a custom rule", () => {
  const noSnapshots: CustomRule = {
    name: "no-snapshots",
    priority: "P1",
    summary: "A snapshot stands in for an assertion.",
    reason: "Snapshots get updated unread.",
    check: ({ assertions }) =>
      assertions
        .filter(({ matcher }) => matcher === "toMatchSnapshot")
        .map(({ line, origins }) => ({ line, message: `From ${origins}.`, fix: "Spell it out." })),
  };
  const code = `import { total } from "../src/cart.js";\ntest("adds", () => {\n  expect(total([1])).toMatchSnapshot();\n});`;

  test("reports as the built-in ones do", async () => {
    expect((await analyze(code, {}, { rules: [noSnapshots] })).findings).toMatchObject([
      {
        rule: "no-snapshots",
        line: 3,
        priority: "P1",
        message: "From production.",
        tests: [{ name: "adds", line: 2 }],
      },
    ]);
  });

  test("is named when it fails", async () => {
    const rules = [{ ...noSnapshots, check: () => [{ line: 99, message: "", fix: "" }] }];

    expect((await analyze(code, {}, { rules })).failedRules).toEqual([
      { rule: "no-snapshots", message: "It reported line 99, which the file does not have." },
    ]);
  });

  test("fails where it gives a confidence that no gate knows", async () => {
    const rules = [{ ...noSnapshots, check: () => [{ message: "", fix: "", confidence: "certain" }] }];

    expect((await analyze(code, {}, { rules })).failedRules).toMatchObject([
      { message: expect.stringContaining("proven, high, medium, low") },
    ]);
  });

  test("is cached only under a version, and by its text", () => {
    const fingerprintOf = (...rules: CustomRule[]) => sourceAnalyzer({ rules }).fingerprint;
    const first = { ...noSnapshots, version: "1" };
    const known = [[], [first], [{ ...first, version: "2" }], [{ ...first, check: () => [] }]];

    expect(new Set(known.map((rules) => fingerprintOf(...rules))).size).toBe(4);
    expect(fingerprintOf(noSnapshots)).toBeUndefined();
  });

  test("cannot take another's name", () => {
    expect(() => sourceAnalyzer({ rules: [{ ...noSnapshots, name: "tautology" }] })).toThrow(
      "already a rule",
    );
  });
});

test("no route from production code to an assertion is taken for a missing subject", async () => {
  const routes = [
    (x: string) => `[${x}][0]`,
    (x: string) => `({ a: ${x} }).a`,
    (x: string) => `({ ...{ a: ${x} } }).a`,
    (x: string) => `((v) => v)(${x})`,
    (x: string) => `(() => { let v = 0; if (${x}) v = 1; return v; })()`,
    (x: string) => `(() => { const list = []; list.push(${x}); return list.pop(); })()`,
    (x: string) => `(() => { const map = new Map(); map.set("k", ${x}); return map.get("k"); })()`,
    (x: string) => `(() => { let n = 0; for (const _ of ${x}) n++; return n; })()`,
    (x: string) => `(() => { try { if (${x}) throw 1; return 0; } catch { return 1; } })()`,
    (x: string) => `(() => { const spy = jest.fn(); spy(${x}); return spy.mock.calls[0][0]; })()`,
    (x: string) => `(() => { const to = {}; Object.assign(to, { a: ${x} }); return to.a; })()`,
    (x: string) => `new (class { constructor(v) { this.v = v; } get w() { return this.v; } })(${x}).w`,
    (x: string) => `[1, 2].reduce((sum) => sum + ${x}, 0)`,
    (x: string) => `JSON.parse(JSON.stringify(${x}))`,
    (x: string) => `Promise.resolve(${x}).then((v) => v)`,
    (x: string) => `new Promise((resolve) => resolve(${x}))`,
    (x: string) => `(${x} ? 1 : 2)`,
    (x: string) => "`${" + x + "}`",
  ];
  const route = fc.array(fc.constantFrom(...routes), { minLength: 1, maxLength: 4 });
  const bodies = fc
    .sample(route, { seed: 7, numRuns: 300 })
    .map((steps) => steps.reduce((x, step) => step(x), "total([1])"));
  const tests = bodies.map((body) => `test("routes", () => { expect(${body}).toBe(1); });`);
  const { findings, tests: found } = await analyze(
    [`import { total } from "../src/cart.js";`, ...tests].join("\n"),
    SHOP,
  );

  expect(found).toHaveLength(300);
  expect(findings.map(({ rule, line }) => `${rule}: ${bodies[line - 2]}`)).toEqual([]);
});
