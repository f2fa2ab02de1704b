import { sourceAnalyzer } from "@truegreen/analyzer";
import { describe, expect, it } from "vitest";
import { createProject } from "../../../../test/support/project.js";

const PRODUCTION = {
  "src/shop.ts": `export class Cart { private items = []; label = ""; add(item) { this.items.push(item); } size() { return this.items.length; } }
export const total = (n) => n * 2, money = (n) => "$" + n, percent = (n) => n + "%", weight = (n) => n + " kg", isValid = (n) => n > 0;`,
  "src/tax.ts": "export const tax = (n) => n * 0.2;",
  "src/store.ts": 'import fs from "node:fs";\nexport const save = (text) => fs.writeFileSync("a", text);',
  "src/orders.ts": 'import { save } from "./store";\nexport const place = (order) => save(order);',
};
const HEADER = `import { execSync } from "node:child_process"; import { readFileSync } from "node:fs"; import http from "node:http";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { Cart, isValid, money, percent, total, weight } from "../../src/shop";
`;

const ONLY_LEADS = ["magic-value", "eager-test"];

/** The findings and leads of one rule, with lines counted from the snippet's first. */
async function reports(rule: string, snippet: string, more = {}, ownCodeDoubles = "waiver") {
  const files = { ...PRODUCTION, ...more, "test/unit/shop.test.ts": HEADER + snippet };
  const request = {
    root: createProject(files).root,
    projectFiles: Object.keys(files),
    files: ["test/unit/shop.test.ts"],
  };
  const found = [];
  for await (const analysis of sourceAnalyzer().analyze({ ...request, design: { ownCodeDoubles } })) {
    found.push(...analysis.failedRules, ...analysis.findings);
  }
  return found.filter((one) => one.rule === rule).map((one) => ({ ...one, line: one.line - 3 }));
}

/** The firm findings of one rule, or its leads if it has no others. */
const findings = async (...request: Parameters<typeof reports>) =>
  (await reports(...request)).filter((one) => one.confidence !== "medium" || ONLY_LEADS.includes(one.rule));

const test = (body: string, title = "doubles a price") => `it("${title}", async () => {\n${body}\n});\n`;
const times = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join("\n");
const CHECK = "expect(total(1)).toBe(2);";
const PLAIN = test(CHECK);
const SPY = test(`vi.spyOn(Math, "random").mockReturnValue(1); ${CHECK}`);
const SLEEP = `await new Promise((resolve) => setTimeout(resolve, 200));\n${CHECK}`;
const FIXTURE = "let cart, spare;\nbeforeEach(() => { cart = new Cart(); spare = new Cart(); });\n";
const snapshot = (lines: number) =>
  test(`expect(total(1)).toMatchInlineSnapshot(\`\n${times(lines, () => "x")}\n\`);`);
const order = (country: number, rest = 1) =>
  test(
    `const order = { a: 1, b: ${rest}, c: ${rest}, d: ${rest}, e: 1, f: 1, g: 1, country: ${country} };\nexpect(total(order)).toBe(2);`,
  );
const setUp = (steps: number) => times(steps, (index) => `const part${index} = total({\na: 1,\nb: 2,\n});`);
const waived = (waiver: string, module: string) =>
  `// double-waiver: ${waiver}\nvi.mock("../../src/${module}");\n${PLAIN}`;

const shop = (source: string) => ({ "src/shop.ts": source });
const WRITER = shop(`import fs from "node:fs";
export const total = (name, file) => { const draft = file + ".new"; fs.writeFileSync(draft, name); return 2; };
export class Cart { constructor({ folder }) { this.home = folder; } size() { return 0; } add() { fs.mkdirSync(this.home); } }`);
const FILLS = test("prices.push(1); expect(prices).toEqual([total(0.5)]);", "adds a price");

