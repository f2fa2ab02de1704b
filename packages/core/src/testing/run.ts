import { checkStatus, type Check, type CheckEvidence } from "../check/check.js";
import type { Bundle, Failure, Note, Receipt, TestResult } from "../run/receipt.js";
import { failureOf } from "../run/run-part.js";
import { derivedWarnings, nothingExecuted, type Draft } from "../run/seal.js";
import { countTests, runStatus } from "../run/status.js";
import { anAudit } from "./audit.js";

export const aTestResult = (fields: Partial<TestResult> = {}): TestResult => ({
  file: "test/example.test.js",
  line: 1,
  name: "works",
  suites: [],
  status: "passed",
  durationMs: 1,
  ...fields,
});

/**
 * A valid PASS. Unless they are given, the counts, failures, blockers, warnings and status follow from the other
 * fields, as in a real run. Give `status` only to forge one.
 */
export function aReceipt(fields: Partial<Receipt> = {}): Receipt {
  const draft = aDraft(fields);
  const counts = fields.counts ?? countTests(draft.tests);
  const failures = fields.failures ?? (counts.failed > 0 ? [] : failedCommands(draft));
  const isUnexplained = counts.executed === 0 && failures.length + draft.blockers.length === 0;
  const blockers = isUnexplained ? [nothingExecuted(draft, counts.skipped)] : draft.blockers;
  const isNew = ({ code }: Note) => !draft.warnings.some((given) => given.code === code);
  const facts = {
    counts,
    failures,
    blockers,
    warnings: [...draft.warnings, ...derivedWarnings(draft).filter(isNew)],
  };
  return {
    schemaVersion: 1,
    kind: "receipt",
    status: runStatus(facts),
    digest: "0".repeat(64),
    ...draft,
    ...facts,
  };
}

const failedCommands = ({ commands, precheck }: Draft): Failure[] =>
  precheck === "failed"
    ? [failureOf("precheck", "The precheck failed.")]
    : commands
        .filter(({ exit }) => exit !== 0)
        .map(({ command }) => failureOf("exit", `\`${command}\` failed.`));

function aDraft(fields: Partial<Draft>): Draft {
  const { tests = [aTestResult()] } = fields;
  return {
    startedAt: "2000-01-01T00:00:00.000Z",
    durationMs: 1,
    scope: { mode: "full", reason: "the whole suite", targets: [], selected: [], leftOut: [] },
    commands: [{ role: "test", command: "npm run test", directory: ".", exit: 0, durationMs: 1 }],
    precheck: "none",
    runners: [{ name: "node", version: "20.19.0", node: "20.19.0" }],
    tests,
    failures: [],
    blockers: [],
    warnings: [],
    weakening: [],
    files: { ran: [...new Set(tests.map(({ file }) => file))], notRun: [], created: [], changed: [] },
    output: { sha256: "0".repeat(64), bytes: 0, excerpt: "" },
    base: "a".repeat(40),
    head: "b".repeat(64),
    artifacts: [],
    ...fields,
  };
}

export const aBundle = (fields: Partial<Bundle> = {}): Bundle => ({
  schemaVersion: 1,
  kind: "bundle",
  runners: aReceipt().runners,
  testFiles: ["test/example.test.js"],
  exit: 0,
  output: "",
  tests: [aTestResult()],
  sources: [{ file: "test/example.test.js", role: "test", text: 'test("works", () => {});\n' }],
  ...fields,
});

/** A check whose status follows from its evidence. */
export function aCheck(evidence: Partial<CheckEvidence> = {}): Check {
  const whole = { receipt: aReceipt(), audit: anAudit(), unjudged: [], ...evidence };
  return { schemaVersion: 1, kind: "check", ...checkStatus(whole), ...whole };
}
