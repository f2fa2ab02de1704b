import { groupByCause, isFirm, type Audit, type Cause } from "@truegreen/core/audit";
import { clipped, oneLine } from "@truegreen/core/text";

/** Every line costs the agent some of its context. */
const MOST_ENTRIES = 8;
const LONGEST_LINE = 500;

/** The firm findings and unjudged files among `files`, one line each. */
export function findingLines(audit: Audit, files: ReadonlySet<string>): string[] {
  const findings = audit.findings.filter((finding) => isFirm(finding) && files.has(finding.file));
  const entries = [
    ...audit.problems
      .filter(({ file }) => files.has(file))
      .map(({ file, message }) => `${file} could not be audited: ${message}`),
    ...groupByCause(findings).map(describe),
  ];
  const lines = entries.slice(0, MOST_ENTRIES).map((entry) => `- ${clipped(oneLine(entry), LONGEST_LINE)}`);
  const hidden = entries.length - lines.length;
  return hidden > 0 ? [...lines, `- ${hidden} more: run \`truegreen audit\` on these files.`] : lines;
}

function describe({ finding, repeats }: Cause): string {
  const { file, line, priority, rule, message, fix } = finding;
  const also = repeats.length > 0 ? ` Also on line ${repeats.map((repeat) => repeat.line).join(", ")}.` : "";
  return `${file}:${line} ${priority} ${rule}: ${message} Fix: ${fix}${also}`;
}
