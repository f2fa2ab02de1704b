import type { RuleEntry } from "./analyzer.js";

/** The rules that always run. */
export const TRUST_RULES = {
  "mocked-subject": {
    priority: "P0",
    code: "T1",
    summary: "The subject is replaced, or the test only reads back a double's canned value.",
    reason: "A double answers as the test told it to, so the test passes whatever the real code does.",
    traits: {
      claim: "cannot-fail",
      principles: ["behavior over implementation", "minimal mocking"],
      mayBeForced: true,
    },
  },
  "no-subject": {
    priority: "P0",
    code: "T0",
    summary: "No asserted value depends on production code.",
    reason: "The production code could be broken or deleted, and the test would still pass.",
    traits: { claim: "cannot-fail", restsOnAbsence: true },
  },
  "broken-chain": {
    priority: "P0",
    code: "T3+",
    summary: "An integration step gets hand-built data where an earlier real step produces it.",
    reason: "The steps never meet, so the test passes even when one's output no longer fits the next.",
    traits: { principles: ["behavior over implementation"] },
  },
  tautology: {
    priority: "P0",
    summary: "An assertion holds whatever the code does.",
    reason: "An assertion that cannot fail reports success for broken code too.",
    traits: { claim: "cannot-fail", isAboutOneLine: true },
  },
  "incomplete-assertion": {
    priority: "P0",
    summary: "No matcher is called.",
    reason: "Until a matcher is called, nothing is compared and nothing can fail.",
    traits: { claim: "asserts-nothing", isAboutOneLine: true, restsOnAbsence: true },
  },
  "missing-await": {
    priority: "P0",
    summary: "An asynchronous assertion is not waited for.",
    reason: "The test can end before the assertion runs, so its failure is lost or blamed on another test.",
    traits: { claim: "cannot-fail", isAboutOneLine: true, restsOnAbsence: true },
  },
  "swallowed-failure": {
    priority: "P0",
    summary: "A catch discards an assertion's failure.",
    reason: "An assertion fails by throwing. When the error is caught and accepted, the test passes anyway.",
    traits: { claim: "cannot-fail", isAboutOneLine: true },
  },
  "no-assertion": {
    priority: "P0",
    summary: "Nothing is checked.",
    reason: "The test can fail only by throwing, so a wrong result passes.",
    traits: { claim: "asserts-nothing", restsOnAbsence: true },
  },
  "call-only": {
    priority: "P1",
    code: "T2",
    summary: "Only calls are checked, where a result or state is claimed.",
    reason: "The call can happen with the wrong arguments or the wrong outcome, and the test still passes.",
    traits: { principles: ["behavior over implementation"], mayBeForced: true },
  },
  "mocked-boundary": {
    priority: "P1",
    code: "T3",
    summary: "An integration or end-to-end test replaces the boundary that it claims to cross.",
    reason: "The faults that such a test exists to find lie at the boundary, and a double has none of them.",
    traits: { principles: ["minimal mocking"], mayBeForced: true },
  },
  "conditional-assertion": {
    priority: "P1",
    summary: "Every assertion can be bypassed.",
    reason: "On the path with no assertion the test passes, and broken code often takes that very path.",
    traits: { restsOnAbsence: true },
  },
  "weak-assertion": {
    priority: "P2",
    summary: "Only existence or truthiness is checked, under a title that promises more.",
    reason: "Nearly any wrong result also exists and is truthy.",
    traits: { claim: "weak" },
  },
  "source-text": {
    priority: "P1",
    summary: "Production source is matched as text, and none of it runs.",
    reason: "Code can hold the right words and still be wrong, and a harmless rewording fails the test.",
    traits: { principles: ["behavior over implementation"] },
  },
  "dead-mock": {
    priority: "P2",
    summary: "The mocked path or key does not exist.",
    reason: "The mock replaces nothing, so the test is not set up as it appears to be.",
    traits: { principles: ["minimal mocking"] },
  },
  "skipped-test": {
    priority: "P2",
    code: "T4",
    summary: "A test or suite is switched off.",
    reason: "A skipped test looks like coverage and checks nothing.",
    traits: { marker: "medium", principles: ["tests as documentation"] },
  },
  "focused-test": {
    priority: "P2",
    code: "T4",
    summary: "A test or suite is focused.",
    reason: "Focus silently switches off the other tests of the file.",
    traits: { marker: "high", principles: ["independent"], blocksAdvice: true },
  },
  "todo-test": {
    priority: "P2",
    code: "T4",
    summary: "A test is planned and not written.",
    reason: "The behaviour that it names is not checked yet.",
    traits: { marker: "low", principles: ["tests as documentation"] },
  },
} satisfies Record<string, Omit<RuleEntry, "name" | "kind">>;
