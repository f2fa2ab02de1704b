import { expect, test } from "vitest";
import { analyze } from "./analyze.js";
import { ruleCases } from "./cases.js";

ruleCases("no-subject", {
  reported: {
    "a literal read back": `const order = { item: "tea", at: new Date() }; expect(order.item).toBe("tea");`,
    "a copy beside a real call": `total([1]); const sum = (a, b) => a + b; expect(sum(1, 2)).toBe(3);`,
    "a var that only an inner function's var hides": `var sum = 1; (function () { var sum = total([1]); })(); expect(sum).toBe(1);`,
    "a let that a block hides": `let sum = 1; { let sum = total([1]); } expect(sum).toBe(1);`,
    "an object that a library has filled with the test's data": `const order = {}; require("lodash").set(order, "sum", 1); expect(order.sum).toBe(1);`,
    "a recursive copy": `const fact = (n) => (n < 2 ? 1 : n * fact(n - 1)); expect(fact(5)).toBe(120);`,
    "a copy that throws": `const check = (n) => { if (n < 0) throw new Error("no"); }; expect(() => check(-1)).toThrow();`,
    "a class of the test file": `class Stack { items = []; push(x) { this.items.push(x); } get size() { return this.items.length; } }
      test("grows", () => { const stack = new Stack(); stack.push(1); expect(stack.size).toBe(1); });`,
    "a schema of the test file": `import { z } from "zod"; const order = z.object({ id: z.number() });
      test("takes an id", () => { expect(order.safeParse({ id: 1 }).success).toBe(true); });`,
    "a component of the test file": `import { render, screen } from "@testing-library/react";
      const Badge = ({ n }) => <b>{n}</b>;
      test("shows the count", () => { render(<Badge n={2} />); expect(screen.getByText("2")).toBeInTheDocument(); });`,
    "an app of the test file": `import express from "express"; import request from "supertest";
      const app = express(); app.get("/", (req, res) => res.json({ ok: true }));
      test("answers", async () => { await request(app).get("/").expect(200); });`,
    "storage that the test fills": `localStorage.setItem(LIMIT, "5"); expect(localStorage.getItem(LIMIT)).toBe("5");`,
    "a field that the test sets": `const cart = new Cart(); cart.state = "paid"; expect(cart.state).toBe("paid");`,
    "a field of a double that real code holds": `const socket = { send: vi.fn(), open: false }; watch(socket); socket.open = true; expect(socket.open).toBe(true);`,
    "a function that is never called": `expect(typeof total).toBe("function");`,
    "a variable that the test sets": `process.env.RATE = "2"; expect(process.env.RATE).toBe("2");`,
    "a database in memory": `const db = new (require("better-sqlite3"))(":memory:"); expect(db.prepare("select 1 as n").get().n).toBe(1);`,
    "a page that runs no script": `const { JSDOM } = require("jsdom"); expect(new JSDOM("<p>tea</p>").window.document.body.textContent).toBe("tea");`,
    "a copy fed with real constants": `function describeLoad(n) { return n > 50 ? "full" : "light"; }
      test("is full", () => { expect(describeLoad(LIMIT + 1)).toBe("full"); });`,
    "a capture that no real code could fill": `let asked; vi.doMock("../src/rates.js", () => ({ fetchRate(code) { asked = code; } }));
      expect(asked).toBeUndefined();`,
    "a fake from a helper": [
      `import { FakeTill } from "./support/fakes.js"; test("opens", () => { expect(new FakeTill().open()).toBe(true); });`,
      { "test/support/fakes.js": "export class FakeTill { open() { return true; } }" },
    ],
  },
  sound: {
    "what a mock made in the test has captured": `let asked; vi.doMock("../src/rates.js", () => ({ fetchRate(code) { asked = code; } }));
      await (await import("../src/cart.js")).convert(1); expect(asked).toBe("EUR");`,
    "what a class mocked in a hook has recorded": `let made;
      beforeEach(() => { made = []; jest.doMock("../src/rates.js", () => ({ Rates: class { constructor(n) { made.push(n); } } })); });
      test("sizes the cache", () => { require("../src/cart.js").convert(1); expect(made).toEqual([8]); });`,
    "a flag that a mock's factory sets": `let loaded; vi.mock("../src/rates.js", () => { loaded = true; return {}; });
      beforeEach(() => { loaded = false; });
      test("needs no rates for nothing", async () => { await convert(0); expect(loaded).toBe(false); });`,
    "the tests of a shared helper": [
      `import { split } from "./support/cookies.js"; describe("split", () => { test("cuts", () => { expect(split("a,b")).toEqual(["a", "b"]); }); });`,
      { "test/support/cookies.js": 'export function split(text) { return text.split(","); }' },
    ],
    "what a stream of the test's own class has heard": `class Screen extends require("node:stream").PassThrough {}
      const screen = new Screen(); const chunks = []; screen.on("data", (chunk) => chunks.push(chunk)); ship(screen); expect(chunks).toEqual(["sent"]);`,
    "a real stream that fails as it is read": `const orders = listOrders();
      await expect(async () => { for await (const order of orders) {} }).rejects.toThrow("closed");`,
    "a real promise that is awaited later": `const sent = ship(); let error; try { await sent; } catch (caught) { error = caught; } expect(error.code).toBe(1);`,
    "a real getter that throws": `const cart = new Cart(); expect(() => { const { sum } = cart; }).toThrow("empty"); expect(() => { cart.sum; }).toThrow("empty");`,
    "a generator that real code pulls": `let closed = false; function* orders() { try { yield 1; } finally { closed = true; } }
      ship(orders()); expect(closed).toBe(true);`,
    "a request that an interceptor saw": `let body; require("nock")("http://shop").post("/", (sent) => { body = sent; }).reply(200);
      await ship(); expect(body).toEqual({ id: 1 });`,
    "the folder that real code has entered": `ship(); expect(process.cwd()).toBe("/orders");`,
    "a var that a block declares again": `var sum = 0; if (process.env.CI) { var sum = total([1]); } expect(sum).toBe(1);`,
    "a var that is declared again with no value": `var sum = total([1]); var sum; expect(sum).toBe(1);`,
    "a static block": `class Till { static sum = 0; static { this.sum = total([1]); } } expect(Till.sum).toBe(1);`,
    "a field's first value": `class Till { sum = total([1]); } const till = new Till(); expect(till.sum).toBe(1);`,
    "a base class's constructor": `class Base { constructor() { this.sum = total([1]); } } class Till extends Base {} expect(new Till().sum).toBe(1);`,
    "a spread that overrides a default": `const order = { sum: 0, ...{ sum: total([1]) } }; expect(order.sum).toBe(1);`,
    "a default in an assigned object": `let sum = 0; ({ sum = total([1]) } = {}); expect(sum).toBe(1);`,
    "a default in an assigned array": `let sum = 0; [sum = total([1])] = []; expect(sum).toBe(1);`,
    "an object that a library has filled": `const order = { sum: 0 }; require("lodash").set(order, "sum", total([1])); expect(order.sum).toBe(1);`,
    "a custom element": `const badge = document.createElement("cart-badge"); document.body.append(badge); expect(badge.count).toBe(0);`,
    "a library's setting": `ship(); expect(require("dayjs").locale()).toBe("de");`,
    "exports that are set for a module": `const asked = []; jest.setMock("../src/rates.js", { fetchRate: (code) => asked.push(code) });
      require("../src/cart.js").convert(1); expect(asked).toEqual(["EUR"]);`,
    "a method added to a global of the file": `globalThis.Bank = {};
      test("pays", () => { let paid; Bank.pay = (sum) => { paid = sum; }; ship(); expect(paid).toBe(1); });`,
    "a verdict on types": `// test/cart.test.ts\nconst same: Equal<Cart, Order> = true; expect(same).toBe(true);`,
    "a field of data that real code may observe": `const state = { n: 1 }; watch(state); state.n = 2; expect(state.n).toBe(2);`,
    "a field of a double that real code then changes": `const socket = { send: vi.fn() }; watch(socket); socket.open = true; ship(); expect(socket.open).toBe(false);`,
    "a folder with underscores": [
      `expect(require("../src/__bots__/careful.js").bid()).toBe(0);`,
      { "src/__bots__/careful.js": "exports.bid = () => 0;" },
    ],
    "a constant": `expect(LIMIT).toBe(50);`,
    "an element behind a spread": `const rows = [...listOrders(), "end"]; expect(rows[1]).toBe("tea");`,
    "an element put in front": `const sums = [0]; sums.unshift(total([1])); expect(sums[0]).toBe(1);`,
    "a later argument of a spread": `const check = (id, sum) => expect(sum).toBe(7); check(...findOrder(1));`,
    "a count of passes that real code ends": `let tries = 0; while (true) { tries++; if (ship()) break; } expect(tries).toBe(3);`,
    "a count of steps that real code takes": `let steps = 0; for (let id = 1; id; id = findOrder(id)) steps++; expect(steps).toBe(3);`,
    "a count of elements before real code accepts one": `let seen = 0; [1, 2, 3].some((id) => { seen++; return findOrder(id); }); expect(seen).toBe(2);`,
    "a real comparator": `const orders = [2, 1]; orders.sort(total); expect(orders).toEqual([1, 2]);`,
    "a variable that real code may change": `process.env.RATE = "2"; ship(); expect(process.env.RATE).toBe("2");`,
    "a module that must load": `expect(() => require("../src/rates.js")).not.toThrow();`,
    "a real decorator": `// test/cart.test.ts\nclass Till { @watch open() { return 1; } }
      test("wraps", () => { expect(new Till().open()).toBe(2); });`,
    "a changed argument": `const prices = [2, 1]; total(prices); expect(prices).toEqual([2, 1]);`,
    "a part of a changed argument": `const line = { n: 1 }; ship({ lines: [line] }); expect(line.n).toBe(0);`,
    "a flag set by a callback": `let seen = false; watch(() => { seen = true; }); seen = false; ship(); expect(seen).toBe(true);`,
    "a flag set after a call got through": `let ok = false; try { total([]); ok = true; } catch {} expect(ok).toBe(true);`,
    "a count kept by a branch": `let n = 0; if (findOrder(1)) n++; expect(n).toBe(1);`,
    "an emitter handed over later": `const { EventEmitter } = require("node:events"); const bus = new EventEmitter();
      const seen = []; bus.on("paid", (x) => seen.push(x)); watch(bus); expect(seen).toEqual([1]);`,
    "a replaced global": `const sent = []; globalThis.fetch = (url) => sent.push(url); await ship(); expect(sent).toEqual(["/ship"]);`,
    "a canned object that real code changes": `const order = { total: 9 }; const find = jest.fn().mockReturnValue(order);
      applyDiscount({ find }); expect(order.total).toBe(8);`,
    "a captured console whose log is renewed": `let lines; beforeAll(() => { console.log = (line) => lines.push(line); });
      beforeEach(() => { lines = []; });
      test("prints", () => { ship(); expect(lines).toEqual(["sent"]); });`,
    "a global that real code may patch": `const { log } = console; watch(); expect(console.log).toBe(log);`,
    "a bound helper": `const open = (n) => total([n]); expect(open.bind(null, -1)).toThrow();`,
    "JSX that the project may implement": `expect(String(<b>tea</b>)).toBe("<b>tea</b>");`,
    "a handler given to an app": `import express from "express"; import request from "supertest";
      test("answers", async () => { const app = express(); app.get("/", ship);
        expect((await request(app).get("/")).body.ok).toBe(true); });`,
    "a stream that real code is given": `const { Readable } = require("node:stream"); let closed = false;
      ship(new Readable({ destroy(error, done) { closed = true; done(error); } })); expect(closed).toBe(true);`,
    "a method added to a built-in": `watch(); expect([1, 2].last()).toBe(2); expect("a".shout()).toBe("A");`,
    "production code with a name like a test's": [
      `expect(require("../src/specs/ab-test.js").variant(0)).toBe(1);`,
      { "src/specs/ab-test.js": "exports.variant = (n) => n + 1;" },
    ],
    "the DOM": `document.body.innerHTML = "<p></p>"; ship(); expect(document.querySelector("p").textContent).toBe("sent");`,
    "a setter that throws": `const cart = new Cart(); expect(() => { cart.limit = -1; }).toThrow();`,
    "a field that real code may change": `const cart = new Cart(); cart.state = "paid"; cart.reset(); expect(cart.state).toBe("open");`,
    "the shared prototype": `createOrder(JSON.parse("{}")); expect(({}).admin).toBeUndefined();`,
    "a stopwatch": `const start = Date.now(); await ship(); expect(Date.now() - start).toBeLessThan(50);`,
    "a subclass": `class Open extends Cart { peek() { return this.state; } } expect(new Open().peek()).toBe("open");`,
    "a subprocess": `const { execSync } = require("node:child_process"); expect(String(execSync("shop total"))).toBe("7");`,
    "a server": `expect((await fetch("http://localhost:3000/")).status).toBe(200);`,
    "an unfamiliar package": `const { lint } = require("some-linter"); expect(lint("x")).toEqual([]);`,
    "an alias that leads nowhere": `const { sum } = await import("@/sum"); expect(sum(1, 2)).toBe(3);`,
    "a dependency container": `import { Test } from "@nestjs/testing";
      test("opens", async () => { const app = await Test.createTestingModule({ providers: [Cart] }).compile();
        expect(app.get("cart").state).toBe("open"); });`,
    "a fixture": `test("opens", ({ cart }) => { expect(cart.state).toBe("open"); });`,
    "a helper that reaches production code": [
      `const { sumOf } = require("./support"); expect(sumOf(3, 4)).toBe(7);`,
      {
        "test/support/index.js": `const { total } = require("shop"); exports.sumOf = (...prices) => total(prices);`,
      },
    ],
    "a test of a helper": [
      `// test/builders.test.js\nimport { anOrder } from "./builders.js"; test("has an id", () => { expect(anOrder().id).toBe(1); });`,
      { "test/builders.js": "export const anOrder = () => ({ id: 1 });" },
    ],
  },
});

