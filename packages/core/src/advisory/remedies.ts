export type RemedyFamily =
  "fixture-construction" | "result-verification" | "test-organization" | "test-refactoring";

/** How to remove a smell without changing what the test checks. */
export interface Remedy {
  /** Null where the repair lies in the production code. */
  readonly family: RemedyFamily | null;
  readonly pattern: string;
  /** In order. The suite stays green after each. */
  readonly steps: readonly string[];
}

const remedy = (family: Remedy["family"], pattern: string, ...steps: string[]): Remedy => ({
  family,
  pattern,
  steps,
});

/** By the name of the design rule, or of the variant that a finding's `details.smell` gives. */
const REMEDIES: Readonly<Record<string, Remedy>> = {
  "mystery-guest": remedy(
    "fixture-construction",
    "Fresh Fixture",
    "List the values from outside that the assertions depend on.",
    "Build just those in the test, or in a Creation Method that it calls.",
    "Drop the read once the test passes without it.",
  ),
  "general-fixture": remedy(
    "fixture-construction",
    "Minimal Fixture",
    "Give each part of the shared set-up a Creation Method.",
    "Call it from the tests that use that part.",
    "Remove the part from the hook.",
  ),
  "irrelevant-information": remedy(
    "fixture-construction",
    "Minimal Fixture",
    "Write a Creation Method whose defaults are today's values.",
    "Pass it only the values that decide the result.",
  ),
  "duplicated-setup": remedy(
    "fixture-construction",
    "Creation Method",
    "Move one copy into a function that returns what it builds; if the copies vary, make it a Test Data Builder.",
    "Call it from each test, one at a time.",
    "Move the call to `beforeEach` only if every test of the suite needs it.",
  ),
  "duplicated-checks": remedy(
    "result-verification",
    "Custom Assertion",
    "Move one copy of the checks into a function named for what they establish.",
    "Have it fail with the actual value in its message.",
    "Replace the other copies, one at a time.",
  ),
  "similar-tests": remedy(
    "test-organization",
    "Parameterized Test",
    "Make a table with one named row for each test.",
    "Run one body over the table.",
    "Delete the copies once the count of tests is the same as before.",
  ),
  "assertion-roulette": remedy(
    "result-verification",
    "Expected Object",
    "Gather the checked values into one object, each under its name.",
    "Compare it with the expected object in one assertion, so that a failure shows a diff.",
  ),
  "eager-test": remedy(
    "test-organization",
    "Split Test",
    "Copy the test once for each action that it checks.",
    "In each copy keep that action, its assertions and the set-up that it needs.",
    "Name each copy for its behavior, and delete the original.",
  ),
  "obscure-test": remedy(
    "test-organization",
    "Four-Phase Test",
    "Order the body as set-up, action, assertions and teardown.",
    "Move set-up that does not explain the result into a Creation Method.",
    "Name the test for its scenario, in a suite for its subject, feature or fixture.",
  ),
  "vague-name": remedy(
    "test-organization",
    "Scenario Name",
    "Read the action and the assertion.",
    "Rename the test to say which input gives which result.",
  ),
  "conditional-logic": remedy(
    "result-verification",
    "Guard Assertion",
    "Where the condition must always hold, assert it and remove the branch.",
    "Where both branches can run, make each a test or a table row with its own expected value.",
  ),
  "magic-value": remedy(
    "result-verification",
    "Derived Value",
    "Work out what the value means.",
    "Name it, or derive it from the test's inputs.",
  ),
  "large-snapshot": remedy(
    "result-verification",
    "Expected Object",
    "Assert on the parts that the title promises.",
    "Remove the snapshot, or narrow it to those parts.",
  ),
  "erratic-test": remedy(
    "fixture-construction",
    "Fresh Fixture",
    "Give the test its own state, port and folder, and a clock and randomness that it controls.",
    "Release them in a teardown that also runs after a failure.",
    "Run it alone, and then in shuffled order.",
  ),
  "unreset-double": remedy(
    "fixture-construction",
    "Automatic Teardown",
    "Restore the double in `afterEach`, or turn on the runner's own restoring.",
    "Move whatever a later test had inherited into that test.",
  ),
  "slow-test": remedy(
    "test-organization",
    "Double the Boundary",
    "Move the test, as it is, among the integration tests, or tag it to run apart.",
    "Test the logic again at unit level with a fake of the boundary.",
  ),
  "too-many-doubles": remedy(
    "test-refactoring",
    "Sociable Test",
    "Replace one double at a time with the real collaborator.",
    "Keep doubles only for I/O, the clock and randomness.",
    "If many remain, move the logic out of the code that coordinates them.",
  ),
  "missing-waiver": remedy(
    "test-refactoring",
    "Sociable Test",
    "Try the test with the real collaborator.",
    "If that needs I/O, the clock or too much time, keep the double and state which in a waiver.",
  ),
  "false-waiver": remedy(
    "test-refactoring",
    "Double the Boundary",
    "Find the module that really holds the resource.",
    "Double that one, if there is one, and let the code above it run.",
  ),
  "private-access": remedy(
    "test-refactoring",
    "Refactor under Green",
    "Add a test that sees the same effect through the public interface.",
    "Remove the private access once that test passes.",
  ),
  "fragile-test": remedy(
    "test-refactoring",
    "Refactor under Green",
    "Pin the outcome with an assertion on the result or the state.",
    "Remove the incidental detail, one assertion at a time.",
  ),
  "commented-out-test": remedy(
    "test-refactoring",
    "Restore or Delete",
    "Restore the test and run it.",
    "Repair it if the behavior still exists, and else delete it.",
  ),
  "test-logic-in-production": remedy(
    null,
    "Seam",
    "Turn what the branch chooses into a parameter, with the production choice as its default.",
    "Pass the test's choice from the test.",
    "Delete the branch.",
  ),
};

/** The remedy for a smell, or undefined for a fault that has no named pattern. */
export const remedyFor = (smell: string): Remedy | undefined =>
  Object.hasOwn(REMEDIES, smell) ? REMEDIES[smell] : undefined;
