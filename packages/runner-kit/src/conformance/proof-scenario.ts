import assert from "node:assert/strict";
import type { Proof } from "@truegreen/core/proof";

const SOURCE = `const LIMIT = 12;
const visits = [];
function book(guests) { if (guests > LIMIT) throw new Error("full"); return { guests }; }
function ticket() { return visits.push("ticket") + "."; }
function later(n) { return new Promise((resolve) => setTimeout(() => resolve(n + 1), 1)); }
function refund(price) { return price - 5; }`;

/** Each test asks one thing of a prover. */
const TESTS = {
  "a.test.js": `let early;
beforeAll(() => { early = lib.book(1); });
describe("rooms", () => {
  it("is repeated in place", () => { assert.equal(lib.book(2).guests, 2); });
  it("is awaited", async () => { assert.equal(await lib.later(1), 2); });
});
it("needs its hook run again", () => { assert.equal(early.guests, 1); });
it("needs its modules loaded again", () => { assert.equal(lib.LIMIT, 12); });
it("swallows its failure", () => { try { assert.equal(lib.book(2).guests, 2); } catch {} });
it.skip("is skipped", () => { assert.equal(lib.refund(6), 1); });`,
  "b.test.js": 'it("cannot be repeated", () => { assert.equal(lib.ticket(), "1."); });',
};

/** A project with a test of each kind that a prover must handle. Its test files lack the runner's imports. */
export function proofProject(isModule: boolean): {
  source: Record<string, string>;
  tests: Record<string, string>;
} {
  const load = isModule ? 'import * as lib from "./src/lib.js";' : 'const lib = require("./src/lib.js");';
  const exported = `${isModule ? "export" : "module.exports ="} { LIMIT, book, ticket, later, refund };`;
  return {
    source: { "src/lib.js": `${SOURCE}\n${exported}\n` },
    tests: Object.fromEntries(Object.entries(TESTS).map(([name, text]) => [name, `${load}\n${text}`])),
  };
}

export function checkProof({ tests, functions, unfinished }: Proof): void {
  assert.deepEqual(unfinished, []);
  assert.deepEqual(
    Object.fromEntries(tests.map(({ suites, name, verdict }) => [[...suites, name].join(" "), verdict])),
    {
      "rooms is repeated in place": "proven",
      "rooms is awaited": "proven",
      "needs its hook run again": "proven",
      "needs its modules loaded again": "proven",
      "swallows its failure": "hollow",
      "cannot be repeated": "proven",
    },
  );
  assert.equal(functions.find(({ name }) => name === "refund")?.verdict, "uncovered");
}
