import { expect, test } from "vitest";
import { analyze } from "./analyze.js";
import { ruleCases } from "./cases.js";

ruleCases("tautology", {
  reported: {
    "written-out collections": `total([1]); expect({ a: [1] }).toEqual({ a: [1] });`,
    "an alias": `const sum = total([1]); const wanted = sum; expect(sum).toBe(wanted);`,
    "a round trip through an object": `const { state } = new Cart(); const row = { state }; expect(row.state).toBe(state);`,
    "a round trip through an array": `const sum = total([1]); const [again] = [sum]; require("assert").equal(again, sum);`,
    "a length that cannot be negative": `expect(listOrders().length).toBeGreaterThanOrEqual(0);`,
    "a condition with `|| true`": `require("node:assert").ok(findOrder(1) || true);`,
    "a count in a variable": `const count = listOrders().length; expect(count).toBeGreaterThanOrEqual(0);`,
    "a condition or its opposite": `const order = findOrder(1); expect(order === null || order !== null).toBe(true);`,
    "a pattern that matches all": `expect(ship()).toMatch(/.*/);`,
    "a query that gives null": `const { screen } = require("@testing-library/react"); ship(); expect(screen.queryByText("sent")).toBeDefined();`,
    "a promise": `expect(convert(1)).toBeTruthy();`,
    "a promise of a method, through a barrel": [
      `const { Till } = require("../src/tills.js"); const opened = new Till().open(); require("assert").ok(opened);`,
      {
        "src/tills.js": `export { Till } from "./till.js";`,
        "src/till.js": "export class Till { async open() {} }",
      },
    ],
    "a query that gives a list": `ship(); expect(document.querySelectorAll("li")).toBeTruthy();`,
    "a query that gives a promise": `const { screen } = require("@testing-library/react"); ship(); expect(screen.findByText("sent")).toBeTruthy();`,
    "a locator": `test("shows", async ({ page }) => { expect(page.locator("li")).toBeTruthy(); });`,
    "a comparison that is defined": `expect(total([1]) === 1).toBeDefined();`,
    "an async function that does not throw": `expect(async () => { await convert(1); }).not.toThrow();`,
  },
  sound: {
    "a project's own query": `expect(listOrders().queryByTitle("tea")).toBeDefined(); expect(ship()).toBe(1);`,
    "an async function that resolves": `await expect(async () => { await convert(1); }).resolves.not.toThrow();`,
    "a promise that is awaited": `const sum = await convert(1); expect(sum).toBeTruthy();`,
    "a function that is not async": `expect(total([1])).toBeTruthy();`,
    "two calls": `expect(findOrder(1)).toBe(findOrder(1));`,
    "a value before and after": `const cart = new Cart(); const before = cart.state; cart.add(); expect(cart.state).toBe(before);`,
    "a result against its input": `const order = createOrder(); expect(ship(order)).toBe(order);`,
    "a sentinel": `try { total([-1]); expect(true).toBe(false); } catch (error) { expect(error.name).toBe("RangeError"); }`,
    "a tripwire after a catch that returns": `try { total([-1]); } catch { return; } expect("should have thrown").toBeUndefined();`,
    "a marker under a plan": `test("calls back", (t) => { t.plan(1); watch(() => t.assert.ok(true)); });`,
    "a sum that may be negative": `expect(total([])).toBeGreaterThanOrEqual(0);`,
  },
});

ruleCases("incomplete-assertion", {
  reported: {
    "a matcher that is not called": `expect(findOrder(9)).toBeNull;`,
    "a bare modifier": `await expect(convert(1)).resolves;`,
    "an arrow's bare expect": `test("adds up", () => expect(total([1]), 1));`,
    "a wait that only returns": `await require("@testing-library/dom").waitFor(() => watch.count === 1);`,
    "a complaint that is returned": `await require("supertest")(watch()).get("/").expect((res) => { if (!res.ok) return "bad"; });`,
    "an unfinished chai chain": `expect(total([1])).to.equal;`,
  },
  sound: {
    "a chai property": `expect(findOrder(9)).to.be.null;`,
    "a chai property with no word before it": `expect(ship()).true; expect(findOrder(1)).not.undefined;`,
    "a chai chain": `expect(listOrders()).to.be.an("array").that.is.empty;`,
    should: `total([1]).should.equal(1);`,
    "a wait for a query that throws": `const { screen, waitFor } = require("@testing-library/dom"); ship(); await waitFor(() => screen.getByText("sent"));`,
    "a wait until something holds": `await vi.waitUntil(() => watch.count === 1);`,
    "an error that is returned": `await require("supertest")(watch()).get("/").expect((res) => { if (!res.ok) return new Error("bad"); });`,
    "a stored expectation": `const check = expect(total([1])); check.toBe(1);`,
    "a computed matcher": `expect(total([1]))[process.env.MATCHER](1);`,
  },
});

