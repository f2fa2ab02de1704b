import type { RuleEntry } from "./rule.js";

const entries = {
  "mocked-subject": {
    priority: "P0",
    code: "T1",
    summary: "The subject is replaced, or the test only reads back a double's canned value.",
    reason: "A double answers as the test told it to, so the test passes whatever the real code does.",
  },
  "no-subject": {
    priority: "P0",
    code: "T0",
    summary: "No asserted value depends on production code.",
    reason: "The production code could be broken or deleted, and the test would still pass.",
  },
  "broken-chain": {
    priority: "P0",
    code: "T3+",
    summary: "An integration step gets hand-built data where an earlier real step produces it.",
    reason: "The steps never meet, so the test passes even when one's output no longer fits the next.",
  },
  tautology: {
    priority: "P0",
    summary: "An assertion holds whatever the code does.",
    reason: "An assertion that cannot fail reports success for broken code too.",
  },
  "incomplete-assertion": {
    priority: "P0",
    summary: "No matcher is called.",
    reason: "Until a matcher is called, nothing is compared and nothing can fail.",
  },
  "missing-await": {
    priority: "P0",
    summary: "An asynchronous assertion is not waited for.",
    reason: "The test can end before the assertion runs, so its failure is lost or blamed on another test.",
  },
  "swallowed-failure": {
    priority: "P0",
    summary: "A catch discards an assertion's failure.",
    reason: "An assertion fails by throwing. When the error is caught and accepted, the test passes anyway.",
  },
  "no-assertion": {
    priority: "P0",
    summary: "Nothing is checked.",
    reason: "The test can fail only by throwing, so a wrong result passes.",
  },
  "call-only": {
    priority: "P1",
    code: "T2",
    summary: "Only calls are checked, where a result or state is claimed.",
    reason: "The call can happen with the wrong arguments or the wrong outcome, and the test still passes.",
  },
  "mocked-boundary": {
    priority: "P1",
    code: "T3",
    summary: "An integration or end-to-end test replaces the boundary that it claims to cross.",
    reason: "The faults that such a test exists to find lie at the boundary, and a double has none of them.",
  },
  "conditional-assertion": {
    priority: "P1",
    summary: "Every assertion can be bypassed.",
    reason: "On the path with no assertion the test passes, and broken code often takes that very path.",
  },
  "weak-assertion": {
    priority: "P2",
    summary: "Only existence or truthiness is checked, under a title that promises more.",
    reason: "Nearly any wrong result also exists and is truthy.",
  },
  "source-text": {
    priority: "P1",
    summary: "Production source is matched as text, and none of it runs.",
    reason: "Code can hold the right words and still be wrong, and a harmless rewording fails the test.",
  },
  "dead-mock": {
    priority: "P2",
    summary: "The mocked path or key does not exist.",
    reason: "The mock replaces nothing, so the test is not set up as it appears to be.",
  },
  "skipped-test": {
    priority: "P2",
    code: "T4",
    summary: "A test or suite is switched off.",
    reason: "A skipped test looks like coverage and checks nothing.",
  },
  "focused-test": {
    priority: "P2",
    code: "T4",
    summary: "A test or suite is focused.",
    reason: "Focus silently switches off the other tests of the file.",
  },
  "todo-test": {
    priority: "P2",
    code: "T4",
    summary: "A test is planned and not written.",
    reason: "The behaviour that it names is not checked yet.",
  },
} satisfies Record<string, Omit<RuleEntry, "name" | "kind">>;

export type TrustRuleName = keyof typeof entries;

/** The trust rules. This file must not load the compiler. */
export const trustCatalog: readonly RuleEntry[] = Object.entries(entries).map(([name, entry]) => ({
  name,
  kind: "trust",
  ...entry,
}));