ruleCases("mocked-subject", {
  reported: {
    "a stubbed method that is then called": `let cart; beforeEach(() => { cart = new Cart(); });
      test("adds up", () => { jest.spyOn(cart, "sum").mockReturnValue({ net: 7 }); expect(cart.sum().net).toBe(7); });`,
    "a double that the test calls": `const save = vi.fn(); save(1); expect(save).toHaveBeenCalledWith(1);`,
    "the test's own call, beside real code": `const save = vi.fn(); ship(save); save(1); expect(save).toHaveBeenCalledWith(1);`,
    "a double read back after real code ran": `const rate = jest.fn(async () => 2); await convert(rate); expect(await rate()).toBe(2);`,
    "a mock reached through a barrel": `import { fetchRate } from "../src/index.js";
      vi.mock("../src/rates.js", () => ({ fetchRate: () => 2 }));
      test("gives the rate", () => { expect(fetchRate()).toBe(2); });`,
    "a global of unseen set-up": `chrome.tabs.query.mockResolvedValue([1]); expect(await chrome.tabs.query({})).toEqual([1]);`,
    "an instance of a mocked SDK": `import Stripe from "stripe";
      vi.mock("stripe", () => ({ default: vi.fn(() => ({ charges: { create: vi.fn().mockResolvedValue({ id: 1 }) } })) }));
      test("charges", async () => { expect((await new Stripe("key").charges.create({})).id).toBe(1); });`,
    "a function of an SDK that the runner has mocked": `import { getDoc } from "firebase/firestore"; jest.mock("firebase/firestore");
      test("reads", async () => { await getDoc("a"); expect(getDoc).toHaveBeenCalledWith("a"); });`,
    "a method of an SDK that the runner has mocked": `import { Client } from "pg"; jest.mock("pg");
      test("reads", async () => { const client = new Client(); client.query.mockResolvedValue({ rows: [1] }); expect((await client.query("a")).rows).toEqual([1]); });`,
    "an SDK that Bun has mocked": `import { mock } from "bun:test"; import { ask } from "oracle";
      mock.module("oracle", () => ({ ask: mock(() => 42) }));
      test("asks", () => { expect(ask()).toBe(42); });`,
    "a client that a mocked factory gives": `import { createClient } from "redis"; vi.mock("redis");
      test("reads", async () => { const get = vi.fn().mockResolvedValue("a"); vi.mocked(createClient).mockReturnValue({ get });
        expect(await createClient().get("k")).toBe("a"); });`,
    "a sinon stub": `const sinon = require("sinon"); const cart = new Cart(); sinon.stub(cart, "sum").returns(7); expect(cart.sum()).toBe(7);`,
    "a node:test mock": `import { test } from "node:test";
      test("adds up", (t) => { const cart = new Cart(); t.mock.method(cart, "sum", () => 7); t.assert.equal(cart.sum(), 7); });`,
  },
  sound: {
    "a double behind a method that real code may wrap": `const write = vi.fn(); const log = { write }; watch(log); log.write(1); expect(write).toHaveBeenCalledWith(1);`,
    "an own call that was cleared": `const save = vi.fn(); save(1); vi.clearAllMocks(); ship(save); expect(save).toHaveBeenCalledWith(1);`,
    "a require, which Vitest does not mock": `vi.mock("../src/cart.js");
      test("adds up", () => { expect(require("../src/cart.js").total([3, 4])).toBe(7); });`,
    "a double that is given what seems to be itself": `import { total } from "../src/cart.js"; jest.mock("../src/cart.js");
      const real = require("node:module").createRequire(import.meta.url)("../src/cart.js");
      test("adds up", () => { total.mockImplementation(real.total); expect(total([3, 4])).toBe(7); });`,
    "a spy that calls through": `const cart = new Cart(); jest.spyOn(cart, "sum"); expect(cart.sum()).toBe(7);`,
    "a spy of an earlier test": `const cart = new Cart();
      test("closes", () => { jest.spyOn(cart, "sum").mockReturnValue(1); expect(cart.close()).toBe(1); });
      test("adds up", () => { expect(cart.sum()).toBe(7); });`,
    "a spy of an earlier suite": `const cart = new Cart();
      describe("closing", () => { beforeAll(() => { jest.spyOn(cart, "sum").mockReturnValue(1); }); afterAll(() => cart.sum.mockRestore());
        test("closes", () => { expect(cart.close()).toBe(1); }); });
      test("adds up", () => { expect(cart.sum()).toBe(7); });`,
    "a spy that was restored with all others": `const cart = new Cart(); vi.spyOn(cart, "sum").mockReturnValue(1); vi.restoreAllMocks(); expect(cart.sum()).toBe(7);`,
    "the real part of a partial mock": `vi.mock("../src/cart.js", async (original) => ({ ...(await original()), convert: vi.fn() }));
      test("adds up", () => { expect(total([3, 4])).toBe(7); });`,
    "the actual module": `jest.mock("../src/cart.js");
      test("adds up", () => { expect(jest.requireActual("../src/cart.js").total([3, 4])).toBe(7); });`,
    "a callback taken from a double": `const on = vi.fn(); watch({ on }); expect(on.mock.calls[0][1]("paid")).toBe(true);`,
    "a module of the same name": [
      `jest.mock("../src/legacy/cart.js"); test("adds up", () => { expect(total([3, 4])).toBe(7); });`,
      { "src/legacy/cart.js": "export const total = 0;" },
    ],
  },
});

