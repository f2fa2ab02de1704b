import type { ReportFile } from "../html/report-data.js";
import { highlight, type Piece } from "./highlight.js";

/** One line of a file as it is shown. A line that a change removed has only its number in the base. */
export interface Line {
  pieces: Piece[];
  number?: number;
  baseNumber?: number;
  change?: "added" | "removed";
}

const CHANGES: Partial<Record<string, Line["change"]>> = { "+": "added", "-": "removed" };

/** Each key typed into the filter draws the file again. */
const listings = new WeakMap<ReportFile, Line[]>();

/** A file's lines, with those that a change removed between them. Without a source, only the changed stretches. */
export function listingOf(file: ReportFile): Line[] {
  const listing = listings.get(file) ?? weave(file);
  listings.set(file, listing);
  return listing;
}

function weave({ source, change }: ReportFile): Line[] {
  const current = source === undefined ? [] : highlight(source);
  const lines: Line[] = [];
  let [number, baseNumber] = [1, 1];
  const keepUntil = (end: number) => {
    for (const pieces of current.slice(number - 1, Math.max(0, end - 1)))
      lines.push({ pieces, number: number++, baseNumber: baseNumber++ });
  };

  for (const hunk of change?.hunks ?? []) {
    keepUntil(hunk.newStart);
    [number, baseNumber] = [Math.max(1, hunk.newStart), Math.max(1, hunk.oldStart)];
    for (const text of hunk.lines.filter((line) => !line.startsWith("\\"))) {
      const kind = CHANGES[text.charAt(0)];
      const coloured = kind === "removed" ? undefined : current[number - 1];
      lines.push({
        pieces: coloured ?? [[text.slice(1).trimEnd()]],
        number: kind === "removed" ? undefined : number++,
        baseNumber: kind === "added" ? undefined : baseNumber++,
        change: kind,
      });
    }
  }
  keepUntil(Infinity);
  return lines;
}
