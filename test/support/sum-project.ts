/** A test file for `sum`, whose test is declared on line 5 and whose body is on line 6. */
export const sumTest = (body: string, declare = "test") => `import assert from "node:assert/strict";
import { test } from "node:test";
import { sum } from "../src/sum.js";

${declare}("adds two numbers", async () => {
  ${body}
});
`;

export const HOLLOW_TEST = sumTest("const total = sum(1, 2); assert.equal(total, total);");

/** The smallest project that passes every step. */
export const SOUND_PROJECT = {
  "package.json": { type: "module" },
  "src/sum.js": "export function sum(a, b) {\n  return a + b;\n}\n",
  "test/sum.test.js": sumTest("assert.equal(sum(1, 2), 3);"),
};
