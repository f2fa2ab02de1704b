import type { RuleEntry } from "./analyzer.js";

/** The rules that run when they are asked for. All are advisory. */
export const DESIGN_RULES = {
  "unreset-double": {
    summary: "A test replaces something shared and never puts it back.",
    reason: "Later tests run against the double, so their results depend on the order.",
    traits: { principles: ["independent"], blocksAdvice: true },
  },
  "private-access": {
    summary: "A test reaches a private member.",
    reason:
      "It fails on a refactoring that changes no behavior, and can pass when the public behavior is broken.",
    traits: { principles: ["public API only"], blocksAdvice: true },
  },
  "commented-out-test": {
    summary: "A test is commented out.",
    reason: "No runner counts it, so nobody sees that its behavior is no longer checked.",
    traits: { principles: ["tests as documentation"] },
  },
  "large-snapshot": {
    summary: "A snapshot is longer than 20 lines.",
    reason: "A long snapshot is updated without being read, and does not say which part matters.",
    traits: { principles: ["tests as documentation"] },
  },
  "vague-name": {
    summary: "A title names no scenario and no result.",
    reason: "When it fails, the report does not say what broke.",
    traits: { principles: ["tests as documentation"] },
  },
  "too-many-doubles": {
    summary: "More than three collaborators are replaced.",
    reason: "The test then mostly checks its own assumptions about them.",
    traits: { principles: ["minimal mocking"], mayBeForced: true },
  },
  "obscure-test": {
    summary: "A long set-up hides what the test is about.",
    reason: "A reader cannot tell which lines cause the result.",
    traits: { principles: ["tests as documentation"] },
  },
  "eager-test": {
    summary: "One test checks several functions.",
    reason: "The first failure hides the others, and the title cannot name them all.",
    traits: { principles: ["one behavior per test"] },
  },
  "mystery-guest": {
    summary: "The expected values depend on a file that the test does not show.",
    reason: "A reader cannot see why they are right, and an edit to the file breaks tests far away.",
    traits: { principles: ["readable over DRY"] },
  },
  "general-fixture": {
    summary: "A hook builds things that few of its tests use.",
    reason: "Every test pays for them, and a reader cannot tell which ones matter.",
    traits: { principles: ["readable over DRY"] },
  },
  "irrelevant-information": {
    summary: "Tests spell out a large object of which only a little varies.",
    reason: "The values that decide the result are lost among those that do not.",
    traits: { principles: ["tests as documentation"] },
  },
  "assertion-roulette": {
    summary: "A failure would not say which case failed.",
    reason: "The developer must rerun the test, with changes, to learn what went wrong.",
    traits: { principles: ["one behavior per test"] },
  },
  "conditional-logic": {
    summary: "A branch in the test chooses what is expected.",
    reason: "A reader cannot tell which check runs, and one of them may never run.",
    traits: { principles: ["readable over DRY"] },
  },
  "magic-value": {
    summary: "An expected number comes from nowhere.",
    reason: "Nobody can tell whether it is right, or was copied from the output.",
    traits: { principles: ["tests as documentation"] },
  },
  "duplicated-test-code": {
    summary: "Tests repeat a set-up or a series of checks.",
    reason: "One change to the code needs the same edit in every copy.",
    traits: { principles: ["tests as documentation"] },
  },
  "test-logic-in-production": {
    summary: "Production code asks whether it is under test.",
    reason: "The tests then run other code than the users do.",
    traits: { principles: ["behavior over implementation"], blocksAdvice: true },
  },
  "erratic-test": {
    summary: "A test depends on other tests, timing, chance, or a fixed port or path.",
    reason: "It can fail with the code unchanged, and people learn to ignore its failures.",
    traits: { principles: ["repeatable"], blocksAdvice: true },
  },
  "fragile-test": {
    summary: "A test depends on a sequence of calls, a signature, the locale or the time zone.",
    reason: "It fails on changes that break no behavior.",
    traits: { principles: ["behavior over implementation"] },
  },
  "slow-test": {
    summary: "A unit test uses a real process, network or database.",
    reason: "Slow tests are run less often.",
    traits: { principles: ["fast"], mayBeForced: true },
  },
  "missing-waiver": {
    summary: "The project's own code is replaced, with no waiver that says why.",
    reason: "A double of own code can drift from the real thing, and hides how the two work together.",
    traits: { principles: ["minimal mocking"] },
  },
  "false-waiver": {
    summary: "A waiver's reason is not true of the collaborator.",
    reason: "Code that could run in the test is left out of it.",
    traits: { principles: ["minimal mocking"] },
  },
} satisfies Record<string, Omit<RuleEntry, "name" | "kind" | "priority">>;
