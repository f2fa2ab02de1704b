import { foldJournal, nextRound } from "@truegreen/core/trials";
import { CodeJudge, isConfirmed, judgeTest } from "@truegreen/core/verdicts";
import { describe, expect, it } from "vitest";

const [MODULE, FUNCTION, MUTANT, DECLARATION, ASSERTION] = [0, 1, 2, 3, 4];
const probesWith = ({ strength = "value", holdsState = false } = {}) => [
  { kind: "module", holdsState },
  { kind: "function", name: "price", returnsValue: false },
  { kind: "mutant" },
  { kind: "test", names: ["price"] },
  { kind: "assertion", strength },
];
const instructionsWith = (fields = {}) => ({
  root: "",
  probes: probesWith(),
  depth: "mutants",
  isWhole: true,
  ...fields,
});
const FACTS = { written: { ordinary: 1, incomplete: 0, tripwires: 0 }, checksTypes: false, findings: [] };
const NOTHING_NOTICED = { has: () => false, hasAnyGutOf: () => false };

const round = (plan, ...entries) => [
  { type: "round", plan, isFresh: true, process: { pid: 1 } },
  ...entries,
  { type: "end", outside: [MODULE], steps: 0, durationMs: 1, costMs: 1, hit: plan.changes ?? [] },
];
const observed = ({ reach = [FUNCTION, MUTANT, ASSERTION], outcome = "passed", name = "adds tax" } = {}) => ({
  type: "observed",
  test: { key: "a", name, suites: [], declaration: DECLARATION },
  observation: { outcome, reach, booleans: [], steps: 1, durationMs: 1 },
});
const trial = (change, outcome, failed = outcome === "assertion" ? [ASSERTION] : []) => ({
  type: "trial",
  test: "a",
  change,
  wasHit: true,
  result: { outcome, failed },
});
/** A quick test fails four times before that is believed. */
const fails = (change) => Array(4).fill(trial(change, "assertion"));
const control = (passed) => ({ type: "control", test: "a", passed });
const inPlace = (...entries) => round({ kind: "in-place" }, ...entries);
const judge = (entries, probes = probesWith(), facts = {}) =>
  judgeTest(foldJournal(entries).tests.get("a"), probes, { ...FACTS, ...facts });

describe("the verdict on a test", () => {
  const lead = (confidence) => ({
    findings: [{ rule: "tautology", confidence, voidsTests: true, message: "" }],
  });
  const killed = [observed(), ...fails("2"), control(true)];
  const silent = observed({ reach: [FUNCTION] });

  it.each([
    ["proven", "an assertion failed, and passed again unbroken", killed, {}],
    ["proven", "a witness refutes the analysis", killed, lead("high")],
    ["inconclusive", "the test then failed unbroken too", [observed(), ...fails("2"), control(false)], {}],
    ["inconclusive", "it only crashed", [observed(), trial("2", "crash"), control(true)], {}],
    ["inconclusive", "it only survived", [observed(), trial("2", "passed")], {}],
    ["inconclusive", "the analysis only guessed", [observed(), trial("2", "passed")], lead("low")],
    [
      "hollow",
      "it survived, as the analysis said it would",
      [observed(), trial("2", "passed")],
      lead("medium"),
    ],
    [
      "hollow",
      "it passed with its assertions failing",
      [observed(), trial("fail", "passed", [ASSERTION])],
      {},
    ],
    ["hollow", "only a throw wakes its assertion", [silent, ...fails("1:throw"), control(true)], {}],
    ["weak", "a wrong value wakes its assertion", [silent, ...fails("2"), control(true)], {}],
    ["inconclusive", "it is red", [observed({ outcome: "crash" })], {}],
  ])("is %s where %s", (verdict, _, entries, facts) => {
    expect(judge(inPlace(...entries), probesWith(), facts).verdict).toBe(verdict);
  });

  it.each([
    ["weak", "adds tax"],
    ["proven", "is defined"],
    ["inconclusive", "does not store undefined"],
  ])("is %s for a check of existence under the title '%s'", (verdict, name) => {
    const entries = inPlace(observed({ name }), ...fails("1:nothing"), control(true));
    expect(judge(entries, probesWith({ strength: "existence" })).verdict).toBe(verdict);
  });

  describe("where a failure may have come by chance", () => {
    const lapse = [trial("1:nothing", "assertion"), trial("1:nothing", "passed")];

    it("calls a test flaky that then passes under the same change, and accuses it of nothing", () => {
      expect(judge(inPlace(observed(), ...lapse), probesWith(), lead("high")).cause).toBe("flaky");
    });

    it("asks more repeats of a test that has lapsed", () => {
      const after = (...entries) => judge(inPlace(observed(), ...lapse, ...entries, control(true))).verdict;
      expect([after(...fails("2")), after(...fails("2"), trial("2", "assertion"))]).toEqual([
        "inconclusive",
        "proven",
      ]);
    });

    it("asks none where the failure shows the planted value", () => {
      const quoting = { ...trial("2", "assertion"), result: { outcome: "assertion", quotesChange: true } };
      expect(judge(inPlace(observed(), quoting, control(true))).verdict).toBe("proven");
    });

    it("repeats a reload before it believes its failure", () => {
      const plan = { kind: "trial", changes: ["2"] };
      const once = [...inPlace(observed()), ...round(plan, trial("2", "assertion"))];
      const unbroken = round({ kind: "control" }, observed());
      const situation = { name: "j", instructions: instructionsWith(), noticed: NOTHING_NOTICED };
      expect(nextRound({ ...situation, evidence: foldJournal(once) })).toMatchObject(plan);
      expect(judge([...once, ...unbroken]).verdict).toBe("inconclusive");
      expect(judge([...once, ...round(plan, trial("2", "assertion")), ...unbroken]).verdict).toBe("proven");
    });
  });

  describe("where the sandbox refused an act", () => {
    const refused = { act: "connect", target: "127.0.0.1:5432" };
    const refusedTrial = (change, outcome) => ({
      ...trial(change, outcome),
      result: { outcome, failed: [ASSERTION], refused },
    });

    it("takes that trial for no witness, and names the act and the setting", () => {
      expect(judge(inPlace(observed(), refusedTrial("2", "assertion"), control(true)))).toMatchObject({
        verdict: "inconclusive",
        reason: expect.stringMatching(/connect to 127.0.0.1:5432.*sandbox.services/),
      });
    });

    it("takes a witness from the next trial", () => {
      expect(judge(inPlace(observed(), refusedTrial("1:nothing", "crash"), ...killed.slice(1))).verdict).toBe(
        "proven",
      );
    });

    it("does not let a suspicion stand on the trials that are left", () => {
      const entries = inPlace(observed(), refusedTrial("1:nothing", "crash"), trial("2", "passed"));
      expect(judge(entries, probesWith(), lead("medium")).cause).toBe("refused");
    });
  });

  it("stands as hollow only after two unbroken runs of confirmation", () => {
    const confirming = round({ kind: "control", isConfirming: true }, silent);
    const after = (...rounds) =>
      isConfirmed(foldJournal(rounds.flat()).tests.get("a"), { verdict: "hollow" });
    expect([after(inPlace(silent), confirming), after(inPlace(silent), confirming, confirming)]).toEqual([
      false,
      true,
    ]);
  });
});

