import type { ReportFinding, ReportFile } from "../html/report-data.js";
import { GROUPS } from "../remarks/remark.js";
import { legend } from "./bar.js";
import { h, number, plural } from "./dom.js";
import { findingCard } from "./finding-card.js";
import { GROUP_STYLES } from "./groups.js";
import { isLine, layOut, spanFinder, type Row } from "./lay-out.js";
import { listingOf, type Line } from "./listing.js";
import { paged } from "./paged.js";
import type { Place } from "./route.js";

const PAGE_ROWS = 240;

export interface SourceView {
  element: HTMLElement;
  /** The finding or the line that a place names, unless it is folded away. */
  reveal(place: Place): HTMLElement | undefined;
}

/** A file's source with its findings in place. */
export function sourceView(
  file: ReportFile,
  findings: readonly ReportFinding[],
  focusLine?: number,
): SourceView {
  const lines = listingOf(file);
  const spanOf = spanFinder(lines);
  const rows = layOut(lines, findings, focusLine);
  const tones = new Map<Line | undefined, string>();
  // The worst finding on a line gives it its colour.
  for (const finding of findings.toSorted((a, b) => GROUPS.indexOf(b.group) - GROUPS.indexOf(a.group))) {
    for (const position of spanOf(finding)) tones.set(lines[position], GROUP_STYLES[finding.group].tone);
  }

  function drawLine(line: Line): HTMLElement {
    const pieces = line.pieces.map(([text, kind]) => (kind ? h("span", kind, text) : text));
    const classes = ["line", line.change, tones.has(line) && "marked", tones.get(line)].filter(Boolean);
    const tag = line.change === "added" ? "ins" : line.change === "removed" ? "del" : "span";
    const attributes = { class: classes.join(" "), "data-line": line.number ?? line.baseNumber };
    return h("div", attributes, h(tag, {}, h("code", {}, pieces)));
  }

  function drawFold(hidden: Row[]): HTMLElement {
    const onclick = () => {
      holder.replaceChildren(paged(hidden, PAGE_ROWS, drawRow).element);
      holder.focus({ preventScroll: true });
    };
    const button = h("button", { class: "more", onclick }, foldLabel(hidden));
    const holder = h("div", { class: "fold", tabindex: -1 }, button);
    return holder;
  }

  function drawRow(row: Row): HTMLElement {
    if (Array.isArray(row)) return drawFold(row);
    return isLine(row) ? drawLine(row) : findingCard(row, { isInSource: spanOf(row).length > 0 });
  }

  const list = paged(rows, PAGE_ROWS, drawRow);
  const isNamed = (row: Row, { finding, line = NaN }: Place) =>
    finding ? "id" in row && row.id === finding : isLine(row) && row.number === line;
  const withheld = lines.length === 0 && (file.change?.withheld ?? file.withheld);
  return {
    element: h(
      "div",
      "source",
      headerOf(file),
      withheld && h("p", "withheld muted", `No source to show. ${withheld}`),
      list.element,
    ),
    reveal: (place) => list.reveal(rows.findIndex((row) => isNamed(row, place))),
  };
}

function foldLabel(hidden: readonly Row[]): string {
  const lines = hidden.filter(isLine);
  const changed = lines.filter(({ change }) => change).length;
  const parts = [
    `Show ${plural(lines.length, "line")}`,
    changed > 0 && `${number(changed)} of them changed`,
    hidden.length > lines.length && `with ${plural(hidden.length - lines.length, "proven test")}`,
  ];
  return parts.filter(Boolean).join(", ");
}

const headerOf = ({ path, change, segments, score }: ReportFile): HTMLElement =>
  h(
    "header",
    {},
    h("h2", {}, path),
    change && h("span", "muted", change.from ? `moved from ${change.from}` : change.kind),
    legend(segments),
    score && h("span", `badge ${score.tone}`, score.text),
  );
