import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Files } from "../../../test/support/project.js";
import { analyze } from "./analyze.js";

const IMPORTS = `import { total } from "../src/cart.js"; import { findOrder, listOrders, ship } from "../src/orders.js";\n`;

/** Each finding as its rule, and its priority or `lead`. */
async function verdicts(code: string, files?: Files) {
  const [, path = "", rest] = /^(\/\/ \S+\n)?([^]*)$/.exec(code)!;
  const { findings } = await analyze(path + IMPORTS + rest, files);
  return findings.map(
    ({ rule, priority, confidence }) => `${rule} ${confidence === "high" ? priority : "lead"}`,
  );
}

describe("a step that cannot be seen through", () => {
  const FAULTS = [
    `const order = { sum: 1 }; expect(order.sum).toBe(1);`,
    `const sum = (a, b) => a + b; expect(sum(1, 2)).toBe(3);`,
    `const rate = jest.fn(() => 2); expect(rate()).toBe(2);`,
    `total([1]);`,
    `total([1]); expect(true).toBe(true);`,
    `expect(total([1]));`,
    `try { expect(total([1])).toBe(1); } catch {}`,
    `const order = findOrder(1); if (order) expect(order.id).toBe(1);`,
    `const store = { load: jest.fn() }; ship(store); expect(store.load).toHaveBeenCalled();`,
    `expect(require("fs").readFileSync("src/cart.js", "utf8")).toContain("reduce(");`,
  ];
  const name = fc.stringMatching(/^zq[a-z]{3,8}$/);
  const step = fc.oneof(
    fc.tuple(name, name).map(([library, method]) => `require("${library}").open().${method}(1);`),
    name.map((helper) => `${helper}();`),
    name.map((matcher) => `expect("sent").to${matcher}();`),
    name.map((alias) => `require("~/${alias}").run();`),
  );
  const fileOf = (bodies: string[]) =>
    bodies.map((body) => `test("returns the sum", () => { ${body} });`).join("\n");
  const gating = (found: string[]) => found.filter((each) => /P[01]$/.test(each));

  test("is all that stands between these faults and the gates", async () => {
    expect(gating(await verdicts(fileOf(FAULTS)))).toHaveLength(FAULTS.length);
  });

  test("keeps every one of them from the gates, whatever it is called", async () => {
    const bodies = fc
      .sample(fc.tuple(step, fc.constantFrom(...FAULTS), fc.boolean()), { seed: 15, numRuns: 200 })
      .map(([unseen, fault, first]) => (first ? `${unseen} ${fault}` : `${fault} ${unseen}`));

    expect(gating(await verdicts(fileOf(bodies)))).toEqual([]);
  });

  test.each([
    ["unknown-matcher", `ship(); expect("sent").toHaveBeenLogged();`],
    ["unknown-code", `require("stack-checks").of(ship()).hasQueue();`],
    ["library-state", `ship(); expect(require("marked").parse("a")).toBe("<p>a</p>");`],
  ])("is named in the lead: %s", async (blindSpot, body) => {
    const { findings } = await analyze(IMPORTS + fileOf([body]));

    expect(findings).toMatchObject([{ confidence: "medium", details: { blindSpot } }]);
  });
});

