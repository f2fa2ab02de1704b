// Builds the journal of a test file with one function, one mutant and one assertion.
export const [MODULE, FUNCTION, MUTANT, DECLARATION, ASSERTION] = [0, 1, 2, 3, 4];
export const probesWith = ({ strength = "value", holdsState = false, returnsValue = false } = {}) => [
  { kind: "module", holdsState },
  { kind: "function", name: "price", returnsValue },
  { kind: "mutant", owner: 1 },
  { kind: "test", names: ["price"] },
  { kind: "assertion", strength },
];
export const instructionsWith = (fields = {}) => ({
  root: "",
  probes: probesWith(),
  depth: "mutants",
  isWhole: true,
  ...fields,
});
export const NOTHING_NOTICED = { has: () => false, hasAnyGutOf: () => false };

export const round = (plan, ...entries) => [
  { type: "round", plan, isFresh: true, process: { pid: 1 } },
  ...entries,
  { type: "end", outside: [MODULE], steps: 0, durationMs: 1, costMs: 1, hit: plan.changes ?? [] },
];
export const observed = ({
  reach = [FUNCTION, MUTANT, ASSERTION],
  outcome = "passed",
  name = "adds tax",
  key = "a",
} = {}) => ({
  type: "observed",
  test: { key, name, suites: [], declaration: DECLARATION },
  observation: { outcome, reach, booleans: [], steps: 1, durationMs: 1 },
});
export const trial = (change, outcome, failed = outcome === "assertion" ? [ASSERTION] : []) => ({
  type: "trial",
  test: "a",
  change,
  wasHit: true,
  result: { outcome, failed },
});
/** A quick test fails four times before that is believed. */
export const fails = (change) => Array(4).fill(trial(change, "assertion"));
export const control = (passed) => ({ type: "control", test: "a", passed });
export const inPlace = (...entries) => round({ kind: "in-place" }, ...entries);
