import { ruleCases } from "./cases.js";

const INTEGRATION = "// test/shop.integration.test.js\n";

ruleCases("call-only", {
  reported: {
    "a count under a title that promises a result": `test("returns the discounted order", () => {
      const store = { load: jest.fn() }; applyDiscount(store); expect(store.load).toHaveBeenCalledTimes(1); });`,
    "a bare call where the arguments are promised": `test("saves the order with the right total", () => {
      const store = { save: jest.fn() }; applyDiscount(store); expect(store.save).toHaveBeenCalled(); });`,
    "a bare call where a cached result is promised": `test("returns the cached order", () => {
      const store = { load: jest.fn() }; applyDiscount(store); expect(store.load).toHaveBeenCalled(); });`,
    "a method that the title names, when the test calls it itself": `test("should add the item", () => {
      const store = { add: jest.fn() }; store.add("tea"); applyDiscount(store); expect(store.add).toHaveBeenCalled(); });`,
  },
  sound: {
    "the arguments of a call": `test("returns 400 for an empty order", () => {
      const out = { status: jest.fn() }; createOrder({}, { ...out }); expect(out.status).toHaveBeenCalledWith(400); });`,
    "a callback": `const paid = jest.fn(); watch(paid); expect(paid).toHaveBeenCalled();`,
    "a logger": `const warn = jest.spyOn(console, "warn"); total([]); expect(warn).toHaveBeenCalled();`,
    "a title that names the call": `test("saves the order", () => {
      const store = { save: jest.fn() }; applyDiscount(store); expect(store.save).toHaveBeenCalled(); });`,
    "a result beside the call": `const store = { load: jest.fn() }; expect(applyDiscount(store)).toBe(9); expect(store.load).toHaveBeenCalled();`,
  },
});

ruleCases("mocked-boundary", {
  reported: {
    "a global": `${INTEGRATION}global.fetch = jest.fn().mockResolvedValue({ rate: 2 }); expect(await convert("/api/rates")).toBe(2);`,
    "a primed module mock": `${INTEGRATION}const fs = require("fs"); jest.mock("fs"); fs.existsSync.mockReturnValue(true); expect(ship()).toBe(1);`,
    "a hand-written fake": `${INTEGRATION}const db = { insert: vi.fn() }; createOrder(db); expect(db.insert).toHaveBeenCalledWith(1);`,
    "the project's own storage": [
      `${INTEGRATION}vi.mock("../src/storage.js"); test("ships", () => { expect(ship()).toBe(1); });`,
      { "src/storage.js": "export const save = () => {};" },
    ],
    "a suite that claims the layer": `vi.mock("pg");
      describe("database (integration)", () => { test("stores", () => { expect(createOrder()).toBe(1); }); });`,
  },
  sound: {
    "a unit test": `global.fetch = jest.fn().mockResolvedValue({ rate: 2 }); expect(await convert(1)).toBe(2);`,
    "an injected fault": `${INTEGRATION}global.fetch = jest.fn().mockRejectedValue(new Error()); expect(await convert(1)).toBe(0);`,
    "a clock and the console": `${INTEGRATION}jest.useFakeTimers(); jest.spyOn(console, "log").mockImplementation(); expect(ship()).toBe(1);`,
    "a service that may be another's": `${INTEGRATION}global.fetch = jest.fn().mockResolvedValue({ rate: 2 }); expect(await convert(1)).toBe(2);`,
    "a spy that is named after a boundary": `${INTEGRATION}const sqlLog = vi.fn(); expect(ship(sqlLog)).toBe(1); expect(sqlLog).toHaveBeenCalledTimes(2);`,
    "a third party": `${INTEGRATION}jest.mock("stripe"); expect(ship()).toBe(1);`,
    "a suite about the file system": `jest.mock("node:fs");
      describe("File system tests", () => { test("watches", () => { expect(watch()).toBe(1); }); });`,
  },
});

const parsing = (
  steps: string,
  source = "export const parse = (text) => JSON.parse(text), price = (order) => order;",
) => [
  `${INTEGRATION}import { parse, price } from "../src/text.ts";
    test("prices a text", () => { let parsed; parsed = parse('{"items":[1]}'); ${steps} });`,
  { "src/text.ts": source },
];

