import { foldJournal, nextRound } from "@truegreen/core/trials";
import { CodeJudge, isConfirmed, judgeTest } from "@truegreen/core/verdicts";
import { describe, expect, it } from "vitest";
import {
  ASSERTION,
  control,
  fails,
  FUNCTION,
  inPlace,
  instructionsWith,
  NOTHING_NOTICED,
  observed,
  probesWith,
  round,
  trial,
} from "./journals.js";

const FACTS = { written: { ordinary: 1, incomplete: 0, tripwires: 0 }, checksTypes: false, findings: [] };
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
    [
      "inconclusive",
      "its assertion floats, and so may still fail the run",
      [observed(), trial("2", "passed")],
      { findings: [{ ...lead("high").findings[0], rule: "missing-await" }] },
    ],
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
    expect(judge(entries, probesWith({ strength: "existence", returnsValue: true })).verdict).toBe(verdict);
  });

  it.each(["1:nothing", "2"])(
    "is not weak where its check of existence notices change %s to a procedure",
    (change) => {
      const entries = inPlace(observed(), ...fails(change), control(true));
      expect(judge(entries, probesWith({ strength: "existence" })).verdict).toBe("inconclusive");
    },
  );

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
