import path from "node:path";
import { visible } from "@truegreen/core/text";
import type { ProjectView } from "../context.js";
import { collectRemarks } from "../remarks/collect-remarks.js";
import type { Group, Remark } from "../remarks/remark.js";
import { stepResultsOf, type Reportable } from "../remarks/step-results.js";

type Level = "error" | "warning" | "notice";

const LEVELS: Partial<Record<Group, Level>> = {
  failure: "error",
  P0: "error",
  P1: "warning",
  weakening: "warning",
  P2: "notice",
  gap: "notice",
};
/** GitHub shows this many of each level for one step, and drops the rest without a word. */
const MOST_PER_LEVEL = 10;
const LONGEST_MESSAGE = 4000;
const MOST_TESTS = 3;

/** GitHub Actions workflow commands that mark the worst remarks on their lines. */
export async function githubAnnotations(project: ProjectView, document: Reportable): Promise<string> {
  const results = stepResultsOf(document);
  const redact = project.mask;
  // GitHub reads paths from the top of the repository.
  const folder = await project.repositoryFolder();
  const gated = new Set(results.audit?.directive.filesToRewrite.map(({ file }) => file));
  const levelOf = ({ group, file = "" }: Remark) =>
    group === "P1" && gated.has(file) ? "error" : LEVELS[group];

  function annotation(level: Level, remark: Remark): string {
    const { group, rule, file, line, endLine } = remark;
    const properties = Object.entries({
      file: file && path.posix.join(folder, file),
      line,
      endLine,
      title: `truegreen: ${group.startsWith("P") ? `${group} ` : ""}${rule}`,
    }).flatMap(([name, value]) => (value ? `${name}=${escapeProperty(String(value))}` : []));
    const message = redact(messageOf(remark)).slice(0, LONGEST_MESSAGE);
    return `::${level} ${properties.join(",")}::${escapeData(message)}\n`;
  }

  const remarks = collectRemarks(results);
  const lines = (["error", "warning", "notice"] as const).flatMap((level) => {
    const own = remarks.filter((remark) => levelOf(remark) === level);
    if (own.length > MOST_PER_LEVEL) {
      const more = own.length - (MOST_PER_LEVEL - 1);
      const message = `${more} more ${level}s are not marked. The full report has them all.`;
      own.splice(MOST_PER_LEVEL - 1, more, { group: "gap", rule: "more", message });
    }
    return own.map((remark) => annotation(level, remark));
  });
  return lines.join("");
}

function messageOf({ message, tests = [], diff, points = [] }: Remark): string {
  const more = tests.length > MOST_TESTS ? [`And ${tests.length - MOST_TESTS} more tests.`] : [];
  return [
    message,
    ...tests.slice(0, MOST_TESTS).map((name) => `Test: ${name}`),
    ...more,
    ...(diff ? [diff.caption, `- ${diff.removed}`, `+ ${diff.added}`] : []),
    ...points.map(([label, text]) => `${label}: ${text}`),
  ].join("\n");
}

const escapeData = (text: string) =>
  visible(text.replace(/\r\n?/g, "\n")).replace(/[%\n]/g, encodeURIComponent);

const escapeProperty = (text: string) => escapeData(text).replace(/[:,]/g, encodeURIComponent);
