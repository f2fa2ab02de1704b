import type { AnalysisReport } from "@truegreen/core/audit";
import { oneLine, plural } from "@truegreen/core/text";
import { placeOf, type Terminal } from "./terminal.js";

/** One line for each entry of a per-file analysis, in a form that `grep` and editors can use. */
export function analysisReport({ analysis, files, problems }: AnalysisReport, { colors }: Terminal): string {
  const rows = files.flatMap((entry) =>
    rowsOf(entry).map(
      ({ line, text }) => `${placeOf({ file: entry.file, line })}  ${colors.dim(oneLine(text))}`,
    ),
  );
  const faults = problems.map((problem) => `${placeOf(problem)}  ${colors.red(oneLine(problem.message))}`);
  const closing = [colors.bold(analysis), plural(files.length, "file"), plural(rows.length, "result")];
  if (faults.length > 0) closing.push(colors.red(`${faults.length} not analysed`));
  return [...rows, ...faults, closing.join(" · ")].join("\n");
}

function rowsOf(entry: AnalysisReport["files"][number]): { line?: number; text: string }[] {
  if ("markers" in entry) {
    return entry.markers.map(({ line, type, test_name }) => ({ line, text: `${type} "${test_name}"` }));
  }
  if ("metrics" in entry) {
    const {
      test_logic_lines: logic,
      assertion_lines: assertion,
      effectiveness_percent: density,
    } = entry.metrics;
    return [{ text: `${plural(logic, "logic line")}, ${assertion} asserting (${density}%)` }];
  }
  const leads = "leads" in entry ? entry.leads : entry.violations;
  return leads.map(({ line, confidence, message }) => ({
    line,
    text: `${message} (${confidence} confidence)`,
  }));
}
