import type { ReportFinding, ReportData } from "../html/report-data.js";
import { fill, h, number } from "./dom.js";
import { evidenceView } from "./evidence-view.js";
import { filesView } from "./files-view.js";
import { createFilters } from "./filters.js";
import { findingsView } from "./findings-view.js";
import { addressOf, amendRoute, onAddressChange, placeOf, route, type Filter, type Place } from "./route.js";
import { shapeView } from "./shape-view.js";
import { listenToKeys } from "./shortcuts.js";
import { createStepper, nextStop } from "./stepper.js";
import baseStyles from "./styles/base.css";
import explorerStyles from "./styles/explorer.css";
import findingStyles from "./styles/finding.css";
import summaryStyles from "./styles/summary.css";
import { summary } from "./summary.js";
import { toggleTheme, topBar } from "./top-bar.js";
import { goTo, type Direction, type View } from "./view.js";

interface Tab {
  id: string;
  label: string;
  create: (shown: readonly ReportFinding[]) => View;
}

const data = JSON.parse(document.getElementById("report")?.textContent ?? "") as ReportData;
const { shape } = data;
const filesTab: Tab = { id: "files", label: "Files", create: (shown) => filesView(data.files, shown) };
const findingsTab: Tab = { id: "findings", label: "Findings", create: findingsView };
const tabs = [filesTab, findingsTab];
if (shape) tabs.push({ id: "shape", label: "Suite shape", create: () => shapeView(shape) });
if (data.tables.length > 0)
  tabs.push({ id: "evidence", label: "Evidence", create: () => evidenceView(data) });

const filters = createFilters(data.findings, refilter);
const stepper = createStepper(step);
const links = tabs.map(({ label }) => h("a", {}, label));
const tally = h("span", { class: "muted", role: "status" });
const stage = h("div", { class: "stage", onclick: choose });
const top = topBar(data.project);

// A phone has no room for the files beside a source, so there the list of findings comes first.
const isNarrow = matchMedia("(width < 860px)").matches;
const firstTab = isNarrow && !route.place.file && filters.apply().length > 0 ? findingsTab : filesTab;
const currentTab = () => tabs.find(({ id }) => id === route.place.view) ?? firstTab;

/** A view is kept for as long as it would show the same, so that it is as the reader left it. */
const views = new Map<Tab, { key: string; view: View }>();
const currentView = () => views.get(currentTab())?.view;

/** Brings the page in line with the address, and gives the element that the address names. */
function draw(): HTMLElement | undefined {
  const tab = currentTab();
  const shown = filters.apply();
  const key = JSON.stringify([route.filter, shown.map(({ id }) => id)]);
  const kept = views.get(tab);
  const view = kept?.key === key ? kept.view : tab.create(shown);
  views.set(tab, { key, view });
  if (view.element.parentNode !== stage) fill(stage, view.element);
  links.forEach((link, position) => {
    link.href = addressOf({ view: tabs[position]?.id });
    link.ariaCurrent = String(tabs[position] === tab);
  });
  filters.element.hidden = !view.stops;
  tally.textContent = view.stops ? `${number(shown.length)} of ${number(data.findings.length)} shown` : "";
  stepper.show(view.stops ?? [], route.place);
  return view.open?.(route.place);
}

function navigate(): void {
  const target = draw();
  const { scroll } = Object(history.state) as { scroll?: number };
  if (scroll !== undefined) scrollTo(0, scroll);
  if (target) goTo(target, { isGlimpseEnough: scroll !== undefined });
}

const moveTo = (place: Place) => amendRoute({ place: { view: currentTab().id, ...place } });

function refilter(filter: Filter): void {
  amendRoute({ filter, place: { view: currentTab().id, file: route.place.file } });
  draw();
}

function step(direction: Direction): void {
  const stop = nextStop(currentView()?.stops ?? [], route.place, direction);
  if (!stop) return;
  moveTo(placeOf(stop));
  navigate();
}

function stepFile(direction: Direction): void {
  const file = currentView()?.neighbour?.(direction);
  if (file === undefined) return;
  moveTo({ file });
  navigate();
}

/** A click on a finding makes it the reader's place. */
function choose({ target }: Event): void {
  const card = target instanceof Element ? target.closest("[data-finding]") : null;
  const finding = data.findings[Number(card?.getAttribute("data-finding")) - 1];
  if (!finding) return;
  moveTo(placeOf(finding));
  stepper.show(currentView()?.stops ?? [], route.place);
}

history.scrollRestoration = "manual";
// This runs before a link is followed, so the back button finds the window where it was.
addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a")) history.replaceState({ scroll: scrollY }, "");
});
onAddressChange(navigate);
listenToKeys({
  j: () => step(1),
  k: () => step(-1),
  "]": () => stepFile(1),
  "[": () => stepFile(-1),
  "/": () => filters.search.focus(),
  "?": top.showKeys,
  t: toggleTheme,
  ...Object.fromEntries(links.map((link, position) => [position + 1, () => link.click()])),
});

document.title = `${data.status} · ${data.project} · truegreen`;
document.head.append(h("style", {}, baseStyles, summaryStyles, explorerStyles, findingStyles));
document.body.append(
  top.element,
  h(
    "main",
    {},
    summary(data),
    h("nav", { class: "tabs", "aria-label": "Views" }, links, tally),
    filters.element,
    stage,
    stepper.element,
  ),
);
navigate();
