import { GROUPS, type Remark } from "../remarks/remark.js";
import { h, number } from "./dom.js";
import { GROUP_STYLES } from "./groups.js";

export interface Filters {
  element: HTMLElement;
  search: HTMLInputElement;
  /** The remarks that pass. */
  shown(): Remark[];
  /** Whether a file is listed although none of its remarks passes. */
  keepsFile(path: string): boolean;
}

export function createFilters(remarks: readonly Remark[], onChange: () => void): Filters {
  const hidden = new Set(GROUPS.filter((group) => GROUP_STYLES[group].isQuiet));
  const texts = remarks.map(({ file, rule, message, tests = [] }) =>
    [file, rule, message, ...tests].join("\n").toLowerCase(),
  );
  const label = "Filter by file, test or message";
  const search = h("input", { type: "search", placeholder: label, "aria-label": label, oninput: onChange });
  const rules = h(
    "select",
    { "aria-label": "Rule", onchange: chooseRule },
    h("option", { value: "" }, "All rules"),
    [...new Set(remarks.map(({ rule }) => rule))].sort().map((rule) => h("option", { value: rule }, rule)),
  );

  const chips = GROUPS.flatMap((group) => {
    const count = remarks.filter((remark) => remark.group === group).length;
    const { label: name, tone, meaning } = GROUP_STYLES[group];
    const onclick = () => {
      if (!hidden.delete(group)) hidden.add(group);
      update();
    };
    const chip = h(
      "button",
      { class: `chip ${tone}`, title: meaning, onclick },
      `${name} `,
      h("b", {}, number(count)),
    );
    return count > 0 ? [{ group, chip }] : [];
  });

  function pressChips(): void {
    for (const { group, chip } of chips) chip.setAttribute("aria-pressed", String(!hidden.has(group)));
  }

  function update(): void {
    pressChips();
    onChange();
  }

  /** A rule whose remarks are all hidden would show an empty list. */
  function chooseRule(): void {
    const groups = remarks.filter(({ rule }) => rule === rules.value).map(({ group }) => group);
    if (groups.every((group) => hidden.has(group))) groups.forEach((group) => hidden.delete(group));
    update();
  }

  const words = () => search.value.toLowerCase().split(/\s+/).filter(Boolean);
  pressChips();
  return {
    element: h(
      "div",
      { class: "filters", role: "search" },
      search,
      h(
        "div",
        "chips",
        chips.map(({ chip }) => chip),
      ),
      remarks.length > 0 && rules,
    ),
    search,
    shown() {
      const wanted = words();
      return remarks.filter(
        ({ group, rule }, index) =>
          !hidden.has(group) &&
          (!rules.value || rule === rules.value) &&
          wanted.every((word) => texts[index]?.includes(word)),
      );
    },
    keepsFile: (path) => !rules.value && words().every((word) => path.toLowerCase().includes(word)),
  };
}
