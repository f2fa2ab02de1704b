import type { Finding } from "../audit/finding.js";
import { compareText } from "../text/lists.js";
import { remedyFor, type RemedyFamily } from "./remedies.js";

export type Reviewer = "tactical" | "smell";

const OWNERS = {
  "missing-assertion": "tactical",
  "missing-await": "tactical",
  "unreset-double": "tactical",
  "untested-path": "tactical",
  "testability-blocker": "tactical",
  "missing-waiver": "tactical",
  "non-determinism": "smell",
  "weak-assertion": "smell",
  duplication: "smell",
  "magic-value": "smell",
  "choice-of-double": "smell",
  "wrong-layer": "smell",
  "false-waiver": "smell",
  structure: "smell",
} as const satisfies Record<string, Reviewer>;

export type SignalKind = keyof typeof OWNERS;

/** Something that a reviewer saw at one place. */
export interface Signal {
  readonly kind: SignalKind;
  readonly file: string;
  readonly line: number;
}

/** The form of a waiver and its truth are never the other reviewer's to judge. */
const EXCLUSIVE: readonly SignalKind[] = ["missing-waiver", "false-waiver"];

/**
 * Decides who reports what. Give what each reviewer that took part saw. Alone, a reviewer reports all of it.
 * Together, each signal is reported once, by its owner; of two framings of one signal, the design one is kept.
 */
export function assignReports<Seen extends Signal>(
  seen: Partial<Record<Reviewer, readonly Seen[]>>,
): (Seen & { reviewer: Reviewer })[] {
  const isTogether = seen.tactical !== undefined && seen.smell !== undefined;
  const reports = new Map<string, Seen & { reviewer: Reviewer }>();
  for (const seer of ["smell", "tactical"] as const) {
    for (const signal of seen[seer] ?? []) {
      const owner = OWNERS[signal.kind];
      if (!isTogether && owner !== seer && EXCLUSIVE.includes(signal.kind)) continue;
      const key = `${signal.kind} ${signal.file}:${signal.line}`;
      if (!reports.has(key)) reports.set(key, { ...signal, reviewer: isTogether ? owner : seer });
    }
  }
  return [...reports.values()].sort(
    (a, b) => compareText(a.file, b.file) || a.line - b.line || compareText(a.kind, b.kind),
  );
}

export interface Smell {
  readonly name: string;
  readonly file: string;
  readonly line: number;
  readonly severity: "error" | "warning" | "suggestion";
  /** How sure the remedy is; `none` where there is no named one. */
  readonly confidence: "high" | "medium" | "none";
  readonly remedyFamily: RemedyFamily | null;
  readonly message: string;
}

const SEVERITIES = { P0: "error", P1: "warning", P2: "suggestion" } as const;

/** A finding as the smell reviewer reports it. With no design advisor to follow, it names the pattern itself. */
export function toSmell(finding: Finding, { alone = false } = {}): Smell {
  const name = typeof finding.details?.smell === "string" ? finding.details.smell : finding.rule;
  const remedy = remedyFor(name);
  const family = remedy?.family && !finding.message.includes(remedy.family) ? ` (${remedy.family})` : "";
  const isSure = finding.confidence === "proven" || finding.confidence === "high";
  return {
    name,
    file: finding.file,
    line: finding.line,
    severity: SEVERITIES[finding.priority],
    confidence: remedy ? (isSure ? "high" : "medium") : "none",
    remedyFamily: remedy?.family ?? null,
    message: finding.message + family + (alone && remedy ? ` Remedy: ${remedy.pattern}.` : ""),
  };
}

/** The smell whose remedy stands for a family, for a smell that names only the family. */
const TYPICAL_SMELL: Record<RemedyFamily, string> = {
  "fixture-construction": "mystery-guest",
  "result-verification": "assertion-roulette",
  "test-organization": "obscure-test",
  "test-refactoring": "fragile-test",
};

/** The design advisor's part: joins on a smell's family, and adds the pattern and its steps. */
export function prescribe(smell: Smell): Smell & { pattern: string | null; steps: readonly string[] } {
  const own = remedyFor(smell.name);
  const typical = smell.remedyFamily ? remedyFor(TYPICAL_SMELL[smell.remedyFamily]) : undefined;
  const remedy = own?.family === smell.remedyFamily ? own : typical;
  return { ...smell, pattern: remedy?.pattern ?? null, steps: remedy?.steps ?? [] };
}