test.each<[string, string, string[], Files?]>([
  ["finishing", `test("keeps two orders apart", () => { ship(1); ship(2); });`, ["no-assertion P2"]],
  [
    "finishing, with a constant",
    `test("works with a key", () => { ship(1); expect(true).toBe(true); });`,
    ["tautology P2"],
  ],
  ["finishing, in another language", `test("注文を送る", () => { ship(1); });`, ["no-assertion P2"]],
  [
    "an unread result, in another language",
    `test("合計", () => { const sum = total([1]); });`,
    ["no-assertion P1"],
  ],
  ["a promised result", `test("returns the order", () => { ship(1); });`, ["no-assertion P1"]],
  [
    "a change that only has to go through",
    `test("saves the order", () => { ship(1); });`,
    ["no-assertion P2"],
  ],
  [
    "a change under a constant",
    `test("saves the order", () => { ship(1); expect(true).toBe(true); });`,
    ["tautology P0"],
  ],
  [
    "a call that only has to compile",
    `// test/a.test.ts\nconst take = (order: Partial<Order>) => {}; test("takes any order", () => { take({}); });`,
    [],
  ],
  [
    "a claim about each element",
    `test("keeps ids", () => { for (const { id } of listOrders(1)) expect(id).toBe(1); });`,
    ["conditional-assertion P2"],
  ],
  [
    "a search that may find nothing",
    `test("finds paid ones", () => { for (const { id } of listOrders(1)) expect(id).toBe(1); });`,
    ["conditional-assertion P1"],
  ],
  [
    "a guard that only comes after a step",
    `const shop = findOrder(1); test("ships", () => { ship(shop, 1); if (shop.kind === "web") expect(ship()).toBe(1); });`,
    ["conditional-assertion P2"],
  ],
  [
    "Playwright's open skip",
    `test("ships", () => { if (!findOrder(1)) { test.skip(true, "none"); return; } expect(ship()).toBe(1); });`,
    ["skipped-test lead"],
  ],
  [
    "a shape",
    `// test/order.test.ts\ntest("the type has an id", () => { const order: Order = { id: 1 }; expect(order.id).toBe(1); });`,
    ["no-subject P2"],
  ],
  ["a file for the compiler", `// test/order.test-d.ts\ntest("returns a sum", () => { total([1]); });`, []],
  [
    "a matcher",
    `test("refuses a plain error", () => { expect(() => expect(new Error("no")).toBeOrder()).toThrow(); });`,
    ["no-subject P2"],
  ],
  [
    "a shared fake",
    `import { fakeTill } from "./support.js"; test("opens", () => { expect(fakeTill().open()).toBe(1); });`,
    ["no-subject P2"],
    { "test/support.js": "export const fakeTill = () => ({ open() { return 1; } });" },
  ],
  [
    "the table of other tests",
    `const SUMS = [1, 2]; test("has rows", () => { expect(SUMS).toHaveLength(2); });
     test.each(SUMS)("adds %i", (sum) => { expect(total([sum])).toBe(sum); });`,
    ["no-subject P2"],
  ],
  [
    "some wording",
    `test("is polite", () => { expect(require("fs").readFileSync("src/cart.js", "utf8")).toMatch(/thank you kindly/); });`,
    ["source-text P2"],
  ],
  [
    "a guard on the set-up",
    `const { kind } = findOrder(1); test("quotes", () => { if (kind !== "sale") return; expect(ship()).toBe(1); });`,
    ["conditional-assertion P2"],
  ],
  [
    "a loop as long as a fixed table",
    `test("returns all", async () => { for (const sent of await Promise.all(Object.values(listOrders).map((id) => ship(id)))) expect(sent).toBe(1); });`,
    ["conditional-assertion P2"],
  ],
  [
    "data under the name of its type",
    `// test/a.test.ts\nimport type { Order } from "../src/orders.js";
     describe("Order", () => { test("allows no items", () => { const order: Order = { items: [] }; expect(order.items).toEqual([]); }); });`,
    ["no-subject P2"],
  ],
  [
    "an interface that is implemented on the spot",
    `// test/a.test.ts\nimport type { Carrier } from "../src/orders.js";
     describe("Carrier interface", () => { test("has a price", () => { const post: Carrier = { total: () => 1 }; expect(post.total()).toBe(1); }); });`,
    ["no-subject P2"],
  ],
  [
    "a helper that the product exports",
    `import { createMockCart } from "../src/testing/index.js"; test("is empty", () => { expect(createMockCart().items).toEqual([]); });`,
    [],
    { "src/testing/index.js": "export function createMockCart() { return { items: [] }; }" },
  ],
  ...["Object.create(null)", "{}"].map((empty): [string, string, string[]] => [
    `an object that is copied into ${empty} key by key`,
    `const copy = (from) => { const to = ${empty}; for (const key in from) to[key] = from[key]; return to; };
     test("logs", () => { const log = { lines: new Set() }; ship(copy({ log, ...findOrder.defaults })); expect(log.lines.size).toBe(1); });`,
    [],
  ]),
  ...["ship(all); all.set(1, order);", "all.set(1, order); ship(all);"].map(
    (steps): [string, string, string[]] => [
      `an object in a map: ${steps}`,
      `test("marks it", () => { const all = new Map(); const order = { sent: false }; ${steps} total([]); expect(order.sent).toBe(true); });`,
      [],
    ],
  ),
  [
    "a double that a suite shares with unit tests",
    `import fs from "node:fs"; vi.mock("node:fs"); test("ships", () => { expect(ship()).toBe(1); });
     describe("integration: two orders", () => { test("ships both", () => { fs.existsSync.mockReturnValue(true); expect(ship()).toBe(2); }); });`,
    ["mocked-boundary lead"],
  ],
  [
    "a module that only begins like a boundary",
    `// test/a.integration.test.js\nvi.mock("../src/httpErrorHandler.js"); test("serves the HTTP API", () => { expect(ship()).toBe(1); });`,
    [],
    { "src/httpErrorHandler.js": "export const handle = () => {};" },
  ],
  [
    "a field that real code may have changed",
    `test("leaves the note", () => { const note = ["a", "b"].join(); const order = { note }; ship(order); expect(order.note).toBe(note); });`,
    [],
  ],
  [
    "a grid that is filled from a result",
    `test("marks a cell", () => { const grid = new Array(2); for (let x = 0; x < 2; x++) grid[x] = new Array(2);
       listOrders().forEach((at) => { grid[at % 2][at >> 1] = true; }); expect(grid[0][0]).toBe(true); });`,
    [],
  ],
  [
    "an override in a subclass of real code",
    `import { Cart } from "../src/shop.js"; class MockCart extends Cart { size() { return 0; } }
     test("lets a subclass decide", () => { expect(new MockCart().size()).toBe(0); });`,
    ["no-subject lead"],
    { "src/shop.js": "export class Cart { constructor(size) { if (size) this.size = size; } }" },
  ],
  [
    "a promise that rejects in place of an assertion",
    `test("throws for none", () => new Promise((resolve, reject) => { try { ship(); } catch { return resolve(); } reject(new Error("none")); }));`,
    ["no-assertion lead"],
  ],
  [
    "a helper that waits under a question's name",
    `const page = { async isShipped() { await findOrder(1); } }; test("can ship", async () => { ship(); await page.isShipped(); });`,
    ["no-assertion P2"],
  ],
  [
    "a guard for an optional method",
    `// test/a.test.ts\ntest("reads the id", () => { const order = findOrder(1); if (order && order.read) expect(order.read()).toBe(1); });`,
    ["conditional-assertion P2"],
  ],
  [
    "an own method that is named for a boundary",
    `// test/a.integration.test.js\nimport { Cart } from "../src/shop.js";
     test("queues a letter", () => { const sent = vi.spyOn(Cart.prototype, "queueLetter").mockReturnValue(1); expect(ship()).toBe(1); expect(sent).toHaveBeenCalled(); });`,
    ["mocked-boundary lead"],
    { "src/shop.js": "export class Cart {}" },
  ],
  ...["await expect(load()).resolves.toBeDefined()", "await expect(load()).to.eventually.exist"].map(
    (check): [string, string, string[], Files] => [
      check,
      `import { load } from "../src/shop.js"; test("has a cart", async () => { ${check}; });`,
      [],
      { "src/shop.js": "export async function load() { return {}; }" },
    ],
  ),
  [
    "a handler that real code registered as it loaded",
    `import { define } from "tasks"; jest.mock("tasks", () => ({ define: jest.fn() })); const [, handle] = define.mock.calls[0];
     test("handles none", async () => { expect(await handle()).toBe(0); });`,
    [],
  ],
  [
    "a catch that alone ends the test",
    `test("refuses", (done) => { try { ship(); } catch (error) { expect(error.code).toBe(4); done(); } });`,
    [],
  ],
  [
    "a failure that keeps the test from ending",
    `test("finds", (done) => { findOrder(1).then((order) => { expect(order.id).toBe(1); done(); }).catch((error) => { console.log(error); }); });`,
    [],
  ],
  [
    "a callback deep in the options",
    `test("should handle an order", () => { const spy = vi.fn(); ship({ when: [{ actions: [spy] }] }); expect(spy).toHaveBeenCalled(); });`,
    [],
  ],
  [
    "a getter's value that is known by its methods",
    `test("returns a list", () => { const list = listOrders.all; expect(list).toBeDefined(); expect(typeof list.map).toBe("function"); });`,
    ["weak-assertion lead"],
  ],
  [
    "a file about types",
    `// test/typeHelpers.test.ts\ntest("returns a number", () => { total([1]); });`,
    ["no-assertion P2"],
  ],
  [
    "keys that a result decides",
    `test("has no errors", () => { const errors = {}; const error = ship(); if (error) errors.ship = error; expect(Object.keys(errors).length).toBe(0); });`,
    [],
  ],
  [
    "a matcher that Bun waits for",
    `import { expect, test } from "bun:test"; test("refuses", () => { expect(findOrder(0)).rejects.toThrow("none"); });`,
    [],
  ],
  [
    "typed values with a date among them",
    `// test/a.test.ts\ntest("takes a range", () => { let query: Query<Order>; query = { after: new Date() }; });`,
    [],
  ],
  [
    "a block after an arrow function's object, with no semicolon",
    `test("ships", () => {\n  const order = id => ({ id, sent: 'no' })\n\n  {\n    expect(ship(order(1))).toBe(1)\n  }\n})`,
    [],
  ],
  [
    "a count of calls",
    `const store = { load: sinon.spy() }; test("empties both lists", () => { ship(store); expect(store.load).to.have.been.calledTwice; });`,
    [],
  ],
  [
    "a helper that declares itself again",
    `function ships(depth) { test("ships", () => { expect(ship()).toBe(1); if (total([depth])) ships(depth + 1); }); } ships(0);`,
    [],
  ],
  ["a bug's number", `test("#994", () => { const sum = total([1]); });`, ["no-assertion lead"]],
  ["a test that holds a suite open", `test("noop", () => {});`, ["no-assertion P2"]],
  [
    "the tool of other tests",
    `const tally = (list) => list.length; test("counts two", () => { expect(tally([1, 2])).toBe(2); });
     test("has one order", () => { expect(tally(listOrders())).toBe(1); });`,
    ["no-subject P2"],
  ],
  [
    "a fixture that says so",
    `const order = () => ({ id: 1 }); test("the fixture has an id", () => { expect(order().id).toBe(1); });
     test("ships", () => { expect(ship()).toBe(1); });`,
    ["no-subject P2"],
  ],
  [
    "a limit on a pattern in the source",
    `const stripNotes = (text) => text.trim(); test("sets no timer", () => {
       expect(stripNotes(require("fs").readFileSync("src/cart.js", "utf8")).match(/setTimeout/g) ?? []).toEqual([]); });`,
    ["source-text lead"],
    { "src/notes.js": "export function stripNotes(text) { return text; }" },
  ],
  [
    "a rule for several files",
    `test.each(["src/cart.js", "src/orders.js"])("%s is strict", (file) => { expect(require("fs").readFileSync(file, "utf8")).toContain("strict"); });`,
    ["source-text P2"],
  ],
  [
    "a named step before a catch",
    `test("refuses", () => findOrder(0).then(ship).catch((error) => { expect(error.code).toBe(4); }));`,
    ["conditional-assertion lead"],
  ],
  [
    "a plural that ends like a boundary",
    `// test/a.integration.test.js\nvi.mock("../src/usePDFs.js"); test("ships PDFs", () => { expect(ship()).toBe(1); });`,
    [],
    { "src/usePDFs.js": "export const usePDFs = () => {};" },
  ],
])("weighs %s", async (_, code, expected, files) => {
  expect(await verdicts(code, files)).toEqual(expected);
});

