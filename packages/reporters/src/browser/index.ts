import type { ReportData } from "../html/report-data.js";
import { fill, h, number } from "./dom.js";
import { evidenceView } from "./evidence-view.js";
import { filesView } from "./files-view.js";
import { createFilters } from "./filters.js";
import { findingsView } from "./findings-view.js";
import { addressOf, readRoute } from "./route.js";
import { shapeView } from "./shape-view.js";
import baseStyles from "./styles/base.css";
import explorerStyles from "./styles/explorer.css";
import summaryStyles from "./styles/summary.css";
import { summary } from "./summary.js";
import { toggleTheme, topBar } from "./top-bar.js";
import type { View } from "./view.js";

interface Tab {
  id: string;
  label: string;
  isFiltered?: boolean;
  create: () => View;
}

const data = JSON.parse(document.getElementById("report")?.textContent ?? "") as ReportData;
const { shape } = data;
const filters = createFilters(data.remarks, refilter);
let shown = filters.shown();

const filesTab: Tab = {
  id: "files",
  label: "Files",
  isFiltered: true,
  create: () => filesView(data.files, shown, filters),
};
const tabs: Tab[] = [
  filesTab,
  { id: "findings", label: "Findings", isFiltered: true, create: () => findingsView(shown) },
];
if (shape) tabs.push({ id: "shape", label: "Suite shape", create: () => shapeView(shape) });
if (data.tables.length > 0)
  tabs.push({ id: "evidence", label: "Evidence", create: () => evidenceView(data) });

const links = tabs.map(({ id, label }) => h("a", { href: addressOf({ view: id }) }, label));
const tally = h("span", { class: "muted", role: "status" });
const stage = h("div", "stage");
const top = topBar(data.project);
let current: { tab: Tab; view: View } | undefined;

function navigate(route = readRoute()): void {
  const tab = tabs.find(({ id }) => id === route.view) ?? filesTab;
  if (current?.tab !== tab) {
    current = { tab, view: tab.create() };
    fill(stage, current.view.element);
  }
  links.forEach((link, position) => link.setAttribute("aria-current", String(tabs[position] === tab)));
  filters.element.hidden = !tab.isFiltered;
  tally.textContent = tab.isFiltered ? `${number(shown.length)} of ${number(data.remarks.length)} shown` : "";
  current.view.open?.(route);
}

function refilter(): void {
  shown = filters.shown();
  current = undefined;
  // Going to the line again would take the focus from the filter.
  navigate({ ...readRoute(), line: undefined });
}

const SHORTCUTS: Record<string, (() => void) | undefined> = {
  j: () => current?.view.stepRemark?.(1),
  k: () => current?.view.stepRemark?.(-1),
  "]": () => current?.view.stepFile?.(1),
  "[": () => current?.view.stepFile?.(-1),
  "/": () => filters.search.focus(),
  "?": top.showKeys,
  t: toggleTheme,
  ...Object.fromEntries(links.map((link, position) => [position + 1, () => link.click()])),
};

addEventListener("keydown", (event) => {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  if (target === filters.search && key === "Enter") filters.search.blur();
  const isTyping = target instanceof Element && target.closest("input, select, dialog[open]");
  // Some layouts type brackets with Alt or AltGr, which reads as Ctrl and Alt together.
  const isBrowserKey = metaKey || (ctrlKey && !altKey) || (altKey && /\w/.test(key));
  const shortcut = SHORTCUTS[key];
  if (isTyping || isBrowserKey || !shortcut) return;
  event.preventDefault();
  shortcut();
});
addEventListener("hashchange", () => navigate());

document.title = `${data.status} · ${data.project} · truegreen`;
document.head.append(h("style", {}, baseStyles, summaryStyles, explorerStyles));
document.body.append(
  top.element,
  h(
    "main",
    {},
    summary(data),
    h("nav", { class: "tabs", "aria-label": "Views" }, links, tally),
    filters.element,
    stage,
  ),
);
navigate();
