import type { RuleEntry } from "../rules/rule.js";

type Entry = [summary: string, reason: string];

const entries = {
  "unreset-double": [
    "A test replaces something shared and never puts it back.",
    "Later tests run against the double, so their results depend on the order.",
  ],
  "private-access": [
    "A test reaches a private member.",
    "It fails on a refactoring that changes no behavior, and can pass when the public behavior is broken.",
  ],
  "commented-out-test": [
    "A test is commented out.",
    "No runner counts it, so nobody sees that its behavior is no longer checked.",
  ],
  "large-snapshot": [
    "A snapshot is longer than 20 lines.",
    "A long snapshot is updated without being read, and does not say which part matters.",
  ],
  "vague-name": [
    "A title names no scenario and no result.",
    "When it fails, the report does not say what broke.",
  ],
  "too-many-doubles": [
    "More than three collaborators are replaced.",
    "The test then mostly checks its own assumptions about them.",
  ],
  "obscure-test": [
    "A long set-up hides what the test is about.",
    "A reader cannot tell which lines cause the result.",
  ],
  "eager-test": [
    "One test checks several functions.",
    "The first failure hides the others, and the title cannot name them all.",
  ],
  "mystery-guest": [
    "The expected values depend on a file that the test does not show.",
    "A reader cannot see why they are right, and an edit to the file breaks tests far away.",
  ],
  "general-fixture": [
    "A hook builds things that few of its tests use.",
    "Every test pays for them, and a reader cannot tell which ones matter.",
  ],
  "irrelevant-information": [
    "Tests spell out a large object of which only a little varies.",
    "The values that decide the result are lost among those that do not.",
  ],
  "assertion-roulette": [
    "A failure would not say which case failed.",
    "The developer must rerun the test, with changes, to learn what went wrong.",
  ],
  "conditional-logic": [
    "A branch in the test chooses what is expected.",
    "A reader cannot tell which check runs, and one of them may never run.",
  ],
  "magic-value": [
    "An expected number comes from nowhere.",
    "Nobody can tell whether it is right, or was copied from the output.",
  ],
  "duplicated-test-code": [
    "Tests repeat a set-up or a series of checks.",
    "One change to the code needs the same edit in every copy.",
  ],
  "test-logic-in-production": [
    "Production code asks whether it is under test.",
    "The tests then run other code than the users do.",
  ],
  "erratic-test": [
    "A test depends on other tests, timing, chance, or a fixed port or path.",
    "It can fail with the code unchanged, and people learn to ignore its failures.",
  ],
  "fragile-test": [
    "A test depends on a sequence of calls, a signature, the locale or the time zone.",
    "It fails on changes that break no behavior.",
  ],
  "slow-test": ["A unit test uses a real process, network or database.", "Slow tests are run less often."],
  "missing-waiver": [
    "The project's own code is replaced, with no waiver that says why.",
    "A double of own code can drift from the real thing, and hides how the two work together.",
  ],
  "false-waiver": [
    "A waiver's reason is not true of the collaborator.",
    "Code that could run in the test is left out of it.",
  ],
} satisfies Record<string, Entry>;

export type DesignRuleName = keyof typeof entries;

/** The design rules. This file must not load the compiler. */
export const designCatalog: readonly RuleEntry[] = Object.entries<Entry>(entries).map(
  ([name, [summary, reason]]) => ({ name, kind: "design", priority: "P2", summary, reason }),
);
