import type { ReportFinding } from "../html/report-data.js";
import { GROUPS, type Group } from "../remarks/remark.js";
import { h, number } from "./dom.js";
import { GROUP_STYLES } from "./groups.js";
import { route, type Filter } from "./route.js";

export interface Filters {
  element: HTMLElement;
  search: HTMLInputElement;
  /** Sets the controls from the address, and gives the findings to show. */
  apply(): ReportFinding[];
}

const wanted = () => (route.filter.words ?? "").toLowerCase().split(/\s+/).filter(Boolean);
const switched = () => route.filter.switched?.split(",").filter(Boolean) ?? [];
const isOn = (group: Group) => switched().includes(group) === Boolean(GROUP_STYLES[group].isQuiet);

function withSwitched(groups: readonly string[]): string {
  const before = switched();
  return GROUPS.filter((group) => before.includes(group) !== groups.includes(group)).join(",");
}

/** A link shows what it points to, whatever the filters say. */
function isLinked({ id, file, line }: ReportFinding): boolean {
  const { place } = route;
  return place.finding ? id === place.finding : file === place.file && !!line && line === place.line;
}

/** Whether a file is listed although none of its findings is shown. */
export const keepsFile = (path: string): boolean =>
  !route.filter.rule && wanted().every((word) => path.toLowerCase().includes(word));

export function createFilters(
  findings: readonly ReportFinding[],
  onChange: (filter: Filter) => void,
): Filters {
  const change = (part: Filter) => onChange({ ...route.filter, ...part });
  const texts = findings.map(({ file, rule, message, tests = [] }) =>
    [file, rule, message, ...tests].join("\n").toLowerCase(),
  );
  const label = "Filter by file, test or message";
  const search = h("input", { type: "search", dir: "auto", placeholder: label, "aria-label": label });
  search.oninput = () => change({ words: search.value });

  const rules = h(
    "select",
    { "aria-label": "Rule" },
    h("option", { value: "" }, "All rules"),
    [...new Set(findings.map(({ rule }) => rule))].sort().map((rule) => h("option", { value: rule }, rule)),
  );
  rules.onchange = () => {
    const groups = findings.filter(({ rule }) => rule === rules.value).map(({ group }) => group);
    // A rule whose findings are all switched off would show an empty list.
    change({ rule: rules.value, switched: withSwitched(groups.some(isOn) ? [] : groups) });
  };

  const chips = GROUPS.flatMap((group) => {
    const count = findings.filter((finding) => finding.group === group).length;
    const { label: name, tone, meaning } = GROUP_STYLES[group];
    const onclick = () => change({ switched: withSwitched([group]) });
    const attributes = { class: `chip ${tone}`, title: meaning, onclick };
    return count > 0 ? [{ group, chip: h("button", attributes, `${name} `, h("b", {}, number(count))) }] : [];
  });

  const switches = h(
    "div",
    "chips",
    chips.map(({ chip }) => chip),
  );
  return {
    element: h("div", { class: "filters", role: "search" }, search, switches, findings.length > 0 && rules),
    search,
    apply() {
      const { words = "", rule = "" } = route.filter;
      if (search.value !== words) search.value = words;
      rules.value = rule;
      for (const { group, chip } of chips) chip.ariaPressed = String(isOn(group));
      const [groups, terms] = [new Set(GROUPS.filter(isOn)), wanted()];
      const passes = (finding: ReportFinding, index: number) =>
        groups.has(finding.group) &&
        (!rule || finding.rule === rule) &&
        terms.every((term) => texts[index]?.includes(term));
      return findings.filter((finding, index) => passes(finding, index) || isLinked(finding));
    },
  };
}