/** For each rule: snippets with the line that is reported, then snippets that are near misses. */
const CASES: Record<string, { invalid: [string, number, object?][]; valid: [string, object?][] }> = {
  "unreset-double": {
    invalid: [[SPY + PLAIN, 2]],
    valid: [
      [PLAIN + SPY],
      [
        test(`const own = new ReadableStream(); vi.spyOn(own, "getReader").mockReturnValue(1); ${CHECK}`) +
          PLAIN,
      ],
      [`afterEach(() => vi.restoreAllMocks());\n${SPY}${PLAIN}`],
      [SPY + PLAIN, { "vitest.config.ts": "export default { test: { restoreMocks: true } };" }],
    ],
  },
  "private-access": {
    invalid: [
      [test("expect((new Cart() as any).items).toEqual([]);"), 2],
      [test('expect(new Cart()["items"]).toEqual([]);'), 2],
    ],
    valid: [
      [test('expect((new Cart() as any).label).toBe("");')],
      [test("expect((total(1) as any).items).toEqual([]);")],
    ],
  },
  "commented-out-test": {
    invalid: [
      [`${PLAIN}// it("adds", () => add());`, 4],
      [`/*\nit("adds", () => add());\n*/\n${PLAIN}`, 2],
    ],
    valid: [
      [`const source = \`\nit("adds", () => add());\n\`;\n${PLAIN}`],
      [`// it.skip("not a test", () => {})\n${PLAIN}`],
      [`/**\n * it("adds", () => add());\n */\n${PLAIN}`],
    ],
  },
  "large-snapshot": {
    invalid: [
      [snapshot(21), 2],
      [
        test("expect(total(1)).toMatchSnapshot();"),
        2,
        {
          "test/unit/__snapshots__/shop.test.ts.snap": `exports[\`doubles a price 1\`] = \`\n${times(30, () => "x")}\n\`;`,
        },
      ],
    ],
    valid: [[snapshot(20)]],
  },
  "vague-name": {
    invalid: [
      [test(CHECK, "should work correctly"), 1],
      [test(CHECK, "test 2"), 1],
    ],
    valid: [[test(CHECK, "works offline")], [test(CHECK, "合計")]],
  },
  "too-many-doubles": {
    invalid: [[`${times(4, (index) => `vi.mock("package-${index}");`)}\n${PLAIN}`, 4]],
    valid: [
      [`${times(3, (index) => `vi.mock("package-${index}");`)}\nvi.mock("./a.css");\n${PLAIN}`],
      [
        `${times(3, (index) => `vi.mock("package-${index}");`)}\n${test(`const cart = new Cart(); vi.spyOn(cart, "size").mockReturnValue(1); ${CHECK}`)}`,
      ],
      [test(`total(vi.fn(), vi.fn(), vi.fn(), vi.fn()); ${CHECK}`)],
    ],
  },
  "obscure-test": { invalid: [[test(setUp(13) + CHECK), 1]], valid: [[test(setUp(12) + CHECK)]] },
  "eager-test": {
    invalid: [
      [
        test(["total", "money", "percent", "weight"].map((name) => `expect(${name}(1)).toBe(2);`).join("")),
        1,
      ],
    ],
    valid: [
      [test(times(5, (index) => `expect(total(${index})).toBe(2);`))],
      [
        test(
          `const n = total(1);${["total", "money", "percent", "weight"].map((name) => `expect(${name}(n)).toBe(2);`).join("")}`,
        ),
      ],
    ],
  },
  "mystery-guest": {
    invalid: [
      [test('expect(total(readFileSync("test/orders.csv", "utf8"))).toBe(3);'), 2],
      [test('const file = "test/orders.csv";\nexpect(total(readFileSync(file, "utf8"))).toBe(3);'), 3],
    ],
    valid: [
      [test('expect(total(readFileSync("test/orders.csv", "utf8"))).toBeGreaterThan(1);')],
      [test(`money(readFileSync("test/orders.csv", "utf8"));\nexpect(total(1)).toBe(2);`)],
      [test('expect(money(1)).toBe(readFileSync("test/approved.txt", "utf8"));')],
      [
        test(
          'const text = readFileSync("ci.yml", "utf8");\nexpect(text.match(/a/g).filter((a) => text.includes(text)).length).toBe(2);',
        ),
        { "ci.yml": "a: a" },
      ],
    ],
  },
  "general-fixture": {
    invalid: [
      [
        FIXTURE +
          times(4, () => test("expect(cart.size()).toBe(0);")) +
          test("expect(spare.size()).toBe(cart.size());"),
        2,
      ],
    ],
    valid: [[FIXTURE + times(4, () => test("expect(cart.size()).toBe(spare.size());"))]],
  },
  "irrelevant-information": {
    invalid: [[times(3, (index) => order(index)), 2]],
    valid: [[times(3, (index) => order(index, index))], [times(2, (index) => order(index))]],
  },
  "assertion-roulette": {
    invalid: [[test("for (const n of [1, 2]) expect(isValid(n)).toBe(true);"), 2]],
    valid: [
      [test("for (const n of [1, 2]) expect(isValid(n), `${n}`).toBe(true);")],
      [test(`const cart = new Cart();${times(12, (index) => `expect(cart.p${index}).toBe(1);`)}`)],
    ],
  },
  "conditional-logic": {
    invalid: [
      [test(`if (isValid(1)) ${CHECK} else expect(total(1)).toBe(0);`), 2],
      [test("expect(total(1)).toBe(isValid(1) ? 2 : 0);"), 2],
      [`for (const on of [1, 0]) ${test("expect(total(on)).toBe(on ? 2 : 0);")}`, 2],
    ],
    valid: [
      [test(`if (process.platform === "win32") ${CHECK} else expect(total(1)).toBe(0);`)],
      [`const hasBigInt = "BigInt" in globalThis;\n${test("expect(total(1)).toBe(hasBigInt ? 2 : 0);")}`],
      [test("expect([0, 2]).toContain(isValid(1) ? total(1) : total(0));")],
      [test(`if (isValid(1)) ${CHECK} else expect.fail();`)],
      [test(`if (isValid(1)) { money(1); ${CHECK} } else ${CHECK}`)],
      [test("if (isValid(1)) expect(total(1)).toBe(total(2)); else expect(money(1)).toBe(money(2));")],
    ],
  },
  "magic-value": {
    invalid: [[test("expect(total(578.5)).toBe(1157);"), 2]],
    valid: [
      [test("expect(total(500)).toBe(1000);")],
      [test("expect(total(578.5)).toBe(1157); // 2 x 578.5")],
      [test("expect(total(1157) / 2).toBe(1157);")],
    ],
  },
  "duplicated-test-code": {
    invalid: [
      [times(3, () => test(setUp(4) + CHECK)), 2],
      [times(3, () => test(times(4, (index) => `expect(total(${index})).toBe(2);`))), 2],
    ],
    valid: [
      [times(2, () => test(setUp(4) + CHECK))],
      [times(3, (index) => test(setUp(4).replaceAll("a: 1", `a: ${index}`) + CHECK))],
      [times(5, (index) => test(`expect(total(${index})).toBe(2);`))],
    ],
  },
  "test-logic-in-production": {
    invalid: [
      [PLAIN, 0, shop("export function total(n, testMode) { if (testMode) return 2; return n; }")],
      [PLAIN, 0, shop("export const total = (n) => (process.env.TEST_MODE ? 2 : n);")],
      [
        `import { tax } from "../../src/tax";\n${test("expect(tax({ isTesting: true })).toBe(0);")}`,
        1,
        { "src/tax.ts": "export const tax = (options) => (options.isTesting ? 0 : 1);" },
      ],
      [
        `await import("../../src/shop");\n${PLAIN}`,
        0,
        { "src/shop.ts": 'export const total = (n) => (process.env.NODE_ENV === "test" ? 2 : n);' },
      ],
    ],
    valid: [
      [PLAIN, shop('export const total = (testMode) => (testMode ? "sandbox.example" : "example");')],
      [PLAIN, shop('export const total = (n, testMode) => (n === "testMode" ? { testMode } : n);')],
      [PLAIN, shop("export const total = (file) => (file.isTest || file.latestMode ? 0 : 1);")],
      [
        test(CHECK, "sends nothing in test mode"),
        shop("export const total = (testMode) => (testMode ? 0 : 1);"),
      ],
      [
        PLAIN,
        {
          "src/shop.ts":
            '// Never ask process.env.VITEST.\nexport const total = (n) => (process.env.NODE_ENV === "production" ? 2 : n);',
        },
      ],
    ],
  },
  "erratic-test": {
    invalid: [
      [`let cart;\n${test(`cart = new Cart(); ${CHECK}`)}${test("expect(cart.size()).toBe(0);")}`, 6],
      [`const prices = [];\n${FILLS}${test("expect(total(prices)).toBe(2);")}`, 6],
      [
        `const prices = [];\n${times(2, (at) => test(`total(prices); expect(prices).toHaveLength(${at + 1});`))}`,
        7,
      ],
      [test('expect(total("a", "/tmp/shop.json")).toBe(2);'), 2, WRITER],
      [test('const cart = new Cart({ folder: "/tmp/carts" });\nexpect(cart.add()).toBe(1);'), 2, WRITER],
      [test('money("/tmp/out");\nexpect(readFileSync("/tmp/out/a", "utf8")).toBe("1");'), 2],
      [test(SLEEP), 2],
      [test(`const server = http.createServer().listen(3000); server.close(); ${CHECK}`), 2],
      [test(`http.createServer().listen(0); ${CHECK}`), 2],
      [test("const start = Date.now(); total(1);\nexpect(Date.now() - start).toBeLessThan(50);"), 3],
    ],
    valid: [
      [FIXTURE + test(`cart = new Cart(); ${CHECK}`) + test("expect(cart.size()).toBe(0);")],
      [`const prices = [];\nbeforeEach(() => { prices.length = 0; });\n${FILLS}${FILLS}`],
      [`const prices = [];\n${FILLS}${test("prices.push(total(2)); expect(prices.at(-1)).toBe(4);")}`],
      [
        `const prices = [];\n${FILLS}${test("const old = prices.length; total(prices); expect(prices).toHaveLength(old + 1);")}`,
      ],
      [`const prices = [];\n${FILLS}${test("const prices = [1]; expect(total(prices)).toBe(2);")}`],
      [`const none = [];\n${times(2, () => test("total(none); expect(none).toEqual([]);"))}`],
      [`const prices = [1];\n${times(2, () => test("total(prices); expect(prices).toEqual([1]);"))}`],
      [test('expect(total("/tmp/a-name", "out.json")).toBe(2);'), WRITER],
      [test('expect(new Cart({ folder: "/tmp/carts" }).size()).toBe(0);'), WRITER],
      [`vi.mock("node:fs");\n${test('expect(total("a", "/tmp/shop.json")).toBe(2);')}`, WRITER],
      [test(`vi.useFakeTimers(); ${SLEEP}`)],
      [test("const start = Date.now(); total(1);\nexpect(Date.now() - start).toBeLessThan(120000);")],
      [test(`http.createServer().listen(0).close(); ${CHECK}`)],
    ],
  },
  "fragile-test": {
    invalid: [
      [test('expect(total(500).toLocaleDateString()).toBe("1/2/2024");'), 2],
      [test('expect(new Date(total(1)).toLocaleString()).toBe("1/1/1970");'), 2],
      [test('expect(money(new Date(2024, 0, 1))).toBe("2024-01-01T00:00:00.000Z");'), 2],
    ],
    valid: [
      [test('expect(total(500).toLocaleDateString("en-US")).toBe("1/2/2024");')],
      [test('expect(new Cart().toLocaleString()).toBe("Empty");')],
    ],
  },
  "slow-test": {
    invalid: [[test('expect(total(execSync("git --version"))).toBe(2);'), 2]],
    valid: [
      [test('expect(total(new Map().get("https://example.com"))).toBe(2);')],
      [`afterEach(() => execSync("sync"));\n${PLAIN}`],
      [`vi.mock("node:child_process");\n${test('expect(total(execSync("git --version"))).toBe(2);')}`],
    ],
  },
  "missing-waiver": {
    invalid: [
      [`vi.mock("../../src/store");\n${PLAIN}`, 1],
      [waived("B4 — it is awkward", "store"), 2],
      [waived("B1", "store"), 2],
    ],
    valid: [
      [waived("B1 — writes a file", "store")],
      [`vi.mock("../../src/store"); // double-waiver: B3 - takes a minute\r\n${PLAIN}`],
      [`vi.mock("pg");\n${PLAIN}`],
      [test(`const cart = new Cart(); cart.onChange = vi.fn(); ${CHECK}`)],
    ],
  },
  "false-waiver": {
    invalid: [
      [waived("B1 — database", "tax"), 2],
      [waived("B1 — writes a file", "orders"), 2],
      [waived("B2 — clock", "tax"), 2],
    ],
    valid: [[waived("B1 — writes a file", "store")], [waived("B3 — slow", "tax")]],
  },
};

