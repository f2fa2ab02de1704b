import { roleOf } from "@truegreen/core/project";
import { describe, expect, it } from "vitest";

describe("a file in a test folder", () => {
  it.each([
    'test("adds", () => {});',
    "it(\n  title,\n  () => {},\n);",
    "describe.each`a`('adds', () => {});",
    'const check = require("node:test");',
    'it.effect.skip("adds", () => run);',
  ])("holds tests with %j", (text) => {
    expect(roleOf("test/cart.js", { read: () => text })).toBe("test");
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
    expect(roleOf("test/app.js", { read: () => text })).toBe("test-helper");
  });
});

it.each([
  ["src/cart.test.ts", "test"],
  ["test/fixtures/broken.test.js", "fixture"],
  ["src/fixtures/league.ts", "product"],
  ["src/tools/search.ts", "product"],
  ["samples/quick-start.js", "side"],
  ["src/button.stories.tsx", "side"],
  ["packages/ui/dist/index.js", "generated"],
  ["vite.config.ts", "tooling"],
  ["Gruntfile.js", "tooling"],
])("takes %s for %s", (file, role) => {
  expect(roleOf(file)).toBe(role);
});

it("lets the caller settle a file that is only named like a helper", () => {
  const read = () => "export const measure = () => 1;";
  expect([
    roleOf("speed-test/run.js", { read }),
    roleOf("speed-test/run.js", { read, inDoubt: "product" }),
  ]).toEqual(["test-helper", "product"]);
});
