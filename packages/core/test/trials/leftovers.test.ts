import { foldJournal, isKill, mayOweToLeftovers } from "@truegreen/core/trials";
import { describe, expect, it } from "vitest";
import {
  ASSERTION,
  control,
  fails,
  FUNCTION,
  inPlace,
  instructionsWith,
  MUTANT,
  observed,
  probesWith,
  round,
  trial,
} from "./journals.js";

const ALL = [FUNCTION, MUTANT, ASSERTION];
const testIn = (entries) => foldJournal(entries).tests.get("a");
const killsIn = (entries) =>
  testIn(entries)
    .trials.filter(isKill)
    .map(({ change }) => change);

describe("a failure that leftovers may explain", () => {
  const CODE = [FUNCTION, MUTANT];
  it.each([
    ["the test's own work", "2", [], ALL, "mutants", false, false],
    ["any code that a hook runs, for mutants", "2", CODE, ALL, "mutants", true, true],
    ["a procedure that only a hook runs", "1:nothing", CODE, [ASSERTION], "tests", false, true],
    ["a procedure that the test runs too", "1:nothing", CODE, ALL, "tests", false, false],
    ["a function that gives a hook its result", "1:nothing", CODE, [ASSERTION], "tests", true, false],
    ["a mutant in a function that takes another path", "2", [], [FUNCTION, ASSERTION], "tests", true, true],
    ["the whole body of that function", "1:nothing", [], [FUNCTION, ASSERTION], "tests", true, false],
    ["a sample", "2", CODE, [ASSERTION], "sample", false, false],
  ])("is judged for %s", (_, change, setUp, body, depth, returnsValue, isDoubted) => {
    const instructions = instructionsWith({ depth, probes: probesWith({ returnsValue }) });
    const repeat = { setUp: new Set(setUp), body: new Set(body) };
    expect(mayOweToLeftovers(change, testIn(inPlace(observed())), repeat, instructions)).toBe(isDoubted);
  });

  it("does not count, and leaves the test fit for other changes", () => {
    const entries = inPlace(observed(), ...fails("2"), { ...control(true), needsReload: true });
    expect([killsIn(entries), testIn(entries).isRepeatable]).toEqual([[], true]);
  });

  it.each([
    [undefined, ["1:text"]],
    [true, ["1:text", "2"]],
  ])("must come again after a change that passed, unless the file is stateless: %s", (isStateless, kills) => {
    const once = [trial("1:nothing", "passed"), trial("2", "assertion"), control(true)];
    const entries = round(
      { kind: "in-place", isStateless },
      observed(),
      ...fails("1:text"),
      control(true),
      ...once,
    );
    expect(killsIn(entries)).toEqual(kills);
  });
});
