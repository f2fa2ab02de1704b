import type { ReportFinding } from "../html/report-data.js";
import type { Line } from "./listing.js";

const LINES_BEFORE = 3;
const LINES_AFTER = 8;
const SHORTEST_FOLD = 3;
/** A finding on a whole long test stands near its start, where the reader is looking. */
const LONGEST_SPAN = 6;

/** A line, a finding, or a folded run of both. */
export type Row = Line | ReportFinding | Row[];

export const isLine = (row: Row): row is Line => "pieces" in row;

/** The positions in the listing of the lines that a finding is about. It has none if they are not shown. */
export function spanFinder(lines: readonly Line[]): (finding: ReportFinding) => number[] {
  const now = new Map(lines.map(({ number }, position) => [number, position]));
  const before = new Map(lines.map(({ baseNumber }, position) => [baseNumber, position]));
  return ({ line = 0, endLine = line, baseLine }) => {
    const last = endLine - line < LONGEST_SPAN ? endLine : line;
    const positions = baseLine ? [before.get(baseLine)] : range(line, last).map((number) => now.get(number));
    return positions.filter((position) => position !== undefined);
  };
}

/** Good news is passed over in a file that has something to repair. */
export function worthAStop(findings: readonly ReportFinding[]): readonly ReportFinding[] {
  const faults = findings.filter(({ group }) => group !== "witness");
  return faults.length > 0 ? faults : findings;
}

/** Puts each finding under its line, and folds the stretches far from every stop, change and `focusLine`. */
export function layOut(
  lines: readonly Line[],
  findings: readonly ReportFinding[],
  focusLine?: number,
): Row[] {
  const spanOf = spanFinder(lines);
  const under = Map.groupBy(findings, (finding) => spanOf(finding).at(-1) ?? -1);
  const stops = worthAStop(findings).flatMap(spanOf);
  // Changes above the first finding would push it out of the window.
  const firstStop = stops.length > 0 ? stops.reduce((a, b) => Math.min(a, b)) : 0;
  const wanted = lines.flatMap(({ change, number = NaN }, position) =>
    (change && position >= firstStop) || number === focusLine ? position : [],
  );
  const near = new Set([...stops, ...wanted].flatMap((at) => range(at - LINES_BEFORE, at + LINES_AFTER)));

  const rows: Row[] = under.get(-1) ?? [];
  let far: Row[] = [];
  const closeRun = () => {
    rows.push(...(far.length < SHORTEST_FOLD ? far : [far]));
    far = [];
  };
  lines.forEach((line, position) => {
    const isFar = near.size > 0 && !near.has(position);
    if (!isFar) closeRun();
    (isFar ? far : rows).push(line, ...(under.get(position) ?? []));
  });
  closeRun();
  return rows;
}

const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, offset) => from + offset);