ruleCases("source-text", {
  reported: {
    "a path built from Bun's import.meta.dir": `expect(require("fs").readFileSync(require("path").join(import.meta.dir, "../src/cart.js"), "utf8")).toContain("reduce(");`,
    "a file that Bun reads": `expect(await Bun.file(\`\${import.meta.dir}/../src/cart.js\`).text()).toContain("reduce(");`,
    "a path built from the file's own": `import fs from "node:fs"; import path from "node:path";
      const code = fs.readFileSync(path.join(__dirname, "..", "src", "cart.js"), "utf8");
      test("adds up", () => { expect(code.includes("reduce")).toBe(true); });`,
  },
  sound: {
    "a manifest": `expect(JSON.parse(require("fs").readFileSync("package.json", "utf8")).name).toBe("shop");`,
    "source that is evaluated": `expect(eval(require("fs").readFileSync("src/cart.js", "utf8"))).toBe(7);`,
    "a ban on some text": `expect(require("fs").readFileSync("src/cart.js", "utf8")).not.toContain("debugger");`,
  },
});

test("one copy gives one finding, which names the original and every test", async () => {
  const { findings, dependencies } =
    await analyze(`function describeLoad(n) { return n > 50 ? "full" : "light"; }
test("is light", () => expect(describeLoad(1)).toBe("light"));
test("is full", () => expect(describeLoad(99)).toBe("full"));`);

  expect(findings).toMatchObject([
    {
      rule: "no-subject",
      line: 1,
      voidsTests: true,
      tests: [{ line: 2 }, { line: 3 }],
      details: { copy: "describeLoad", original: { file: "src/cart.js", name: "describeLoad", line: 13 } },
    },
  ]);
  expect(dependencies).toContain("src/cart.js");
});
