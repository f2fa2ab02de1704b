import { foldJournal, nextRound } from "@truegreen/core/trials";
import { describe, expect, it } from "vitest";
import {
  ASSERTION,
  control,
  fails,
  FUNCTION,
  inPlace,
  instructionsWith,
  MODULE,
  MUTANT,
  NOTHING_NOTICED,
  observed,
  probesWith,
  round,
  trial,
} from "./journals.js";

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

  it("lets suspects share a process until one fails, where a used process has failed before", () => {
    const probes = [...probesWith({ holdsState: true }), { kind: "mutant" }, { kind: "mutant" }];
    const instructions = instructionsWith({ probes, confirm: { accused: {}, suspects: ["5", "6"] } });
    const warm = ([start, ...rest]) => [{ ...start, isFresh: false }, ...rest];
    const [start, seen, end] = round({ kind: "control" }, observed());
    const entries = [
      ...[start, seen, { ...end, outside: [MODULE, 5, 6] }],
      ...warm(
        inPlace(seen, ...fails("1:text"), control(true), trial("1:nothing", "passed"), trial("2", "passed")),
      ),
      ...warm(round({ kind: "control" }, observed({ outcome: "crash" }))),
    ];
    const first = next(entries, instructions);
    expect(first).toMatchObject({ changes: ["5"], needsFreshProcess: true });

    entries.push(...round(first, trial("5", "passed")));
    const second = next(entries, instructions);
    expect([second.changes, second.needsFreshProcess]).toEqual([["6"], undefined]);

    entries.push(...warm(round(second, trial("6", "crash"))));
    expect(next(entries, instructions)).toMatchObject({ changes: ["6"], needsFreshProcess: true });
    expect(foldJournal(entries).tests.get("a").trials.at(-1).change).toBe("5");
  });

  it("tries a suspect function at once, in a process where nothing has failed", () => {
    const instructions = instructionsWith({
      depth: "tests",
      confirm: { accused: {}, suspects: ["1:nothing"] },
    });
    const searched = inPlace(observed(), ...fails("2"), control(true), trial("1:nothing", "passed"));
    const plan = next(searched, instructions);
    expect(plan).toMatchObject({ kind: "trial", changes: ["1:nothing"], needsCleanProcess: true });
    expect(next([...searched, ...round(plan, trial("1:nothing", "passed"))], instructions)).toBeUndefined();
  });

  it.each([
    [["2"], false],
    [undefined, true],
  ])(
    "tries %j of what runs at import before the other files are done, where state is %s",
    (changes, holdsState) => {
      const [start, ...rest] = round({ kind: "control" }, observed({ reach: [FUNCTION, ASSERTION] }));
      const first = [start, rest[0], { ...rest[1], outside: [MODULE, MUTANT] }];
      const entries = [...first, ...inPlace(...fails("1:nothing"), control(true))];
      expect(next(entries, instructionsWith({ probes: probesWith({ holdsState }) }))?.changes).toEqual(
        changes,
      );
    },
  );

  it("reloads the file with the change under which a test failed and then never recovered", () => {
    const spoilt = inPlace(observed(), trial("2", "assertion"), control(false));
    expect(next(spoilt, instructionsWith({ depth: "tests" }))).toEqual({ kind: "trial", changes: ["2"] });
  });

  it("goes on in place with only the tests that still lack a witness", () => {
    const proven = [observed(), ...fails("2"), control(true)];
    const entries = inPlace(...proven, observed({ key: "b", outcome: "crash" }));
    entries.push(...round({ kind: "control" }, observed(), observed({ key: "b" })));
    expect(next(entries, instructionsWith({ depth: "tests" }))).toEqual({ kind: "in-place", tests: ["b"] });
  });

  it("needs no fresh process for tests that pass in a used one", () => {
    const [start, ...rest] = round(
      { kind: "control" },
      observed({ outcome: "timeout" }),
      observed({ key: "b" }),
    );
    const entries = [
      ...inPlace(observed(), ...fails("2"), control(true), observed({ key: "b", outcome: "crash" })),
      ...[{ ...start, isFresh: false }, ...rest],
    ];
    expect(next(entries, instructionsWith({ depth: "tests" }))).toEqual({ kind: "in-place", tests: ["b"] });
  });

  it("reloads in a large proof only for a change that the repeats did not feel", () => {
    const after = (wasHit, effort) =>
      next(
        [
          ...inPlace(observed(), { ...trial("1:nothing", "passed"), wasHit }, control(true)),
          ...inPlace(observed()),
        ],
        instructionsWith({ depth: "tests", effort }),
      )?.kind;
    expect([after(true, 1), after(true, 0.5), after(false, 0.5)]).toEqual(["trial", undefined, "trial"]);
  });

  it("batches only the mutants that have passed alone, as one may hide another", () => {
    const probes = [
      ...probesWith({ holdsState: true }),
      ...["a", "b", "c"].map((within) => ({ kind: "mutant", within })),
    ];
    const instructions = instructionsWith({ probes, confirm: { accused: {}, suspects: ["5", "6", "7"] } });
    const seen = observed({ reach: [FUNCTION, 5, 6, ASSERTION] });
    const [start, , end] = round({ kind: "control" }, seen);
    const searched = [
      ...[start, seen, { ...end, outside: [MODULE, 7] }],
      ...inPlace(
        seen,
        ...fails("1:text"),
        control(true),
        ...["1:nothing", "5", "6"].map((one) => trial(one, "passed")),
      ),
    ];
    const alone = next(searched, instructions);
    expect(alone.changes).toEqual(["7"]);
    expect(next([...searched, ...round(alone, trial("7", "passed"))], instructions).changes).toEqual([
      "5",
      "6",
    ]);
  });

  it("repeats no reload for the sake of a test that is proven already", () => {
    const quoting = {
      ...trial("1:nothing", "assertion"),
      result: { outcome: "assertion", quotesChange: true },
    };
    const entries = [
      ...inPlace(observed(), quoting, control(true)),
      ...round(
        { kind: "trial", changes: ["2"] },
        { ...trial("2", "assertion"), result: { outcome: "assertion", failed: [ASSERTION] } },
      ),
    ];
    expect(next(entries, instructionsWith({ depth: "tests" }))).toEqual({ kind: "control" });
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
    expect(plan).toEqual({ kind: "in-place", isStateless: true });
  });
});
