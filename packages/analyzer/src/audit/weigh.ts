import { BUILT_IN_RULES, type RuleEntry } from "@truegreen/core/audit";
import type { BlindSpot, TestFile } from "../model/model.js";
import type { Purpose, Report } from "../rules/rule.js";

const UNSEEN: Record<BlindSpot, string> = {
  "unknown-code": "But the test calls code that cannot be read, which may make up for that.",
  "unknown-matcher": "But the test uses an unknown matcher, which may look at something else.",
  "library-state": "But the value comes from a library, whose state real code may have changed.",
  "unfollowed-function": "But a part of the test could not be followed.",
};

const MEANT: Record<Purpose, string> = {
  finishing: "That is enough if getting to the end is all that it claims.",
  compiling: "That is enough if it is there for the type check.",
  "test-support": "That is enough if it is meant to check a shared fake or fixture.",
  wording: "That is enough if the wording is what matters.",
  guard: "That looks like a guard on the set-up or on fixed data, not on a result.",
  each: "That is enough if the claim is only about the elements that there are.",
};

const ADVICE = { priority: "P2", voidsTests: false } as const;

/** Design rules and markers say what is written. A team's own rule is weighed where it says what it claims of a test. */
const accusesTests = (rule: RuleEntry) =>
  rule.kind === "trust" &&
  (BUILT_IN_RULES.includes(rule) ? !rule.traits?.marker : rule.traits?.claim !== undefined);

/**
 * Firm means shown. Every report passes through here, so no rule can accuse a test that was not seen whole,
 * nor do more than advise on one that is plainly deliberate.
 */
export function weigh({ tests }: TestFile, rule: RuleEntry, report: Report): Report {
  if (!accusesTests(rule)) return report;
  const { purpose, standsAlone, message, details } = report;
  const meant = purpose
    ? { ...report, ...ADVICE, message: `${message} ${MEANT[purpose]}`, details: { ...details, purpose } }
    : report;
  const blindSpot = standsAlone
    ? undefined
    : tests.find((test) => test.blindSpot && report.tests.includes(test))?.blindSpot;
  if (!blindSpot) return meant;
  // The line is dead all the same. What is not shown is that the test has no other check.
  if (rule.traits?.isAboutOneLine) return { ...meant, ...ADVICE };
  return {
    ...meant,
    confidence: report.confidence === "low" ? "low" : "medium",
    message: `${message} ${UNSEEN[blindSpot]}`,
    details: { ...meant.details, blindSpot },
  };
}
