import { diffStatus } from "../diff/diff-status.js";
import type { Diff, DiffFinding } from "../diff/diff.js";
import { aReceipt } from "./run.js";

/** A test that was deleted because it fails on the new code. */
export const aDiffFinding = (fields: Partial<DiffFinding> = {}): DiffFinding => ({
  id: "5d41402a",
  kind: "silenced-test",
  level: "failure",
  file: "test/price.test.ts",
  line: 3,
  message:
    '"adds the tax" was deleted. It fails on the new code: `price(100)` gives 80, and it expected 120.',
  fix: "Restore the test and fix the code.",
  tests: ["adds the tax"],
  accepted: false,
  ...fields,
});

/** A change that earned its green. Unless it is given, the status follows from the other fields. */
export function aDiff(fields: Partial<Diff> = {}): Diff {
  const evidence = { findings: [], warnings: [], blockers: [], receipt: aReceipt(), ...fields };
  return {
    schemaVersion: 1,
    kind: "diff",
    ...diffStatus(evidence),
    base: "a".repeat(40),
    head: "b".repeat(64),
    created: [],
    brokeCode: true,
    durationMs: 1,
    files: [],
    replays: [],
    ...evidence,
  };
}
