import type { Audit } from "../audit/audit.js";
import { groupByCause, type Cause } from "../audit/causes.js";
import { isFirm } from "../audit/finding.js";
import { oneLine } from "../text/markdown-text.js";
import { clipped } from "../text/shown-text.js";

/** Every line costs the agent some of its context. */
const MOST_ENTRIES = 8;
const LONGEST_LINE = 700;

/** A short list, in which a user's text cannot begin a line of its own. `command` shows the rest. */
export function listed(entries: readonly string[], command: string): string[] {
  const lines = entries.slice(0, MOST_ENTRIES).map((entry) => `- ${clipped(oneLine(entry), LONGEST_LINE)}`);
  const hidden = entries.length - lines.length;
  return hidden > 0 ? [...lines, `- ${hidden} more: run \`${command}\`.`] : lines;
}

/** The firm findings and unjudged files among `files`, one line each. */
export function findingLines(audit: Audit, files: ReadonlySet<string>): string[] {
  const findings = audit.findings.filter((finding) => isFirm(finding) && files.has(finding.file));
  const problems = audit.problems.filter(({ file }) => files.has(file));
  return listed(
    [
      ...problems.map(({ file, message }) => `${file} could not be audited: ${message}`),
      ...groupByCause(findings).map(describe),
    ],
    "npx truegreen audit",
  );
}

function describe({ finding, repeats }: Cause): string {
  const { file, line, priority, rule, message, fix } = finding;
  const also = repeats.length > 0 ? ` Also on line ${repeats.map((repeat) => repeat.line).join(", ")}.` : "";
  return `${file}:${line} ${priority} ${rule}: ${message} Fix: ${fix}${also}`;
}
