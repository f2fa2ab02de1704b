import { h } from "./dom.js";

const KEYS = [
  ["j  k", "Next or previous finding"],
  ["]  [", "Next or previous file"],
  ["/", "Filter"],
  ["1 – 4", "Switch tab"],
  ["t", "Light or dark"],
  ["?", "These keys"],
] as const;

export function toggleTheme(): void {
  const { style } = document.documentElement;
  const isDark = style.colorScheme
    ? style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
}

export function topBar(project: string): { element: HTMLElement; showKeys: () => void } {
  const dialog = h(
    "dialog",
    { "aria-label": "Keys" },
    h("h2", {}, "Keys"),
    h(
      "dl",
      {},
      KEYS.map(([keys, action]) => [h("dt", {}, h("kbd", {}, keys)), h("dd", {}, action)]),
    ),
    h("form", { method: "dialog" }, h("button", "plain", "Close")),
  );
  const showKeys = () => dialog.showModal();
  const element = h(
    "header",
    "top",
    h("span", "brand", "true", h("b", {}, "green")),
    h("span", "project", project),
    h("button", { class: "plain", onclick: showKeys }, "Keys"),
    h("button", { class: "plain", onclick: toggleTheme }, "Theme"),
    dialog,
  );
  return { element, showKeys };
}
