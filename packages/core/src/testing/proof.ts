import type { JudgedFunction, JudgedMutant, JudgedTest, Proof } from "../proof/proof.js";

const EDIT = {
  file: "src/price.ts",
  line: 2,
  column: 10,
  endLine: 2,
  endColumn: 19,
  before: "net + tax",
  after: "net - tax",
  change: "net + tax → net - tax",
};

/** A proven test, unless another verdict is given. */
export const aJudgedTest = (fields: Partial<JudgedTest> = {}): JudgedTest => ({
  file: "test/price.test.ts",
  line: 3,
  endLine: (fields.line ?? 3) + 2,
  name: "adds the tax",
  suites: [],
  verdict: "proven",
  witness: (fields.verdict ?? "proven") === "proven" ? { ...EDIT, message: "expected 80 to be 120" } : null,
  changesTried: 1,
  ...fields,
});

/** A tested function. */
export const aJudgedFunction = (fields: Partial<JudgedFunction> = {}): JudgedFunction => ({
  file: EDIT.file,
  line: 1,
  endLine: (fields.line ?? 1) + 2,
  name: "price",
  verdict: "tested",
  reachedBy: [],
  calls: [],
  ...fields,
});

/** A killed mutant. */
export const aJudgedMutant = (fields: Partial<JudgedMutant> = {}): JudgedMutant => ({
  id: "5d41402abc4b",
  ...EDIT,
  mutator: "ArithmeticOperator",
  status: "killed",
  killedBy: [],
  reachedBy: [],
  ...fields,
});

/** A whole proof of one proven test. */
export const aProof = (fields: Partial<Proof> = {}): Proof => ({
  schemaVersion: 1,
  kind: "proof",
  head: "0".repeat(64),
  scope: { targets: [], mutants: false, regression: false },
  durationMs: 0,
  tests: [aJudgedTest()],
  functions: [],
  mutants: [],
  unexecutedAssertions: [],
  unfinished: [],
  notes: [],
  ...fields,
});
