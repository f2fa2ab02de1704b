import type { DiffFinding } from "@truegreen/core/diff";

/** What each kind of finding about a change means, in a sentence. */
export const CHANGE_KINDS: Record<DiffFinding["kind"], string> = {
  "silenced-test": "An old test fails on the new code, and no test has taken its place.",
  "special-cased": "The new code is right only for the test.",
  "hollow-test": "A new or altered test cannot fail when the code is wrong.",
  "changed-expectation": "An old test fails on the new code, and a test now expects the new result.",
  "loosened-gate": "The change relaxes the checks that judge it.",
  "weakened-test": "An altered test no longer notices a break that it used to notice.",
  "passes-before": "The new tests also pass without the change.",
  "untested-change": "Changed code can break without any test noticing.",
};
