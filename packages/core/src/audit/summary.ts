import { plural } from "../text/shown-text.js";
import type { Audit, Directive } from "./audit.js";

/** Rounded down, so that a figure below a threshold never reads as meeting it. */
export const roundedPercent = (value: number): number => Math.floor(value * 10 + 1e-9) / 10;

export const gateName = (gate: NonNullable<Directive["gate"]>): string =>
  gate === "impact" ? "Gate 1: Impact" : "Gate 2: Threshold";

/** What an audit comes to, in the words that every report closes with. */
export function auditSummary(audit: Audit): { verdict: string; figures: string[] } {
  const { files, findings, skipMarkers, leads } = audit.totals;
  return {
    verdict: verdictOf(audit),
    figures: [
      plural(files, "file"),
      ...(files > 0 ? [`${roundedPercent(audit.effectiveness)}% effective`] : []),
      `${findings.P0} P0, ${findings.P1} P1, ${findings.P2} P2`,
      plural(skipMarkers, "skip marker"),
      plural(leads, "lead"),
    ],
  };
}

function verdictOf({ directive, problems, files, scope, shard }: Audit): string {
  const unjudged = new Set(problems.map(({ file }) => file)).size;
  const gap = `${plural(unjudged, "file")} not judged`;
  if (directive.gate)
    return `Rewrite required (${gateName(directive.gate)})${unjudged > 0 ? `, and ${gap}` : ""}`;
  if (unjudged > 0) return `Incomplete: ${gap}`;
  if (files.some(({ tests }) => tests.length > 0)) return "No rewrite required";
  if (files.length > 0) return "Nothing judged: no test is declared";
  return scope.since && !shard
    ? "Nothing judged: no test file changed"
    : "Nothing judged: no test file in this shard";
}