ruleCases("missing-await", {
  reported: {
    "assert.rejects": `require("node:assert").rejects(convert(1));`,
    "a then callback": `test("converts", () => { convert(1).then((sum) => { expect(sum).toBe(2); }); });`,
    "an async helper": `const check = async (n) => expect(await convert(n)).toBe(2); check(1);`,
    "an async forEach": `[1, 2].forEach(async (n) => { expect(await convert(n)).toBe(2); });`,
    "a timer": `test("ships", () => { setTimeout(() => expect(ship()).toBe(1), 10); });`,
    "a stored promise that is forgotten": `const later = expect(convert(1)).resolves.toBe(2);`,
    waitFor: `const { waitFor } = require("@testing-library/dom"); waitFor(() => expect(ship()).toBe(1));`,
    "a request": `require("supertest")(watch()).get("/").expect(200);`,
    "done() in place of done": `test("answers", (done) => { require("supertest")(watch()).get("/").expect(200, done()); });`,
    "done() at the end of a request": `test("answers", (done) => { require("supertest")(watch()).get("/").expect(200).end(done()); });`,
    "a Playwright matcher": `import { test, expect } from "@playwright/test";
      test("shows", async ({ page }) => { expect(page.getByText("tea")).toBeVisible(); });`,
  },
  sound: {
    "a type assertion": `convert(1).then((sum) => { expectTypeOf(sum).toBeNumber(); });`,
    "a returned promise": `return convert(1).then((sum) => expect(sum).toBe(2));`,
    "a mapped list": `await Promise.all([1, 2].map(async (n) => expect(await convert(n)).toBe(2)));`,
    "a filled list": `const all = []; for (const n of [1, 2]) all.push(expect(convert(n)).resolves.toBe(2)); await Promise.all(all);`,
    done: `test("converts", (done) => { convert(1).then((sum) => { expect(sum).toBe(2); done(); }); });`,
    "a chain that ends in done": `test("converts", (done) => { convert(1).then((sum) => expect(sum).toBe(2)).then(done, done); });`,
    "an awaited timer": `await new Promise((resolve) => setTimeout(() => { expect(ship()).toBe(1); resolve(); }));`,
    "a request that ends": `test("answers", (done) => { require("supertest")(watch()).get("/").expect(200).end(done); });`,
    "a request that is given done": `test("answers", (done) => { require("supertest")(watch()).get("/").expect("a", "b").expect(200, done); });`,
  },
});

