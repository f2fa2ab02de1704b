import type { ReportFinding, ReportFile } from "../html/report-data.js";
import { GROUPS } from "../remarks/remark.js";
import { bar } from "./bar.js";
import { fill, h, number } from "./dom.js";
import { keepsFile } from "./filters.js";
import { GROUP_STYLES } from "./groups.js";
import { worthAStop } from "./lay-out.js";
import { paged } from "./paged.js";
import { addressOf, type Place } from "./route.js";
import { sourceView, type SourceView } from "./source-view.js";
import type { View } from "./view.js";

const PAGE_FILES = 80;

/** The files, worst first, beside the source of the chosen one. */
export function filesView(all: readonly ReportFile[], shown: readonly ReportFinding[]): View {
  const findingsOf = Map.groupBy(shown, ({ file }) => file);
  const own = (file: ReportFile) => findingsOf.get(file.path) ?? [];
  const files = all.filter((file) => own(file).length > 0 || keepsFile(file.path));

  const list = paged(files, PAGE_FILES, (file) => fileRow(file, own(file)));
  const sidebar = h("nav", { class: "files", "aria-label": "Files" }, list.element);
  const pane = h("div", "pane");
  const sources = new Map<ReportFile, SourceView>();
  let position = -1;

  function openSource(file: ReportFile, place: Place): HTMLElement | undefined {
    const kept = sources.get(file);
    const isFolded = (place.finding ?? place.line) && !kept?.reveal(place);
    const source = kept && !isFolded ? kept : sourceView(file, own(file), place.line);
    sources.set(file, source);
    if (source.element.parentNode !== pane) {
      fill(pane, source.element);
      const { top } = pane.getBoundingClientRect();
      if (top < 0 || (place.file && top > innerHeight * 0.7)) pane.scrollIntoView();
    }
    return source.reveal(place);
  }

  function markRow(file: ReportFile): void {
    sidebar.querySelector("[aria-current]")?.removeAttribute("aria-current");
    position = files.indexOf(file);
    const row = list.reveal(position);
    if (!row) return;
    row.ariaCurrent = "true";
    // Scrolls the sidebar alone, where `scrollIntoView` would move the page too.
    const lowest = row.offsetTop + row.offsetHeight - sidebar.clientHeight;
    sidebar.scrollTop = Math.min(row.offsetTop, Math.max(sidebar.scrollTop, lowest));
  }

  const lineOf = ({ line, baseLine }: ReportFinding) => line ?? baseLine ?? 0;
  return {
    element: h("div", "explorer", sidebar, pane),
    stops: files.flatMap((file) => worthAStop(own(file)).toSorted((a, b) => lineOf(a) - lineOf(b))),
    open(place) {
      // A link to a line is followed even where the filters hide its file.
      const named = (place.line ? all : files).find(({ path }) => path === place.file);
      const file = named ?? files[0];
      if (!file) {
        fill(pane, h("p", "empty", all.length > 0 ? "No file matches the filters." : "No files."));
        return undefined;
      }
      markRow(file);
      return openSource(file, named ? place : {});
    },
    neighbour: (direction) => files[position + direction]?.path,
  };
}

function fileRow(
  { path, score, segments, change }: ReportFile,
  findings: readonly ReportFinding[],
): HTMLElement {
  const cut = path.lastIndexOf("/") + 1;
  const counts = GROUPS.filter((group) => group !== "witness").flatMap((group) => {
    const { label, tone } = GROUP_STYLES[group];
    const count = findings.filter((finding) => finding.group === group).length;
    return count > 0 ? h("span", `count ${tone}`, `${number(count)} ${label}`) : [];
  });
  return h(
    "a",
    { class: "file", href: addressOf({ view: "files", file: path }), title: path },
    h("span", "name", path.slice(cut)),
    h("span", `score ${score?.tone ?? "idle"}`, score?.text ?? change?.kind ?? "source"),
    h("span", "folder", path.slice(0, cut)),
    h("span", "counts", counts),
    segments.length > 0 && bar(segments),
  );
}
