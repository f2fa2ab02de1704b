import {
  auditCaveats,
  auditSummary,
  isFirm,
  notJudged,
  roundedPercent,
  type Audit,
} from "@truegreen/core/audit";
import { oneLine, plural } from "@truegreen/core/text";
import { findingSections, priorityBadge } from "./audit-findings.js";
import { stagedReport } from "./staged-report.js";
import { placeOf, type Terminal } from "./terminal.js";

export interface AuditView {
  /** Show the findings that are not firm. */
  leads?: boolean;
  /** Cut no list short. */
  all?: boolean;
}

const MOST_ROWS = 10;
const BAR_WIDTH = 10;

export const auditReport = (audit: Audit, terminal: Terminal, view: AuditView = {}): string =>
  [auditDetails(audit, terminal, view), auditClosingLine(audit, terminal)].filter(Boolean).join("\n\n");

/** Everything above the closing line. */
export function auditDetails(audit: Audit, terminal: Terminal, view: AuditView = {}): string {
  const { colors } = terminal;
  const all = view.all === true;
  const leads = view.leads ? audit.findings.filter((finding) => !isFirm(finding)) : [];
  const list = (heading: string, rows: string[]) => {
    const shown = all ? rows : rows.slice(0, MOST_ROWS);
    const hidden = rows.length - shown.length;
    const rest = hidden > 0 ? [colors.dim(`  … and ${hidden} more; --all shows them.`)] : [];
    return rows.length > 0 ? [colors.bold(heading), ...shown, ...rest].join("\n") : "";
  };
  const row = (entry: { file: string; line?: number }, text: string) =>
    `  ${placeOf(entry)}  ${colors.dim(oneLine(text))}`;

  return [
    ...findingSections(audit.findings.filter(isFirm), terminal, all),
    ...findingSections(leads, terminal, all),
    list(
      `Suppressed (${audit.suppressed.length})`,
      audit.suppressed.map((finding) => row(finding, `${finding.rule}: ${finding.justification}`)),
    ),
    list(
      "Suppressions that do not count",
      audit.invalidSuppressions.map((entry) => row(entry, entry.message)),
    ),
    list(
      colors.red("Not judged"),
      notJudged(audit).map((gap) => row(gap, `${gap.cause}: ${gap.message}`)),
    ),
    audit.models && stagedReport(audit.models, terminal),
    list("Files to rewrite, worst first", rewriteRows(audit, terminal)),
    ...auditCaveats(audit).map((caveat) => terminal.wrap(oneLine(caveat), 0)),
    [testsLine(audit, terminal), ...notes(audit, view).map((note) => colors.dim(note))]
      .filter(Boolean)
      .join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function auditClosingLine(audit: Audit, { colors }: Terminal): string {
  const { verdict, figures } = auditSummary(audit);
  const headline = {
    PASS: colors.green(`✓ ${verdict}`),
    PASS_WITH_WARNINGS: colors.yellow(`! ${verdict}`),
    FAIL: colors.red(`✗ ${verdict}`),
    BLOCKED: colors.red(`? ${verdict}`),
  }[audit.status];
  return [colors.bold(headline), ...figures].join(colors.dim(" · "));
}

function rewriteRows({ directive }: Audit, terminal: Terminal): string[] {
  const { colors } = terminal;
  return directive.filesToRewrite.map(({ file, priority, effectiveness }) => {
    const filled = Math.floor((BAR_WIDTH * effectiveness) / 100);
    const bar = colors.green("█".repeat(filled)) + colors.red("░".repeat(BAR_WIDTH - filled));
    const figure = `${roundedPercent(effectiveness).toFixed(1)}%`.padStart(6);
    return `  ${priorityBadge(priority, terminal)} ${bar} ${figure}  ${oneLine(file)}`;
  });
}

function testsLine({ totals }: Audit, { colors }: Terminal): string {
  const { sound, weak, hollow, skipped } = totals.tests;
  const counts = [
    hollow > 0 && colors.red(`${hollow} proving nothing`),
    weak > 0 && colors.yellow(`${weak} weak`),
    sound > 0 && colors.green(`${sound} sound`),
    skipped > 0 && `${skipped} skipped`,
  ].filter(Boolean);
  return counts.length > 0
    ? `${plural(sound + weak + hollow + skipped, "test")} as written: ${counts.join(", ")}`
    : "";
}

function notes({ baselined, staleBaselineEntries, totals, scope, shard }: Audit, view: AuditView): string[] {
  return [
    shard && `This is shard ${shard.index} of ${shard.total}.`,
    scope.since &&
      `Only tests that changed since ${oneLine(scope.since).slice(0, 10)}, or whose helpers did.`,
    baselined.length > 0 &&
      `The baseline accepts ${plural(baselined.length, "finding")} (audit --no-baseline).`,
    staleBaselineEntries > 0 &&
      `${staleBaselineEntries} fixed since the baseline was written (audit --update-baseline).`,
    totals.leads > 0 &&
      !view.leads &&
      `${plural(totals.leads, "lead")} too uncertain to count (audit --leads).`,
  ].filter((note) => typeof note === "string");
}