ruleCases("broken-chain", {
  reported: {
    "data with the fields of a parsed text": parsing(
      "expect(parsed).toBeDefined(); const manual = { items: [1] }; expect(price(manual)).toBe(1);",
    ),
    "data for a parameter that is named like the parsed text": parsing(
      "expect(parsed).toHaveLength(1); expect(price([1])).toBe(1);",
      "export const parse = (text) => text.split(), price = (parsed) => parsed;",
    ),
    "data of the type that a parser returns": parsing(
      "expect(parsed).toBeDefined(); expect(price({ rows: 1 })).toBe(1);",
      "export const parse = (text): Table => read(text), price = (table: Table) => table;",
    ),
    "a made-up id": `${INTEGRATION}await createOrder("tea"); expect(await ship("order-id")).toBe(1);`,
    "data of the same shape": `${INTEGRATION}const made = createOrder(); expect(made.id).toBe(1); expect(made.item).toBe("tea");
      expect(ship({ id: 1, item: "tea" })).toBe(1);`,
  },
  sound: {
    "a parsed text that is passed on": parsing("expect(price(parsed)).toBe(price({ items: [1] }));"),
    "a parsed text that is compared whole": parsing(
      "expect(parsed).toEqual({ items: [1] }); expect(price({ items: [1] })).toBe(1);",
    ),
    "data that has nothing to do with a parsed text": parsing(
      "expect(parsed.items[0]).toBe(1); expect(price({ currency: 1 })).toBe(1);",
    ),
    "data shown to equal the result": `${INTEGRATION}const order = { id: 1 }; const realOrder = createOrder(); expect(realOrder).toEqual(order);
      expect(ship(order)).toBe(1);`,
    "a value noted before a step": `${INTEGRATION}const order = { id: 1 }; const orderBefore = findOrder(order).item.toLowerCase();
      ship(2); expect(applyDiscount(order)).toBe(orderBefore);`,
    "a later step of a test that runs twice": `${INTEGRATION}for (const round of [1, 2]) test("ships " + round, () => {
      const made = createOrder({ id: 1, item: "tea" }); const sent = ship(made); expect([sent.id, sent.item]).toEqual([1, "tea"]); });`,
    "a first input": `${INTEGRATION}const orderData = { item: "tea" }; const order = createOrder(orderData); expect(ship(order.id, orderData)).toBe(1);`,
    "data that is meant to differ": `${INTEGRATION}const order = createOrder(); const invalidOrder = {}; expect(ship(invalidOrder)).toBe(0);`,
    "a unit test": `const order = createOrder(); const orderData = { id: 1 }; expect(ship(orderData)).toBe(1);`,
  },
});

ruleCases("dead-mock", {
  reported: { "a path that leads nowhere": `jest.mock("../src/prices.js"); expect(total([1])).toBe(1);` },
  sound: {
    "a virtual mock": `jest.mock("../src/prices.js", () => ({}), { virtual: true }); expect(total([1])).toBe(1);`,
    "build output": `jest.mock("../dist/prices.js"); expect(total([1])).toBe(1);`,
    "a name from a barrel": `jest.mock("../src/index.js", () => ({ convert() {}, fetchRate() {} })); expect(total([1])).toBe(1);`,
  },
});

const BODY = "() => { expect(total([1])).toBe(1); }";

ruleCases("skipped-test", {
  reported: {
    "a prefix": `describe("cart", () => { xit("adds", ${BODY}); });`,
    "an alias": `import { test as check } from "vitest"; const later = check.skip; describe("cart", () => later("adds", ${BODY}));`,
    "an option": `test("adds", { skip: "slow" }, ${BODY});`,
    "a call on the context": `test("adds", (t) => { t.skip(); });`,
    "a condition that always holds": `test.skipIf(true)("adds", ${BODY});`,
    "a condition for running that never holds": `test.runIf(false)("adds", ${BODY});`,
  },
  sound: {
    "a condition": `test.skipIf(process.env.CI)("adds", ${BODY});`,
    "a conditional option": `test("adds", { skip: process.platform === "win32" }, ${BODY});`,
    "a choice of function": `const maybe = process.env.DB ? describe : describe.skip; maybe("cart", () => { test("adds", ${BODY}); });`,
    "an option that is off": `test("adds", { skip: false }, ${BODY});`,
  },
});

ruleCases("focused-test", {
  reported: {
    "a chain": `test.concurrent.only.each([1])("adds", ${BODY});`,
    "a prefix": `describe("cart", () => { fit("adds", ${BODY}); });`,
  },
  sound: { "a local fit": `const fit = (n) => total([n]); expect(fit(1)).toBe(1);` },
});

ruleCases("todo-test", {
  reported: { "a title alone": `it("adds");`, "an option": `test("adds", { todo: true }, ${BODY});` },
  sound: { "a title that says todo": `test("todo list", ${BODY});` },
});
