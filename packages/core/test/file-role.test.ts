import { describe, expect, it } from "vitest";
import { holdsTests } from "../src/file-role.js";

describe("a file in a test folder", () => {
  it.each([
    'test("adds", () => {});',
    "it(\n  title,\n  () => {},\n);",
    "describe.each`a`('adds', () => {});",
    'const check = require("node:test");',
    'it.effect.skip("adds", () => run);',
  ])("holds tests with %j", (text) => {
    expect(holdsTests("test/cart.js", () => text)).toBe(true);
  });

  it.each([
    "class Controller { async test(request) {} }",
    "class Controller { test() {} }",
    "class Controller { test(@Body() body) {} }",
    "class Rule { test(value: string) {} }",
    "export function suite(name) {}",
    "const isDone = test.steps.every((step) => step.isDone);",
    "// Mark it `skip` with a reason.",
    "export const isId = (text) => /^\\d+$/.test(text);",
  ])("holds none with %j", (text) => {
    expect(holdsTests("test/app.js", () => text)).toBe(false);
  });
});
