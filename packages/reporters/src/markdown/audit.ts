import {
  auditCaveats,
  auditSummary,
  groupByCause,
  isFirm,
  notJudged,
  roundedPercent,
  type Audit,
  type Cause,
} from "@truegreen/core/audit";
import { markdownBlock, markdownCode, markdownTable, markdownText, someOf } from "@truegreen/core/text";

/** With these bounds, the report of any suite fits a pull request comment. */
const MOST_CAUSES = 30;
const MOST_ROWS = 30;
const MOST_NAMED = 5;
const MOST_EVIDENCE_LINES = 8;

export function auditMarkdown(audit: Audit): string {
  const { verdict, figures } = auditSummary(audit);
  const { sound, weak, hollow, skipped } = audit.totals.tests;
  const causes = groupByCause(audit.findings.filter(isFirm));
  const blocks = [
    `# Test audit: ${verdict}`,
    figures.join(" · "),
    `Tests: ${hollow} proving nothing, ${weak} weak, ${sound} sound, ${skipped} skipped.`,
    ...(audit.baselined.length > 0 ? [`Findings accepted by the baseline: ${audit.baselined.length}.`] : []),
    ...auditCaveats(audit).map(prose),
    ...table(
      "Not judged",
      ["File", "Cause", "Message"],
      notJudged(audit).map((problem) => [
        place(problem),
        markdownText(problem.cause),
        markdownText(problem.message),
      ]),
    ),
    ...table(
      "Files to rewrite",
      ["File", "Priority", "Effectiveness"],
      audit.directive.filesToRewrite.map((entry) => [
        place(entry),
        entry.priority,
        `${roundedPercent(entry.effectiveness)}%`,
      ]),
    ),
    ...(audit.models ? modelsSection(audit.models) : []),
    ...(causes.length > 0 ? ["## Findings"] : []),
    ...causes.slice(0, MOST_CAUSES).flatMap(describeCause),
    ...rest(causes.length - MOST_CAUSES),
    ...table(
      "Suppressed",
      ["Place", "Rule", "Reason"],
      audit.suppressed.map((finding) => [
        place(finding),
        markdownText(finding.rule),
        markdownText(finding.justification),
      ]),
    ),
    ...table(
      "Suppressions that do not count",
      ["Place", "Why"],
      audit.invalidSuppressions.map((entry) => [place(entry), markdownText(entry.message)]),
    ),
  ];
  return `${blocks.join("\n\n")}\n`;
}

const modelsSection = ({
  mode,
  reason,
  stages,
  summary,
  recommendations,
}: NonNullable<Audit["models"]>): string[] => [
  ...table(
    `Models: ${mode} mode`,
    ["Stage", "Model", "State"],
    stages.map(({ stage, model, state }) => [stage, markdownText(model), state]),
  ),
  markdownText(`${reason}. ${summary}`.trim()),
  ...recommendations.map((text) => `- ${markdownText(text)}`),
];

function describeCause({ finding, repeats, symptoms }: Cause): string[] {
  const titles = new Set(
    [finding, ...repeats].flatMap(({ tests }) => tests.map(({ name }) => `"${markdownText(name)}"`)),
  );
  const related = [...repeats, ...symptoms].map(({ rule, line }) => `${markdownText(rule)} on line ${line}`);
  const points = Object.entries({
    Why: prose(finding.reason),
    Tests: someOf([...titles], MOST_NAMED),
    Also: someOf(related, MOST_NAMED),
    Fix: prose(finding.fix),
  });
  return [
    `### ${finding.priority} ${markdownText(finding.rule)} at ${place(finding)}`,
    prose(finding.message),
    markdownBlock(finding.evidence.split("\n", MOST_EVIDENCE_LINES).join("\n"), "ts"),
    points.flatMap(([label, text]) => (text ? [`- **${label}:** ${text}`] : [])).join("\n"),
  ];
}

/** Messages quote code between backticks. That stays code, and everything else becomes plain text. */
const prose = (text: string): string =>
  text
    .split(/(?<!`)`([^`\r\n]+)`(?!`)/)
    .map((part, position) => (position % 2 === 1 ? markdownCode(part) : markdownText(part)))
    .join("");

const place = ({ file, line }: { file: string; line?: number }) =>
  markdownText(line === undefined ? file : `${file}:${line}`);

const rest = (hidden: number) =>
  hidden > 0 ? [`… and ${hidden} more. The JSON and HTML reports hold them all.`] : [];

function table(title: string, columns: string[], rows: string[][]): string[] {
  if (rows.length === 0) return [];
  return [`## ${title}`, markdownTable(columns, rows.slice(0, MOST_ROWS)), ...rest(rows.length - MOST_ROWS)];
}
