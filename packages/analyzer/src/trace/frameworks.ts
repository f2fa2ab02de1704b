import { assertApi, assertFunction } from "./assert.js";
import { declarer, hookDeclarer, type DeclarerState } from "./declarations.js";
import { jestApi, nodeMockApi } from "./double-makers.js";
import { expectApi, typeAssertionApi } from "./expect.js";
import type { Tracer } from "./tracer.js";
import type { Value } from "./value.js";

const FRAMEWORK =
  /^(global|vitest|@jest\/globals|test|bun:test|mocha|chai|tap|tape|ava|expect|@playwright\/.+|playwright\/test|.*[/-]vitest|vite-plus\/test)$/;

export const isFramework = (module: string): boolean => FRAMEWORK.test(module);

const DECLARERS = new Map<string, Pick<DeclarerState, "kind" | "mode">>([
  ["test", { kind: "test" }],
  ["it", { kind: "test" }],
  ["specify", { kind: "test" }],
  ["xit", { kind: "test", mode: "skip" }],
  ["xtest", { kind: "test", mode: "skip" }],
  ["xspecify", { kind: "test", mode: "skip" }],
  ["fit", { kind: "test", mode: "only" }],
  ["describe", { kind: "suite" }],
  ["suite", { kind: "suite" }],
  ["context", { kind: "suite" }],
  ["xdescribe", { kind: "suite", mode: "skip" }],
  ["xcontext", { kind: "suite", mode: "skip" }],
  ["fdescribe", { kind: "suite", mode: "only" }],
]);

export const HOOKS = new Map([
  ["beforeAll", "beforeAll"],
  ["before", "beforeAll"],
  ["beforeEach", "beforeEach"],
  ["afterEach", "afterEach"],
  ["afterAll", "afterAll"],
  ["after", "afterAll"],
  ["suiteSetup", "beforeAll"],
  ["setup", "beforeEach"],
  ["teardown", "afterEach"],
  ["suiteTeardown", "afterAll"],
] as const);

/** What a test framework exports under `key`, or has as a global. Nothing, for any other name. */
export function frameworkMember(tracer: Tracer, key: string, module: string): Value | undefined {
  if (key === "expect") return expectApi(tracer, module.includes("playwright"));
  if (/^(expectTypeOf|assertType|expect(Not)?(Type|Assignable)|expectError)$/.test(key))
    return typeAssertionApi(tracer);

  const declared = DECLARERS.get(key);
  if (declared && (isFramework(module) || /^(test|it|describe)$/.test(key)))
    return declarer(tracer, { ...declared, spelling: key, module });
  if (!isFramework(module)) return undefined;
  const hook = HOOKS.get(key as "before");
  if (hook) return hookDeclarer(tracer, hook);
  if (key === "jest" || key === "vi" || key === "vitest") return jestApi(tracer, key);
  if (key === "assert") return assertApi(tracer);
  if (key === "fail" && module === "global") return assertFunction(tracer, key);
  return key === "mock" && module === "test" ? nodeMockApi(tracer) : undefined;
}
