import type { Diff, DiffFinding } from "@truegreen/core/diff";
import { clipped, markdownCode, markdownText, plural } from "@truegreen/core/text";

/** A comment on a pull request fits one screen. The rest is folded away, up to what a comment may hold. */
const [MOST_SHOWN, MOST_FOLDED] = [5, 50];
const LONGEST_MESSAGE = 500;

export const diffMarkdown = (diff: Diff): string =>
  `## truegreen diff: ${diff.status}\n\n${markdownText(diff.reason)}\n\n${diffFindingsMarkdown(diff)}`;

/** What a diff found, without its status. */
export function diffFindingsMarkdown({ findings, warnings, blockers, receipt, base, files }: Diff): string {
  const standing = findings.filter(({ accepted }) => !accepted);
  const items = [
    ...(receipt?.failures ?? []).map(({ test, message, ...place }) =>
      item("❌ **failed**", place, [test, message.split("\n")[0]].filter(Boolean).join(": ")),
    ),
    ...[...blockers, ...(receipt?.blockers ?? [])].map(({ message, hint }) =>
      item("⛔ **blocked**", {}, `${message} ${hint}`),
    ),
    ...standing.map(ofFinding),
    ...warnings.map((warning) => item(`⚠️ **${markdownText(warning.code)}**`, warning, warning.message)),
    ...findings.filter(({ accepted }) => accepted).map(ofFinding),
  ];
  const folded = items.slice(MOST_SHOWN, MOST_SHOWN + MOST_FOLDED);
  const hasFailure = standing.some(({ level }) => level === "failure");
  return [
    items.slice(0, MOST_SHOWN).join("\n"),
    folded.length > 0 &&
      `<details><summary>${items.length - MOST_SHOWN} more</summary>\n\n${folded.join("\n")}\n\n</details>`,
    hasFailure && "A person can accept a finding by its id, with `--accept`.",
    base !== null &&
      `<sub>${plural(files.length, "file")} changed since ${base.slice(0, 7)}${receipt ? `; ${plural(receipt.counts.passed, "test")} passed` : ""}.</sub>`,
  ]
    .filter(Boolean)
    .map((section) => `${String(section)}\n`)
    .join("\n");
}

function ofFinding(finding: DiffFinding): string {
  const { id, kind, level, message, fix, accepted } = finding;
  const head = item(
    `${accepted ? "✅ accepted:" : level === "failure" ? "❌" : "⚠️"} **${kind}**`,
    finding,
    message,
  );
  return `${head}${level === "failure" && !accepted ? `<br>${prose(fix)}` : ""} <sub>id ${markdownCode(id)}</sub>`;
}

const item = (head: string, { file, line }: { file?: string; line?: number }, message: string) =>
  `- ${head}${file ? ` ${markdownCode(line ? `${file}:${line}` : file)}` : ""}<br>${prose(message)}`;

/** What a message quotes as code stays code, and the rest stays text. A name after `@` would notify somebody. */
const prose = (text: string) =>
  clipped(text, LONGEST_MESSAGE)
    .split(/`([^`]+)`/)
    .map((part, position) =>
      position % 2 ? markdownCode(part) : markdownText(part).replaceAll("@", "@<!-- -->"),
    )
    .join("");