ruleCases("swallowed-failure", {
  reported: {
    "an empty catch": `try { expect(total([1])).toBe(1); } catch {}`,
    "a catch that logs": `try { expect(total([1])).toBe(1); } catch (error) { console.warn(error); }`,
    "a sentinel that its own catch accepts": `try { total([-1]); throw new Error("should throw"); } catch (error) { expect(error).toBeInstanceOf(Error); }`,
    "a sentinel whose type any error has": `try { total([-1]); throw new Error("no"); } catch (error) { expect(typeof error).toBe("object"); }`,
    "a sentinel whose message its catch looks for": `try { total([-1]); throw new Error("no negative price"); } catch (error) { expect(error.message).toContain("negative"); }`,
    "a request whose error is ignored": `test("answers", (done) => { require("supertest")(watch()).get("/").expect(200).end(() => done()); });`,
    "a return in finally": `try { expect(total([1])).toBe(1); } finally { return; }`,
    "results that are settled and dropped": `await Promise.allSettled([expect(convert(1)).resolves.toBe(2)]);`,
    "a promise handler": `await convert(1).then((sum) => expect(sum).toBe(2)).catch(() => {});`,
    "an imported wrapper": [
      `const { quietly } = require("./helpers"); quietly(() => expect(total([1])).toBe(1));`,
      {
        "test/helpers.js":
          "module.exports = { quietly(check) { try { check(); } catch (error) { return error; } } };",
      },
    ],
  },
  sound: {
    "a catch that looks for a word outside the sentinel's message": `try { total([-1]); require("node:assert").fail("no error"); } catch (error) { expect(error.message).toContain("fail"); }`,
    "a catch that fails through a wrapper of assert": `const plan = require("planned-assert")(2); try { plan.equal(total([1]), 1); } catch (error) { plan.fail(error); }`,
    "a catch that matches through a wrapper of assert": `const plan = require("planned-assert")(1);
      try { total([-1]); throw new Error("no error"); } catch (error) { plan.match(error.code, /NEGATIVE/); }`,
    "a catch that fails on constants": `try { expect(total([1])).toBe(1); } catch { expect(true).toBe(false); }`,
    "a check with `true` first": `try { total([-1]); throw new Error("no"); } catch (error) { expect(true).toBe(error.isFatal); }`,
    "a catch that wants a thrown string": `try { total([-1]); throw new Error("no"); } catch (error) { expect(typeof error).toBe("string"); }`,
    "a name that the sentinel only mentions": `try { total([-1]); throw new Error("no RangeError"); } catch (error) { expect(error.name).toContain("Range"); }`,
    "a catch that ends the process": `try { expect(total([1])).toBe(1); } catch (error) { console.error(error); process.exit(1); }`,
    "a catch that sets the exit code": `try { expect(total([1])).toBe(1); } catch { process.exitCode = 1; }`,
    "a handler that rejects again": `await convert(1).then((sum) => expect(sum).toBe(2)).catch((error) => Promise.reject(error));`,
    "a rethrow": `try { expect(total([1])).toBe(1); } catch (error) { console.warn(error); throw error; }`,
    finally: `try { expect(total([1])).toBe(1); } finally { ship(); }`,
    "done(error)": `test("adds", (done) => { watch(() => { try { expect(total([1])).toBe(1); done(); } catch (error) { done(error); } }); });`,
    "an error checked later": `let failure; try { expect(total([1])).toBe(1); } catch (error) { failure = error; } expect(failure).toBeUndefined();`,
    "a flag that is checked later": `let ok = false; try { expect(total([1])).toBe(1); ok = true; } catch {} expect(ok).toBe(true);`,
    "a retry loop": `const soon = async (check) => { for (let n = 0; n < 9; n++) { try { return check(); } catch {} } throw new Error("late"); };
      await soon(() => expect(total([1])).toBe(1));`,
  },
});

ruleCases("no-assertion", {
  reported: {
    "an empty test": `test("adds up", () => {});`,
    "console.assert": `console.assert(total([1]) === 1);`,
    "a helper that checks nothing": `const run = () => total([1]); run();`,
    "a query that does not throw": `require("@testing-library/react").screen.queryByText(ship());`,
  },
  sound: {
    "a test that a module loads": `await import("../src/rates.js");`,
    "a claim only of rendering": `test("should render", () => { ship(); });`,
    "a throw by hand": `if (total([1]) !== 1) throw new Error("wrong");`,
    "an aliased import": `import { strictEqual as same } from "node:assert"; test("adds up", () => same(total([1]), 1));`,
    "a throwing query": `ship(); require("@testing-library/react").screen.getByText("sent");`,
    sinon: `const sinon = require("sinon"); const paid = sinon.spy(); watch(paid); sinon.assert.calledOnce(paid);`,
    pactum: `await require("pactum").spec().get("/").expectStatus(200);`,
    "fast-check": `const fc = require("fast-check"); fc.assert(fc.property(fc.nat(), (n) => total([n]) === n));`,
    "a type assertion": `expectTypeOf(total).returns.toBeNumber();`,
    "a claim of not throwing": `test("does not throw on an empty cart", () => { total([]); });`,
    "an event that is waited for": `await new Promise((resolve) => watch().on("paid", resolve));`,
    subtests: `test("cart", async (t) => { await t.test("adds up", (t) => t.assert.equal(total([1]), 1)); });`,
    "a resolver that is waited for": `const { promise, resolve } = Promise.withResolvers(); watch().on("paid", resolve); await promise;`,
    "a component that only has to compile": `// test/cart.test.ts\ntest("gives the amount", () => { const App = () => total<{ n: number }>([]); App; });`,
    "a file of type tests": `// test/types.test.ts\ntest("takes a list", () => { total([1]); });`,
    "a helper that cannot be read": `require("~/testing/orders").shipsWell(createOrder());`,
    "a done that production code is given": `test("adds up", (done) => { watch(done); });`,
    "a helper from the set-up file": [
      `comesTo(total([1]), 1);`,
      {
        "jest.config.js": `module.exports = { setupFilesAfterEnv: ["<rootDir>/test/setup.js"] };`,
        "test/setup.js": "global.comesTo = (sum, wanted) => expect(sum).toBe(wanted);",
      },
    ],
  },
});