describe.each(Object.entries(CASES))("%s", (rule, { invalid, valid }) => {
  it.for(invalid)("reports invalid case %#", async ([snippet, line, more]) => {
    expect(await findings(rule, snippet, more)).toMatchObject([{ line }]);
  });

  it.for(valid)("leaves valid case %# alone", async ([snippet, more]) => {
    expect(await findings(rule, snippet, more)).toEqual([]);
  });
});

it("has cases for every design rule", () => {
  const rules = sourceAnalyzer().rules.filter(({ kind }) => kind === "design");
  expect(rules.map(({ name }) => name)).toEqual(Object.keys(CASES));
});

it("suggests a table for tests that differ only in their data, and leaves out one that does more", async () => {
  const pricing = (price: number, more = "") =>
    test(
      `const price = ${price};\nconst cart = new Cart();\ncart.add(price);\n${more}expect(cart.size()).toBe(1);`,
    );
  const snippet = times(4, (price) => pricing(price)) + pricing(9, "cart.add(total(1));\n");
  expect(await reports("duplicated-test-code", snippet)).toMatchObject([
    { confidence: "medium", message: expect.stringContaining("4 tests differ only in their data") },
  ]);
});

it("takes a member that only an underscore hides for a lead", async () => {
  const more = { "src/shop.ts": "export class Cart { constructor() { this._items = []; } }" };
  const snippet = test("expect(new Cart()._items).toEqual([]);\nexpect(new Cart()._other).toBe(1);");
  expect(await reports("private-access", snippet, more)).toMatchObject([
    { confidence: "medium", details: { members: ["_items"] } },
  ]);
});

it("names the remedy's family in the message, and gives its pattern and steps", async () => {
  expect(await findings("erratic-test", test(SLEEP))).toMatchObject([
    {
      message: expect.stringContaining("(fixture-construction)"),
      details: {
        remedyFamily: "fixture-construction",
        pattern: "Fresh Fixture",
        steps: expect.arrayContaining([expect.any(String)]),
      },
    },
  ]);
});

it("does not take a logger for the leaf below a waived double", async () => {
  const more = {
    "src/logger.ts": "export const log = (text) => process.stdout.write(text);",
    "src/orders.ts": `import { log } from "./logger";\n${PRODUCTION["src/orders.ts"]}`,
  };
  expect(await findings("false-waiver", waived("B1 — writes a file", "orders"), more)).toMatchObject([
    { details: { leaves: ["src/store.ts"] } },
  ]);
});

it.each([
  ["allow", `vi.mock("../../src/store");\n${PLAIN}`, 0],
  ["forbid", waived("B1 — writes a file", "store"), 1],
])("follows the policy %s for doubles of own code", async (policy, snippet, count) => {
  expect(await findings("missing-waiver", snippet, {}, policy)).toHaveLength(count);
});
