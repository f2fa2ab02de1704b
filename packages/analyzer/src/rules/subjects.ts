import type { Assertion, Call, Double, Test } from "../model/model.js";
import { MAYBE_REAL, Origin, someSource, type Value } from "../model/value.js";
import { liveAssertions } from "./dead-assertions.js";
import { checksTypes } from "./purposes.js";

/** The assertions of a test in which none can depend on production code. Empty for any other test. */
export function unrealAssertions(test: Test): readonly Assertion[] {
  const mayBeReal = ({ origins, phase }: Assertion) =>
    phase === "test" && (origins & (MAYBE_REAL | Origin.sourceText)) !== 0;
  if (test.assertions.some(mayBeReal) || test.waitsForProduction || checksTypes(test)) return [];
  const assertions = liveAssertions(test);
  return assertions.some(({ matcher }) => matcher !== "throw") ? assertions : [];
}

/** The nearest call of a double or of a local function that an assertion's value comes from. */
export function producerOf({ actual }: Assertion): Call | undefined {
  let found: Call | undefined;
  const isProducer = ({ call }: Value) => {
    if (call?.direct && (call.target === "double" || call.target === "local")) found = call;
    return found !== undefined;
  };
  if (actual) someSource(actual, isProducer);
  return found;
}

/** The module mock, spy or mock function that a call went to. */
export function doubleBehind({ callee, target }: Call): Double | undefined {
  let found = callee.thing.standsIn;
  if (!found && target === "double")
    someSource(callee, ({ thing }) => (found = thing.standsIn) !== undefined);
  return callee.thing.stub?.original ? callee.thing.stub.double : (found ?? callee.thing.stub?.double);
}

/** The call by which a test reads a double back, where that is what its assertions are about. */
export function readBack(test: Test, assertions: readonly Assertion[]): Call | undefined {
  const replacesOwnCode = (call: Call) =>
    call.phase === "test" && call.direct && doubleBehind(call)?.module?.kind === "file";
  const producers = assertions.map(producerOf);
  const isOfDouble = (call: Call | undefined) =>
    call !== undefined &&
    call.phase !== "load" &&
    (call.target === "double" || call.callee.thing.standsIn !== undefined);
  if (producers.some((call) => call && !isOfDouble(call) && call.phase === "test")) return undefined;
  return producers.find(isOfDouble) ?? test.calls.find(replacesOwnCode);
}