ruleCases("conditional-assertion", {
  reported: {
    "an early return": `const order = findOrder(1); if (!order) return; expect(order.id).toBe(1);`,
    "a variable of the environment": `if (process.env.FULL) expect(total([1])).toBe(1);`,
    "a catch round a function of the file": `const open = (n) => { if (n < 0) throw new Error("no"); }; try { open(-1); } catch (error) { expect(error.message).toBe("no"); }`,
    "an else that asserts a constant": `const order = findOrder(1); if (order) expect(order.id).toBe(1); else expect(true).toBe(true);`,
    "a handler of requests": `const { http } = require("msw"); const server = require("msw/node").setupServer();
      server.use(http.put("/", ({ request }) => { expect(request.url).toBe("/"); })); await ship();`,
    "a short circuit": `const order = findOrder(1); order && expect(order.id).toBe(1);`,
    "a loop over a result": `listOrders("paid").forEach((order) => expect(order.paid).toBe(true));`,
    "a catch": `try { total([-1]); } catch (error) { expect(error.name).toBe("RangeError"); }`,
    "a rejection handler": `await convert(1).catch((error) => expect(error.name).toBe("RangeError"));`,
    "a listener": `watch().on("paid", (order) => expect(order.id).toBe(1)); ship();`,
    "a filter that leaves nothing": `for (const n of [1, 2].filter((n) => n > 2)) expect(total([n])).toBe(n);`,
    "a switch with no case for the data": `const zone = "EU"; switch (zone) { case "US": expect(total([1])).toBe(1); }`,
    "a table row that meets no branch": `test.each([1, 2])("adds %i", (n) => { if (n === 1) expect(total([n])).toBe(1); });`,
  },
  sound: {
    narrowing: `const order = findOrder(1); expect(order).not.toBeNull(); if (order) expect(order.id).toBe(1);`,
    "a guard that fails": `const order = findOrder(1); if (!order) throw new Error("none"); if (order.paid) expect(order.id).toBe(1);`,
    "an exhaustive switch": `const order = findOrder(1); switch (order.kind) { case "sale": break; default: Cart.assertNever(order); }`,
    "two branches that assert": `if (findOrder(1)) expect(ship()).toBe(1); else expect(ship()).toBe(0);`,
    "a list that production code keeps": `for (const order of listOrders()) expect(order.id).toBeGreaterThan(0);`,
    "a loose comparison that holds": `const paid = true; if (paid == 1) expect(total([1])).toBe(1);`,
    "a counted loop": `for (let n = 0; n < 3; n++) expect(total([n])).toBe(n);`,
    "a literal object": `for (const [key, n] of Object.entries({ a: 1 })) expect(findOrder(key)).toBe(n);`,
    "a count of assertions": `expect.assertions(1); try { total([-1]); } catch (error) { expect(error.name).toBe("RangeError"); }`,
    "a chain that fails first": `await convert(1).then(() => { throw new Error("no"); }, (error) => expect(error.code).toBe(1));`,
    "a listener with done": `test("emits", (done) => { watch().on("paid", (order) => { expect(order.id).toBe(1); done(); }); });`,
    "a wrapper": `await watch(async () => { expect(ship()).toBe(1); });`,
    "an open skip with a reason": `test("ships", (t) => { if (!findOrder(1)) { t.skip(\`no \${ship()}\`); return; } expect(ship()).toBe(1); });`,
    "an open skip": `test("ships", (t) => { if (!findOrder(1)) return t.skip(); expect(ship()).toBe(1); });`,
  },
});

ruleCases("weak-assertion", {
  reported: {
    "a type": `test("converts the amount", async () => { expect(typeof (await convert(1))).toBe("number"); });`,
    truthiness: `test("converts the amount", async () => { expect(await convert(1)).toBeTruthy(); });`,
  },
  sound: {
    "a boolean": `test("updates the order", () => { expect(ship().isSent).toBeTruthy(); });`,
    "existence as the claim": `test("exports a total", () => { expect(total).toBeDefined(); });`,
  },
});

test("a dead assertion voids its test only when no other holds", async () => {
  const { findings } = await analyze(`import { total } from "../src/cart.js";
test("alone", () => { expect(total([1])); });
test("in company", () => { expect(total([1])); expect(total([2])).toBe(2); });`);

  expect(findings.map(({ priority, voidsTests }) => [priority, voidsTests])).toEqual([
    ["P0", true],
    ["P2", false],
  ]);
});

test.each([
  ["vitest", "P2"],
  ["@jest/globals", "P0"],
])("a floating rejects under %s is %s", async (framework, priority) => {
  const { findings } = await analyze(`import { expect, test } from "${framework}";
    import { convert } from "../src/cart.js";
    test("refuses", () => { expect(convert(1)).rejects.toThrow("no"); });`);
  expect(findings).toMatchObject([{ rule: "missing-await", priority }]);
});
