import type { ReportFile } from "../html/report-data.js";
import { GROUPS, type Remark } from "../remarks/remark.js";
import { legend } from "./bar.js";
import { h, plural } from "./dom.js";
import { GROUP_STYLES } from "./groups.js";
import { highlight, type Piece } from "./highlight.js";
import { paged } from "./paged.js";
import { remarkCard } from "./remark-card.js";

const CONTEXT_LINES = 8;
const SHORTEST_FOLD = 12;
/** A remark on a whole long test stands near its start, where the reader is looking. */
const LONGEST_SPAN = 12;
const PAGE_ROWS = 240;

/** A line's number, a remark, or a folded run of both. */
type Row = number | Remark | Row[];

/** Each key typed into the filter draws the file again. */
const highlighted = new WeakMap<ReportFile, Piece[][]>();

export interface SourceView {
  element: HTMLElement;
  /** The remarks in the order in which they stand. */
  remarks: Remark[];
  reveal(target: Remark | number): HTMLElement | undefined;
}

/** A file's source with its remarks in place. Long stretches far from them, and from `focusLine`, are folded. */
export function sourceView(file: ReportFile, remarks: readonly Remark[], focusLine?: number): SourceView {
  const lines = highlighted.get(file) ?? (file.source === undefined ? [] : highlight(file.source));
  highlighted.set(file, lines);
  const rows = layOut(lines.length, remarks, focusLine);
  const tones = new Map<number, string>();
  // The worst remark on a line gives it its colour.
  for (const remark of remarks.toSorted((a, b) => GROUPS.indexOf(b.group) - GROUPS.indexOf(a.group))) {
    for (const line of range(remark.line ?? 1, lastLine(remark)))
      tones.set(line, GROUP_STYLES[remark.group].tone);
  }

  function drawLine(line: number): HTMLElement {
    const pieces = (lines[line - 1] ?? []).map(([text, kind]) => (kind ? h("span", kind, text) : text));
    const marks = tones.has(line) ? ` marked ${tones.get(line) ?? ""}` : "";
    return h("div", { class: `line${marks}`, "data-line": line }, h("code", {}, pieces));
  }

  function drawFold(hidden: Row[]): HTMLElement {
    const onclick = () => {
      const opened = paged(hidden, PAGE_ROWS, drawRow).element;
      holder.replaceChildren(opened);
      holder.focus({ preventScroll: true });
    };
    const count = hidden.filter((row) => typeof row === "number").length;
    const good = count < hidden.length ? `, with ${plural(hidden.length - count, "proven test")}` : "";
    const label = `Show ${plural(count, "line")}${good}`;
    const holder = h("div", { class: "fold", tabindex: -1 }, h("button", { class: "more", onclick }, label));
    return holder;
  }

  function drawRow(row: Row): HTMLElement {
    if (typeof row === "number") return drawLine(row);
    if (Array.isArray(row)) return drawFold(row);
    return remarkCard(row, { isInSource: anchorOf(row, lines.length) > 0 });
  }

  const list = paged(rows, PAGE_ROWS, drawRow);
  const { score, withheld } = file;
  const header = h(
    "header",
    {},
    h("h2", {}, file.path),
    legend(file.segments),
    score && h("span", `badge ${score.tone}`, `${score.percent}% ${score.label}`),
  );
  return {
    element: h(
      "div",
      "source",
      header,
      withheld && h("p", "empty", `No source to show. ${withheld}`),
      list.element,
    ),
    remarks: rows.filter((row): row is Remark => typeof row === "object" && !Array.isArray(row)),
    reveal: (target) => list.reveal(rows.indexOf(target)),
  };
}

const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, offset) => from + offset);

const lastLine = ({ line = 0, endLine = line }: Remark) => (endLine - line < LONGEST_SPAN ? endLine : line);

/** The line that a remark follows; 0 for one that has no line in this source. */
const anchorOf = (remark: Remark, lineCount: number) => (lastLine(remark) > lineCount ? 0 : lastLine(remark));

function layOut(lineCount: number, remarks: readonly Remark[], focusLine: number | undefined): Row[] {
  const after = new Map<number, Remark[]>();
  const near = new Set(focusLine ? range(focusLine - CONTEXT_LINES, focusLine + CONTEXT_LINES) : []);
  // Witnesses fold away in a file that has something to repair.
  const hasFaults = remarks.some(({ group }) => group !== "witness");
  for (const remark of remarks) {
    const anchor = anchorOf(remark, lineCount);
    after.set(anchor, [...(after.get(anchor) ?? []), remark]);
    if (anchor === 0 || (hasFaults && remark.group === "witness")) continue;
    for (const line of range((remark.line ?? anchor) - CONTEXT_LINES, anchor + CONTEXT_LINES)) near.add(line);
  }

  const rows: Row[] = after.get(0) ?? [];
  let far: Row[] = [];
  const closeRun = () => {
    rows.push(...(far.length < SHORTEST_FOLD ? far : [far]));
    far = [];
  };
  for (const line of range(1, lineCount)) {
    const isFar = near.size > 0 && !near.has(line);
    if (!isFar) closeRun();
    (isFar ? far : rows).push(line, ...(after.get(line) ?? []));
  }
  closeRun();
  return rows;
}
