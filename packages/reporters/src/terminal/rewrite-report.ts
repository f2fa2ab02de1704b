import type {
  CaughtBug,
  ExportingFile,
  Rewrite,
  RewriteAttempt,
  RewrittenFile,
} from "@truegreen/core/rewrite";
import { groupBy, oneLine, plural } from "@truegreen/core/text";
import { priorityBadge } from "./audit-findings.js";
import { modelCallsReport } from "./model-calls.js";
import { indented, placeOf, plain, type Terminal } from "./terminal.js";

const MOST_LISTED = 4;
const MOST_BUG_LINES = 6;

const OUTCOMES = {
  repaired: { mark: "✓", label: "repaired", color: "green" },
  partial: { mark: "!", label: "partly repaired", color: "yellow" },
  "suspected-bug": { mark: "✗", label: "with a suspected bug", color: "red" },
  rejected: { mark: "✗", label: "with no accepted rewrite", color: "red" },
  "needs-model": { mark: "!", label: "in need of a model", color: "yellow" },
  "not-judged": { mark: "?", label: "not judged", color: "red" },
  "not-needed": { mark: "✓", label: "sound after all", color: "green" },
} as const;

export function rewriteReport(rewrite: Rewrite, terminal: Terminal): string {
  const { colors } = terminal;
  if (rewrite.files.length === 0) return colors.bold(colors.green("✓ Nothing needs a rewrite."));
  // The same advice under each of many files would bury the patches.
  const waiting = rewrite.files.filter(({ outcome }) => outcome === "needs-model");
  return [
    ...rewrite.files.filter((file) => !waiting.includes(file)).map((file) => fileSection(file, terminal)),
    ...(rewrite.exports ?? []).map((source) => exportSection(source, terminal)),
    waitingSection(waiting, terminal),
    modelCallsReport(rewrite.calls, terminal),
    closingLines(rewrite, terminal),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function fileSection(
  { file, outcome, reason, attempts, remaining }: RewrittenFile,
  terminal: Terminal,
): string {
  const { colors } = terminal;
  const { mark, label, color } = OUTCOMES[outcome];
  const left = outcome === "suspected-bug" ? [] : faultRows(remaining, terminal);
  const todo = left.length > 0 && [colors.bold("  Left to do"), ...listed(left, 4, terminal)].join("\n");
  const why = reason && terminal.wrap(oneLine(reason), 2);
  return [
    `${colors[color](mark)} ${colors.bold(oneLine(file))}  ${colors[color](label.replace(/^with (a )?/, ""))}`,
    ...attempts.map((attempt) => indented(attemptSection(attempt, terminal), 2)),
    ...(outcome === "not-judged" ? [why, todo] : [todo, why]),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function exportSection({ file, names, patch, reason }: ExportingFile, terminal: Terminal): string {
  const { colors } = terminal;
  const heading = `${colors.green("✓")} ${colors.bold(oneLine(file))}  ${colors.green(`exports ${oneLine(names.join(", "))}`)}`;
  return [heading, reason ? terminal.wrap(reason, 2) : hunks(patch, terminal)].join("\n\n");
}

/** One row for each kind of fault, with all its lines. */
function faultRows(faults: RewrittenFile["remaining"], terminal: Terminal): string[] {
  const kinds = groupBy(faults, ({ priority, rule, message }) => `${priority} ${rule} ${message}`);
  return [...kinds.values()].flatMap((kind) =>
    kind.slice(0, 1).map(({ priority, rule, message }) => {
      const place = `${kind.length > 1 ? "lines" : "line"} ${kind.map(({ line }) => line).join(", ")}`;
      return `${priorityBadge(priority, terminal)} ${oneLine(rule)}, ${place}: ${terminal.colors.dim(oneLine(message))}`;
    }),
  );
}

function attemptSection(
  { by, description, faults, patch, objections, evidence, drift = [] }: RewriteAttempt,
  terminal: Terminal,
): string {
  const { colors } = terminal;
  const heading = (word: string) =>
    [
      terminal.wrap(`${word} ${oneLine(description)} ${colors.dim(`(${oneLine(by)})`)}`, 2).trimStart(),
      ...listed(faultRows(faults, terminal), 2, terminal),
    ].join("\n");
  const bugs = objections.filter(({ code }) => code === "suspected-bug");
  if (bugs.length > 0) {
    const advice = "Either the code or this expectation is wrong. The test was not bent to pass.";
    const failures = bugs
      .slice(0, MOST_LISTED)
      .map(({ message }) => terminal.wrap(colors.red(plain(message)), 2));
    // The patch of a copy only deletes it. The bug lies in how the real code differs.
    const differences = drift.map(
      (copy) =>
        `  ${colors.bold(`What the copy of ${oneLine(copy.name)} hid`)}  ${colors.dim(`- the copy, + ${placeOf(copy)}`)}\n${hunks(copy.patch, terminal)}`,
    );
    const shown = differences.length > 0 ? differences : [hunks(patch, terminal)];
    return [heading(colors.bold("Held back:")), ...shown, ...failures, `  ${advice}`].join("\n\n");
  }
  if (!evidence) {
    const reasons = objections.map(
      ({ code, message }) => `${colors.red(`✗ ${code}`)} ${colors.dim(oneLine(message))}`,
    );
    return [
      heading(colors.dim(patch === "" && by === "mechanical" ? "Not tried:" : "Rejected:")),
      ...listed(reasons, 2, terminal),
    ].join("\n");
  }
  const { testsPassing, changesCaught, bug } = evidence;
  const facts = [
    `${plural(testsPassing, "test")} passing twice, none dropped`,
    changesCaught && `sampled changes caught: ${changesCaught.before} → ${changesCaught.after}, none lost`,
  ];
  return [
    heading(colors.bold("Accepted:")),
    hunks(patch, terminal),
    bug && bugSection(bug, terminal),
    `  ${colors.green("✓")} ${colors.dim(facts.filter(Boolean).join(" · "))}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

function bugSection(bug: CaughtBug, terminal: Terminal): string {
  const { colors } = terminal;
  const written = `${bug.before}\n${bug.after}`.split("\n").filter((line) => line.trim());
  const indent = Math.min(...written.map((line) => line.search(/\S/)));
  const marked = (sign: string, text: string) => {
    const lines = text.split("\n").map((line) => `${sign} ${line.slice(indent)}`);
    return lines.length > MOST_BUG_LINES ? [...lines.slice(0, MOST_BUG_LINES - 1), `${sign} …`] : lines;
  };
  const rest =
    bug.otherTestsFailing > 0
      ? `; the bug fails ${plural(bug.otherTestsFailing, "other test")} of the file`
      : ", and so does its whole file";
  const missed = {
    passed: colors.yellow("stays green") + colors.dim(rest),
    crashed: colors.yellow("does not report it") + colors.dim("; the run breaks elsewhere"),
    absent: colors.yellow("none") + colors.dim("; the old file stays green"),
  };
  return [
    `  ${colors.bold("The bug that it missed")}  ${colors.dim(placeOf(bug))}`,
    diffLines([...marked("-", bug.before), ...marked("+", bug.after)], terminal),
    "",
    `    Old test  ${missed[bug.oldTest]}`,
    `    New test  ${colors.green("catches it")}: ${oneLine(bug.test)}`,
    terminal.wrap(colors.dim(plain(bug.failure)), 14),
  ].join("\n");
}

const hunks = (patch: string, terminal: Terminal) =>
  diffLines(patch.trimEnd().split("\n").slice(2), terminal);

function diffLines(lines: readonly string[], { colors }: Terminal): string {
  const painted = lines.map((raw) => {
    const line = plain(raw.replace(/\r$/, ""));
    if (line.startsWith("@@")) return colors.cyan(line);
    if (line.startsWith("+")) return colors.green(line);
    return line.startsWith("-") ? colors.red(line) : colors.dim(line);
  });
  return indented(painted.join("\n"), 4);
}

function listed(rows: readonly string[], indent: number, terminal: Terminal): string[] {
  const hidden = rows.length - MOST_LISTED;
  const shown =
    hidden > 0 ? [...rows.slice(0, MOST_LISTED), terminal.colors.dim(`… and ${hidden} more`)] : rows;
  return shown.map((row) => terminal.wrap(row, indent + 2).slice(2));
}

function waitingSection(files: readonly RewrittenFile[], terminal: Terminal): string {
  const { colors } = terminal;
  const [first] = files;
  if (!first) return "";
  const rows = files.map(({ file, remaining }) => {
    const rules = [...new Set(remaining.map(({ rule }) => rule))].join(", ");
    return `${colors.yellow("!")} ${colors.bold(oneLine(file))}  ${colors.dim(oneLine(rules))}`;
  });
  return [...rows, terminal.wrap(oneLine(first.reason ?? ""), 2)].join("\n");
}

function closingLines({ files, exports = [], patchFile }: Rewrite, { colors }: Terminal): string {
  const counts = Object.entries(OUTCOMES).flatMap(([name, { label, color }]) => {
    const amount = files.filter(({ outcome }) => outcome === name).length;
    return amount > 0 ? [colors[color](`${plural(amount, "file")} ${label}`)] : [];
  });
  const attempts = files.flatMap((file) => file.attempts);
  const mended = attempts.flatMap(({ evidence, faults }) => (evidence ? faults : [])).length;
  if (mended > 0) counts.unshift(colors.green(`${plural(mended, "fault")} mended`));
  const written = [...files, ...exports].filter(({ applied }) => applied).length;
  const next = [
    written > 0 ? `Wrote ${plural(written, "file")}.` : "No file was changed.",
    patchFile && `Run again with --apply, or: git apply ${oneLine(patchFile)}`,
  ];
  return `${colors.bold(counts.join(" · "))}\n${colors.dim(next.filter(Boolean).join(" "))}`;
}