describe("a framework's own semantics", () => {
  const LISTENS = `test("tells", (t) => { ship().on("sent", (id) => t.is(id, 1)); });`;
  const AVA = `import test from "ava";`;

  test.each<[string, string, string[], Files?]>([
    [
      "AVA's macro supplies the subject",
      `${AVA} const withSum = test.macro((t, run) => run(t, total([1]))); test("adds", withSum, (t, sum) => { t.is(sum, 1); });`,
      [],
    ],
    [
      "AVA's macro is followed",
      `${AVA} const same = test.macro({ exec(t, a, b) { t.is(a + 1, b); } }); test("adds", same, 1, 2);`,
      ["no-subject P0"],
    ],
    ["AVA wants an assertion", AVA + LISTENS, []],
    [
      "AVA can be told not to",
      AVA + LISTENS,
      ["conditional-assertion P1"],
      { "package.json": { ava: { failWithoutAssertions: false } } },
    ],
    [
      "tap reports a failure that is caught",
      `import { test } from "tap"; test("adds", (t) => { try { t.equal(total([1]), 1); } catch {} });`,
      [],
    ],
    [
      "the compiler sees through a catch",
      `test("adds", () => { try { expectTypeOf(total).toBeFunction(); } catch {} });`,
      [],
    ],
    [
      "an argument that nothing known supplies",
      `test("adds", (t, done, sum) => { expect(sum).toBe(1); });`,
      [],
    ],
    [
      "a promised chain is awaited",
      `test("finds", async () => { await expect(findOrder(1)).to.eventually.have.property("id").that.equals(1); });`,
      [],
    ],
    [
      "a promised chain notifies",
      `test("finds", (done) => { findOrder(1).should.eventually.equal(1).notify(done); });`,
      [],
    ],
    [
      "a promised chain floats",
      `test("finds", () => { expect(findOrder(1)).to.be.rejected; });`,
      ["missing-await P0"],
    ],
    ["a matcher in words", `test("adds", () => { expect(total([1]), "to equal", 1); });`, []],
    [
      "Playwright's extended test in a package of its own",
      `// e2e/cart.spec.ts\nimport { test, expect } from "./base.js"; test("shows", async ({ page }) => { expect(page.getByText("tea")).toBeVisible(); });`,
      ["missing-await P0"],
      {
        "e2e/package.json": { name: "e2e" },
        "e2e/base.ts": `import { test as base } from "@playwright/test"; export { expect } from "@playwright/test"; export const test = base.extend({});`,
      },
    ],
  ])("%s", async (_, code, expected, files) => {
    expect(await verdicts(code, files)).toEqual(expected);
  });
});
