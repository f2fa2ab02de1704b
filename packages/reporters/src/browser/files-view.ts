import type { ReportFile } from "../html/report-data.js";
import { GROUPS, type Remark } from "../remarks/remark.js";
import { bar } from "./bar.js";
import { fill, h, number } from "./dom.js";
import type { Filters } from "./filters.js";
import { GROUP_STYLES } from "./groups.js";
import { paged } from "./paged.js";
import { addressOf } from "./route.js";
import { sourceView, type SourceView } from "./source-view.js";
import { goTo, type Direction, type View } from "./view.js";

const PAGE_FILES = 80;

/** The files, worst first, beside the source of the chosen one. */
export function filesView(all: readonly ReportFile[], shown: readonly Remark[], filters: Filters): View {
  const remarksOf = new Map(all.map(({ path }): [string, Remark[]] => [path, []]));
  for (const remark of shown) remarksOf.get(remark.file ?? "")?.push(remark);
  const own = (file: ReportFile) => remarksOf.get(file.path) ?? [];
  const files = all.filter((file) => own(file).length > 0 || filters.keepsFile(file.path));

  const list = paged(files, PAGE_FILES, (file) => fileRow(file, own(file)));
  const sidebar = h("nav", { class: "files", "aria-label": "Files" }, list.element);
  const pane = h("div", "pane");
  let current: { file: ReportFile; row?: HTMLElement; source: SourceView; position: number } | undefined;

  function choose(file: ReportFile | undefined, line?: number): void {
    current?.row?.removeAttribute("aria-current");
    if (!file) {
      fill(pane, h("p", "empty", all.length > 0 ? "No file matches the filters." : "No files."));
      return;
    }
    const row = list.reveal(files.indexOf(file));
    current = { file, row, source: sourceView(file, own(file), line), position: -1 };
    fill(pane, current.source.element);
    if (pane.getBoundingClientRect().top < 0) pane.scrollIntoView();
    row?.setAttribute("aria-current", "true");
    if (row) keepInSight(row, sidebar);
    if (line) goTo(current.source.reveal(line));
  }

  function moveTo(direction: Direction, isWanted: (file: ReportFile) => boolean): boolean {
    const position = current ? files.indexOf(current.file) : -1;
    const next =
      direction > 0 ? files.slice(position + 1).find(isWanted) : files.slice(0, position).findLast(isWanted);
    if (!next) return false;
    history.replaceState(null, "", addressOf({ view: "files", file: next.path }));
    choose(next);
    return true;
  }

  return {
    element: h("div", "explorer", sidebar, pane),
    open({ file: path, line }) {
      // A link to a line is followed even where the filters hide its file.
      const named = (line ? all : files).find((file) => file.path === path);
      choose(named ?? files[0], named && line);
    },
    stepFile(direction) {
      if (moveTo(direction, () => true)) current?.row?.focus({ preventScroll: true });
    },
    stepRemark(direction) {
      if (!current) return;
      if (current.source.remarks[current.position + direction]) current.position += direction;
      else if (!moveTo(direction, (file) => own(file).length > 0)) return;
      else current.position = direction > 0 ? 0 : current.source.remarks.length - 1;
      goTo(current.source.reveal(current.source.remarks[current.position] ?? 0));
    },
  };
}

/** Scrolls the sidebar alone, where `scrollIntoView` would move the page too. */
function keepInSight(row: HTMLElement, sidebar: HTMLElement): void {
  const lowest = row.offsetTop + row.offsetHeight - sidebar.clientHeight;
  sidebar.scrollTop = Math.min(row.offsetTop, Math.max(sidebar.scrollTop, lowest));
}

function fileRow({ path, score, isTest }: ReportFile, remarks: readonly Remark[]): HTMLElement {
  const cut = path.lastIndexOf("/") + 1;
  const counts = GROUPS.filter((group) => group !== "witness").flatMap((group) => {
    const { label, tone } = GROUP_STYLES[group];
    const count = remarks.filter((remark) => remark.group === group).length;
    return count > 0 ? h("span", `count ${tone}`, `${number(count)} ${label}`) : [];
  });
  const meter =
    score &&
    bar(
      [
        { label: `percent ${score.label}`, count: score.percent, tone: "good" as const },
        {
          label: "percent not",
          count: Math.round(100 - score.percent),
          tone: score.tone === "good" ? ("idle" as const) : score.tone,
        },
      ].filter(({ count }) => count > 0),
    );
  return h(
    "a",
    { class: "file", href: addressOf({ view: "files", file: path }), title: path },
    h("span", "name", path.slice(cut)),
    score
      ? h("span", `score ${score.tone}`, `${Math.floor(score.percent)}%`)
      : h("span", "score idle", isTest ? "not judged" : "source"),
    h("span", "folder", path.slice(0, cut)),
    h("span", "counts", counts),
    meter,
  );
}
