import { groupByCause, isFirm, type Cause, type Finding, type Priority } from "@truegreen/core/audit";
import { clipped, oneLine, plural } from "@truegreen/core/text";
import { indented, placeOf, plain, type Terminal } from "./terminal.js";

const MOST_IN_FULL = 3;
const MOST_IN_BRIEF = 5;
const MOST_NAMED = 3;

export function priorityBadge(priority: Priority, { colors }: Terminal): string {
  const paint = { P0: colors.red, P1: colors.yellow, P2: colors.cyan }[priority];
  return colors.bold(paint(priority));
}

/** A section for each rule and priority. Unless `all` is set, a section's size does not grow with the suite. */
export function findingSections(findings: readonly Finding[], terminal: Terminal, all: boolean): string[] {
  const sections = new Map<string, [Cause, ...Cause[]]>();
  for (const cause of groupByCause(findings)) {
    const key = `${cause.finding.priority} ${cause.finding.rule}`;
    const section = sections.get(key);
    if (section) section.push(cause);
    else sections.set(key, [cause]);
  }
  return [...sections.values()].map((causes) => section(causes, terminal, all));
}

function section(causes: [Cause, ...Cause[]], terminal: Terminal, all: boolean): string {
  const { colors } = terminal;
  const { rule, priority, reason } = causes[0].finding;
  const isLead = !isFirm(causes[0].finding);
  const findings = causes.flatMap(({ finding, repeats }) => [finding, ...repeats]);
  const tests = new Set(findings.flatMap(({ file, tests }) => tests.map(({ line }) => `${file}:${line}`)));
  const files = new Set(findings.map(({ file }) => file));
  const reach = `${tests.size > 0 ? `${plural(tests.size, "test")} in ` : ""}${plural(files.size, "file")}`;
  const badge = isLead ? colors.dim("lead") : priorityBadge(priority, terminal);

  const inFull = all ? causes.length : priority === "P2" || isLead ? 1 : MOST_IN_FULL;
  const brief = causes.slice(inFull, inFull + MOST_IN_BRIEF).map((cause) => inBrief(cause, causes, terminal));
  const hidden = causes.length - inFull - brief.length;
  if (hidden > 0) brief.push(colors.dim(`  … and ${hidden} more; --all shows them.`));
  return [
    `${badge} ${colors.bold(oneLine(rule))} ${colors.dim(`· ${reach}`)}\n${colors.dim(terminal.wrap(oneLine(reason), 2))}`,
    ...causes.slice(0, inFull).map((cause) => inDetail(cause, terminal, all)),
    ...(brief.length > 0 ? [brief.join("\n")] : []),
  ].join("\n\n");
}

function inDetail({ finding, repeats, symptoms }: Cause, terminal: Terminal, all: boolean): string {
  const { colors } = terminal;
  const some = (names: string[]) => {
    const shown = all ? names : names.slice(0, MOST_NAMED);
    return shown.join(", ") + (names.length > shown.length ? ` and ${names.length - shown.length} more` : "");
  };
  const labelled = (label: string, text: string) =>
    text && `    ${label}${" ".repeat(2)}${terminal.wrap(text, 11).trimStart()}`;
  const titles = [finding, ...repeats].flatMap(({ tests }) => tests.map(({ name }) => `"${oneLine(name)}"`));
  const related = [
    ...repeats.map(({ line }, position) =>
      position > 0 ? `${line}` : `${repeats.length > 1 ? "lines" : "line"} ${line}`,
    ),
    ...symptoms.map(({ rule, line }) => `${oneLine(rule)} on line ${line}`),
  ];
  const origin = finding.source === "analysis" ? "" : colors.dim(` (${oneLine(finding.source)})`);
  return [
    `  ${colors.underline(placeOf(finding))}${origin}`,
    terminal.wrap(oneLine(finding.message), 4),
    indented(terminal.frame(finding.file, finding.line, finding.endLine) || oneLine(finding.evidence), 4),
    labelled(colors.dim(titles.length === 1 ? "Test " : "Tests"), some([...new Set(titles)])),
    labelled(colors.dim("Also "), some(related)),
    labelled(colors.green("Fix  "), plain(finding.fix)),
  ]
    .filter(Boolean)
    .join("\n");
}

function inBrief(
  { finding, repeats }: Cause,
  section: readonly Cause[],
  { colors, width }: Terminal,
): string {
  const place = placeOf(finding) + (repeats.length > 0 ? ` (+${repeats.length})` : "");
  const room = Math.max(30, width - place.length - 4);
  // Where the message has been said already, the test's title tells more.
  const isSaid = section.find((other) => other.finding.message === finding.message)?.finding !== finding;
  const [test] = finding.tests;
  const message = oneLine(isSaid && test ? `"${test.name}"` : finding.message);
  return `  ${place}  ${colors.dim(clipped(message, room - 1))}`;
}
