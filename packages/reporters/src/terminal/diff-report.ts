import type { Diff, DiffFinding } from "@truegreen/core/diff";
import { isGreen } from "@truegreen/core/run";
import { clipped, duration, oneLine, plural } from "@truegreen/core/text";
import { receiptDetails } from "./receipt-report.js";
import { statusLine } from "./status-line.js";
import { indented, placeOf, plain, type Terminal } from "./terminal.js";

const MOST_FINDINGS = 10;
const MOST_EDIT_LINES = 4;

export function diffReport(diff: Diff, terminal: Terminal, view: { all?: boolean }): string {
  const { receipt, status, reason } = diff;
  return `\n${[
    receipt && !isGreen(receipt.status) && receiptDetails(receipt, terminal),
    diffDetails(diff, terminal, view),
    statusLine(status, [oneLine(reason), ...diffFacts(diff)], terminal),
  ]
    .filter(Boolean)
    .join("\n\n")}`;
}

/** The figures of the closing line. */
export const diffFacts = ({ base, files, receipt, replays, durationMs }: Diff): (string | false)[] => [
  base !== null && `${plural(files.length, "file")} since ${base.slice(0, 7)}`,
  receipt !== undefined && `${receipt.counts.passed} passed`,
  replays.length > 0 && plural(replays.length, "replay"),
  duration(durationMs),
];

/** Everything above the closing line, the gravest first. */
export function diffDetails(
  { findings, warnings, blockers }: Diff,
  terminal: Terminal,
  { all = false } = {},
): string {
  const { colors } = terminal;
  const marked = (mark: string, text: string) => mark + terminal.wrap(oneLine(text), 2).slice(1);
  const standing = findings.filter(({ accepted }) => !accepted);
  const shown = all ? standing : standing.slice(0, MOST_FINDINGS);
  return [
    ...shown.map((finding) => findingSection(finding, terminal)),
    shown.length < standing.length &&
      colors.dim(`… and ${standing.length - shown.length} more. --all shows them.`),
    standing.some(({ level }) => level === "failure") &&
      colors.dim(
        terminal.wrap(
          "A person can accept a finding with --accept ID, or in CI with the label accept:ID.",
          0,
        ),
      ),
    ...blockers.map(
      ({ message, hint }) =>
        `${marked(colors.red("?"), message)}\n${colors.dim(terminal.wrap(oneLine(hint), 2))}`,
    ),
    warnings
      .map(({ file, line, message }) =>
        marked(colors.yellow("!"), file ? `${placeOf({ file, line })}  ${message}` : message),
      )
      .join("\n"),
    findings
      .filter(({ accepted }) => accepted)
      .map((finding) => colors.dim(`Accepted: ${finding.kind}  ${placeOf(finding)}  ${finding.id}`))
      .join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function findingSection(finding: DiffFinding, terminal: Terminal): string {
  const { colors, width } = terminal;
  const { id, kind, level, isInBase, message, fix, edit } = finding;
  const mark = level === "failure" ? colors.red("✗") : colors.yellow("!");
  const lines = (sign: string, code: string) =>
    (code.trim() ? plain(code).trim().split("\n") : [])
      .slice(0, MOST_EDIT_LINES)
      .map((line) => clipped(`${sign} ${line}`, width - 6));
  const code = edit && [
    colors.dim(placeOf(edit)),
    ...lines("-", edit.before).map(colors.red),
    ...lines("+", edit.after).map(colors.green),
  ];
  return [
    `${mark} ${colors.bold(kind)}  ${placeOf(finding)}${isInBase ? " in the base" : ""}  ${colors.dim(`id ${id}`)}`,
    terminal.wrap(oneLine(message), 2),
    code && indented(code.join("\n"), 4),
    colors.dim(terminal.wrap(`Fix: ${oneLine(fix)}`, 2)),
  ]
    .filter(Boolean)
    .join("\n");
}
