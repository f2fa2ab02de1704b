import { assignReports, prescribe, toSmell, type SignalKind } from "@truegreen/core/advisory";
import { aFinding } from "@truegreen/core/testing";
import { describe, expect, it } from "vitest";

const seen = (kind: SignalKind, framing = "") => ({ kind, file: "a.test.ts", line: 1, framing });

describe("who reports what", () => {
  it("gives each signal once to its owner, in the design framing", () => {
    const reports = assignReports({
      tactical: [seen("missing-await"), seen("non-determinism", "tactical")],
      smell: [seen("non-determinism", "design"), seen("missing-await")],
    });
    expect(reports).toEqual([
      { ...seen("missing-await"), reviewer: "tactical" },
      { ...seen("non-determinism", "design"), reviewer: "smell" },
    ]);
  });

  it("lets a reviewer who is alone report all but the other's half of a waiver", () => {
    const all = [seen("false-waiver"), seen("magic-value"), seen("missing-waiver")];
    const kinds = (reports: { kind: string }[]) => reports.map(({ kind }) => kind);
    expect(kinds(assignReports({ tactical: all }))).toEqual(["magic-value", "missing-waiver"]);
    expect(kinds(assignReports({ smell: all }))).toEqual(["false-waiver", "magic-value"]);
  });
});

describe("a smell", () => {
  const finding = aFinding({ rule: "eager-test", priority: "P2", message: "It checks three actions." });

  it("names its family, and leaves the pattern to the design advisor", () => {
    expect(prescribe(toSmell(finding))).toMatchObject({
      severity: "suggestion",
      message: "It checks three actions. (test-organization)",
      pattern: "Split Test",
    });
  });

  it("names the pattern itself when no advisor follows", () => {
    expect(toSmell(finding, { alone: true }).message).toContain("Remedy: Split Test.");
  });

  it("has no family, and no confidence, without a known remedy", () => {
    const smell = prescribe(toSmell(aFinding({ rule: "constructor" })));
    expect(smell).toMatchObject({ remedyFamily: null, confidence: "none", pattern: null, steps: [] });
  });
});
