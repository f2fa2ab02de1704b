import type { ReportData, Table } from "../html/report-data.js";
import { h } from "./dom.js";
import type { View } from "./view.js";

export const evidenceView = ({ tables, output }: ReportData): View => ({
  element: h(
    "div",
    "panels",
    tables.map(tablePanel),
    output && h("section", "panel", h("h2", {}, "Output"), h("pre", "evidence", output)),
  ),
});

function tablePanel({ title, columns, rows }: Table): HTMLElement {
  const row = (tag: "th" | "td", cells: readonly string[]) =>
    h(
      "tr",
      {},
      cells.map((cell) => h(tag, { dir: "auto" }, cell)),
    );
  const body = rows.map((cells) => row("td", cells));
  const table = h("table", {}, h("thead", {}, row("th", columns)), h("tbody", {}, body));
  return h("section", "panel", h("h2", {}, title), table);
}
