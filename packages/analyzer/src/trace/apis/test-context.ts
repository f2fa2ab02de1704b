import { ALL_HOOKS, CONTEXT_ASSERTIONS } from "../../libraries/vocabulary.js";
import { derived, literal, named, native, Origin, type Value } from "../../model/value.js";
import { words } from "../../source/words.js";
import { settler } from "../language/promises.js";
import type { Tracer } from "../language/tracer.js";
import { assertApi, assertFunction } from "./assert.js";
import { declarer, hookDeclarer } from "./declarations.js";
import { nodeMockApi } from "./double-makers.js";
import { expectApi } from "./expect.js";
import { skipFromWithin } from "./markers.js";

const IDLE = words("diagnostic log comment timeout setTimeout slow retries runOnly annotate");

/** A test's first parameter: the context of node:test, Vitest, tap or AVA, a bag of fixtures, or Jest's `done`. */
export function testContext(tracer: Tracer): Value {
  const done = settler(tracer, "done").thing.native;
  const { test } = tracer.run;
  const member = (key: string): Value | undefined => {
    if (key === "assert") return assertApi(tracer);
    if (key === "expect") return expectApi(tracer);
    if (key === "mock") return nodeMockApi(tracer);
    if (key === "test") return declarer(tracer, { kind: "test", spelling: "t.test" });
    if (key === "end") return settler(tracer, "done");
    if (CONTEXT_ASSERTIONS.has(key)) return assertFunction(tracer, key, true);
    if (IDLE.has(key)) return native({ call: () => literal(undefined) });
    if (key === "plan") {
      return native({
        call() {
          test.countsAssertions = true;
          return literal(undefined);
        },
      });
    }
    if (key === "skip" || key === "todo") {
      return native({
        call: ({ node, args }) =>
          skipFromWithin(tracer, node, `context.${key}`, args[0]?.thing.kind === "opaque", key),
      });
    }
    const hook = /^(teardown|onTestFinished|onTestFailed)$/.test(key) ? "afterAll" : ALL_HOOKS.get(key);
    return hook
      ? hookDeclarer(tracer, hook)
      : named({ kind: "unknown", module: "fixtures", path: [key] }, Origin.unknown);
  };
  return native({
    call: (invocation) => done?.call?.(invocation) ?? derived([]),
    member,
    escaped(by) {
      done?.escaped?.(by);
      tracer.noteBlindSpot("unknown-code");
    },
  });
}
