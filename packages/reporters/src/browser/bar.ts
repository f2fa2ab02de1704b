import type { Segment } from "../remarks/remark.js";
import { h, number } from "./dom.js";

export const total = (segments: readonly Segment[]): number =>
  segments.reduce((sum, { count }) => sum + count, 0);

export function bar(segments: readonly Segment[]): HTMLElement {
  const label = segments.map((segment) => `${segment.count} ${segment.label}`).join(", ") || "none";
  const parts = segments.map(({ count, tone }) => h("span", { class: tone, style: `flex-grow: ${count}` }));
  return h("span", { class: "bar", role: "img", "aria-label": label, title: label }, parts);
}

export const legend = (segments: readonly Segment[]): HTMLElement =>
  h(
    "span",
    "legend",
    segments.map(({ count, label, tone }) => h("span", tone, h("b", {}, number(count)), ` ${label}`)),
  );
