import { effortAmong, foldJournal, InPlaceSearch } from "@truegreen/core/trials";
import { describe, expect, it } from "vitest";
import {
  ASSERTION,
  control,
  FUNCTION,
  inPlace,
  instructionsWith,
  NOTHING_NOTICED,
  observed,
  probesWith,
  trial,
} from "./journals.js";

const MUTANTS = Array.from({ length: 200 }, (_, at) => probesWith().length + at);
const probes = [...probesWith(), ...MUTANTS.map(() => ({ kind: "mutant" }))];

/** The changes that each test of a file meets, where it passes under all of them. */
function search(entries, fields = {}, { noticed = NOTHING_NOTICED, costMs = 0 } = {}) {
  const evidence = foldJournal(inPlace(...entries).slice(0, -1));
  const instructions = instructionsWith({ probes, depth: "tests", ...fields });
  const searching = new InPlaceSearch({ name: "j", evidence, instructions, noticed });
  return [...evidence.tests.values()].map((test) => {
    const met = [];
    for (const change of searching.changesFor(test)) {
      met.push(change);
      evidence.add({ ...trial(change, "passed"), test: test.key, result: { outcome: "passed", costMs } });
    }
    return met;
  });
}

describe("the search for a witness", () => {
  const deaf = [observed({ reach: [...MUTANTS, ASSERTION] })];
  const tests = (count, isOutOfScope = false) => Array(count).fill({ kind: "test", isOutOfScope });

  it("spares no effort on a few tests, however many others there are", () => {
    const efforts = [tests(0), [...tests(200), ...tests(900, true)], tests(400), tests(90_000)].map(
      effortAmong,
    );
    expect(efforts).toEqual([1, 1, 1 / 2, 1 / 6]);
  });

  it("gives up sooner in a large proof, but not on a test that looks hollow", () => {
    const confirm = { accused: { j: ["a"] }, suspects: [] };
    const sizeWith = (fields, costMs) => search(deaf, fields, { costMs })[0].length;
    const effort = 1 / 6;
    expect([sizeWith({}, 2), sizeWith({ effort }, 2), sizeWith({ effort, confirm }, 2)]).toEqual([
      150, 25, 150,
    ]);
    expect(sizeWith({ effort }, 0.25)).toBe(150);
  });

  it("gives up sooner where no assertion runs, but not on a test that looks hollow", () => {
    const confirm = { accused: { j: ["a"] }, suspects: [] };
    const sizeWith = (fields) => search([observed({ reach: MUTANTS })], fields)[0].length;
    expect([sizeWith({}), sizeWith({ confirm })]).toEqual([40, 150]);
  });

  it("puts first the code that a test names in its title", () => {
    const named = probes.with(7, { kind: "mutant", names: ["badge"] });
    const [met] = search([observed({ name: "hides the badge", reach: [5, 6, 7] })], { probes: named });
    expect(met).toEqual(["7", "5", "6"]);
  });

  it("puts first the value that is handed over last", () => {
    const handing = probes.with(6, { kind: "handover" }).with(7, { kind: "handover" });
    const [met] = search([observed({ reach: [5, 6, 7] })], { probes: handing });
    expect(met).toEqual(["7", "6", "5"]);
  });

  it("puts last what has made the tests of other files hang", () => {
    const noticed = { ...NOTHING_NOTICED, hasHung: (change) => change === "5" };
    const [met] = search([observed({ reach: [5, 6, 7, ASSERTION] })], {}, { noticed });
    expect(met).toEqual(["6", "7", "5", "fail"]);
  });

  it("keeps from the other tests a change that has spoilt one", () => {
    const reach = [5, 6, ASSERTION];
    const entries = [observed({ reach }), trial("5", "crash"), control(false), observed({ reach, key: "b" })];
    expect(search(entries)[1]).toEqual(["6", "fail"]);
  });
});

describe("the tests that try a function", () => {
  const file = [..."abcdefgh"].map((key) => observed({ key, reach: [FUNCTION] }));
  const countWith = (names, costMs) => {
    const own = probesWith().map((probe) =>
      probe.kind === "test" ? { ...probe, names, isOutOfScope: true } : probe,
    );
    return search(file, { probes: own }, { costMs }).filter((met) => met.includes("1:nothing")).length;
  };

  it("are three where they are slow, and all where they are quick or name it", () => {
    expect([countWith([], 20), countWith([], 1), countWith(["price"], 20)]).toEqual([3, 8, 8]);
  });
});
