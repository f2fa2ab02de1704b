import { plural } from "../text/shown-text.js";
import type { Audit, AuditedFile, Directive } from "./audit.js";

/** Rounded down, so that a figure below a threshold never reads as meeting it. */
export const roundedPercent = (value: number): number => Math.floor(value * 10 + 1e-9) / 10;

/** A file's effectiveness as reports give it. */
export const roundedEffectiveness = ({ effectiveness }: Pick<AuditedFile, "effectiveness">): number | null =>
  effectiveness === null ? null : roundedPercent(effectiveness);

/** All that an audit could not judge: its problems, and the files in which it recognised no test. */
export const notJudged = ({
  problems,
  files,
}: Audit): { file: string; line?: number; cause: string; message: string }[] => [
  ...problems.map(({ rule, cause, ...problem }) => ({ ...problem, cause: rule ?? cause })),
  ...files
    .filter(({ effectiveness }) => effectiveness === null)
    .map(({ file }) => ({ file, cause: "no-tests", message: "No test was recognised in it." })),
];

/** What a reader must know before acting on the verdict. */
export function auditCaveats({ brakes = [], directive, baselined }: Audit): string[] {
  const braked = brakes.map(
    ({ rule, message, tests, of, example }) =>
      `${rule} would accuse ${tests} of the ${of} tests for one cause, as at ${example.file}:${example.line}: "${message}" ` +
      "An idiom that the audit cannot read is likelier than so many faults, so these are leads. `truegreen prove` settles them by running the tests.",
  );
  const mayBeOld = directive.rewriteRequired && baselined.length === 0;
  return mayBeOld ? [...braked, ADOPT] : braked;
}

const ADOPT =
  "If these findings are older than your change, `truegreen audit --update-baseline` writes a baseline that accepts them. Only new ones then fail the gate.";

export const gateName = (gate: NonNullable<Directive["gate"]>): string =>
  gate === "impact" ? "Gate 1: Impact" : "Gate 2: Threshold";

/** What an audit comes to, in the words that every report closes with. */
export function auditSummary(audit: Audit): { verdict: string; figures: string[] } {
  const { files, findings, skipMarkers, leads } = audit.totals;
  return {
    verdict: verdictOf(audit),
    figures: [
      plural(files, "file"),
      ...(audit.files.some(({ effectiveness }) => effectiveness !== null)
        ? [`${roundedPercent(audit.effectiveness)}% effective`]
        : []),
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