describe("the verdict on a mutant", () => {
  const survives = inPlace(observed(), trial("2", "passed"));
  const statusOf = (entries, { holdsState = false, isUnfinished = false } = {}) => {
    const instructions = instructionsWith({ probes: probesWith({ holdsState }) });
    return new CodeJudge([foldJournal(entries)], instructions, {
      elsewhere: new Set(),
      isUnfinished,
    }).judgeMutant("2").status;
  };

  it("trusts survival in place only where no state outlives a test", () => {
    const reloaded = round({ kind: "trial", changes: ["2"] }, trial("2", "passed"));
    expect(statusOf(survives)).toBe("survived");
    expect(statusOf(survives, { holdsState: true })).toBe("inconclusive");
    expect(statusOf([...survives, ...reloaded], { holdsState: true })).toBe("survived");
  });

  it("is never survived while a test file is unfinished", () => {
    expect(statusOf(survives, { isUnfinished: true })).toBe("inconclusive");
  });

  it("blames a change for a lost process only the second time", () => {
    const death = [
      { type: "round", plan: { kind: "in-place" }, isFresh: true, process: { pid: 1 } },
      observed(),
      { type: "attempt", test: "a", change: "2", limitMs: 1 },
      { type: "died", isOverdue: false },
    ];
    const healthy = round({ kind: "control" }, observed());
    expect(statusOf([...death, ...healthy])).toBe("inconclusive");
    expect(statusOf([...death, ...death, ...healthy])).toBe("killed");
  });
});

describe("the next round", () => {
  const next = (entries, instructions) =>
    nextRound({ name: "j", evidence: foldJournal(entries), instructions, noticed: NOTHING_NOTICED });

  it("repeats in place at once for tests, but observes first for mutants", () => {
    expect(next([], instructionsWith({ depth: "tests" }))).toEqual({ kind: "in-place" });
    expect(next([], instructionsWith())).toEqual({ kind: "control" });
  });

  it("turns to fresh processes where a file fails on being loaded again", () => {
    const [start, ...rest] = inPlace(observed({ outcome: "crash" }));
    const entries = [...round({ kind: "control" }, observed()), { ...start, isFresh: false }, ...rest];
    expect(next(entries, instructionsWith())).toMatchObject({ kind: "trial", needsFreshProcess: true });
  });

  it("tries a change again in a fresh process, where the file did not even load in the spoilt one", () => {
    const reachesConstant = observed({ reach: [MUTANT, ASSERTION] });
    const unloadable = (plan) => {
      const [start, end] = round(plan);
      return [
        { ...start, isFresh: false },
        { ...end, error: "It is loaded twice." },
      ];
    };
    const entries = [
      ...inPlace(reachesConstant),
      ...unloadable({ kind: "trial", changes: ["2"] }),
      ...unloadable({ kind: "control" }),
      ...round({ kind: "control", needsFreshProcess: true }, reachesConstant),
    ];
    expect(next(entries, instructionsWith())).toMatchObject({ changes: ["2"], needsFreshProcess: true });
  });

  it("gives up a file whose process keeps ending with nothing broken", () => {
    const death = [
      { type: "round", plan: { kind: "control" }, isFresh: true, process: { pid: 1 } },
      { type: "died", isOverdue: false },
    ];
    expect([next(death, instructionsWith()), next([...death, ...death], instructionsWith())]).toEqual([
      { kind: "control" },
      undefined,
    ]);
  });
});

describe("a round in which time ran out", () => {
  const stopped = [...inPlace(observed(), ...fails("2"), control(true)).slice(0, -1), { type: "stopped" }];
  const next = (entries) =>
    nextRound({
      name: "a",
      evidence: foldJournal(entries),
      instructions: instructionsWith({ depth: "tests" }),
      noticed: NOTHING_NOTICED,
    });

  it("is taken up without the tests that it proved, however often that happens", () => {
    expect(next([...stopped, ...stopped, ...stopped])).toEqual({ kind: "in-place", without: ["a"] });
  });

  it("is followed by a whole run, before anything is said of the code", () => {
    const plan = next([...stopped, ...round({ kind: "in-place", without: ["a"] })]);
    expect(plan).toEqual({ kind: "in-place" });
  });
});
