import {
  ALL_HOOKS,
  isFramework,
  libraryOf,
  SUITES,
  TESTS,
  TYPE_ASSERTIONS,
} from "../../libraries/vocabulary.js";
import type { Value } from "../../model/value.js";
import type { Tracer } from "../language/tracer.js";
import { assertApi, assertFunction } from "./assert.js";
import { declarer, hookDeclarer } from "./declarations.js";
import { bunMockApi, jestApi, nodeMockApi } from "./double-makers.js";
import { expectApi, typeAssertionApi } from "./expect.js";

/** What a test framework exports under `key`, or has as a global. Nothing, for any other name. */
export function frameworkMember(tracer: Tracer, key: string, module: string): Value | undefined {
  if (key === "expect") return expectApi(tracer, libraryOf(module)?.drivesBrowser);
  if (TYPE_ASSERTIONS.has(key)) return typeAssertionApi(tracer);

  const mode = TESTS.get(key) ?? SUITES.get(key);
  if (mode && (isFramework(module) || /^(test|it|describe)$/.test(key))) {
    const kind = TESTS.has(key) ? "test" : "suite";
    return declarer(tracer, { kind, mode: mode === "run" ? undefined : mode, spelling: key, module });
  }
  if (!isFramework(module)) return undefined;
  const hook = ALL_HOOKS.get(key);
  if (hook) return hookDeclarer(tracer, hook);
  if (key === "jest" || key === "vi" || key === "vitest") return jestApi(tracer, key);
  if (key === "assert") return assertApi(tracer);
  if (key === "fail" && module === "global") return assertFunction(tracer, key);
  if (module === "bun:test" && (key === "mock" || key === "spyOn")) return bunMockApi(tracer, key);
  return key === "mock" && module === "test" ? nodeMockApi(tracer) : undefined;
}
