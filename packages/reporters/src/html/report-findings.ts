import type { Remark } from "../remarks/remark.js";
import type { ReportFinding, ReportFile } from "./report-data.js";

/** Numbers the remarks for links, and widens each change to the code to its whole lines. */
export function reportFindings(remarks: readonly Remark[], files: readonly ReportFile[]): ReportFinding[] {
  const lines = new Map(files.map(({ path, source }) => [path, source?.split(/\r\n?|\n/)]));
  return remarks.map((remark, index) => {
    const { diff, file = "" } = remark;
    return { ...remark, id: index + 1, diff: diff && inWholeLines(diff, lines.get(diff.file ?? file)) };
  });
}

/** Two changes of `a` to `b` on one line look alike until the rest of the line stands round them. */
function inWholeLines(diff: NonNullable<Remark["diff"]>, source: readonly string[] = []): Remark["diff"] {
  const { removed, added, line, column } = diff;
  if (line === undefined || column === undefined) return diff;
  const text = source.slice(line - 1, line - 1 + removed.split("\n").length).join("\n");
  if (!text.startsWith(removed, column - 1)) return diff;
  const before = text.slice(0, column - 1).trimStart();
  const after = text.slice(column - 1 + removed.length);
  return { ...diff, removed: before + removed + after, added: before + added + after };
}
