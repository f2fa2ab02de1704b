import type { Card, ReportData } from "../html/report-data.js";
import { bar, legend } from "./bar.js";
import { h, plural, prose } from "./dom.js";
import { findingCard } from "./finding-card.js";

const SIGNS = { good: "✓", warn: "!", bad: "✕", idle: "–" };
const MOST_FINDINGS = 5;

/** The status and its reason, a card for each step, and whatever concerns the whole run. */
export function summary({
  status,
  tone,
  headline,
  facts,
  cards,
  cautions,
  findings,
}: ReportData): HTMLElement {
  const general = findings.filter(({ file, message }) => file === undefined && message !== headline);
  // More than one warning would push the first finding out of the window.
  const [first, ...rest] = cautions;
  const caution = (text: string) => h("p", { class: "caution warn", dir: "auto" }, prose(text));
  return h(
    "section",
    { class: "summary", "aria-label": "Summary" },
    h(
      "div",
      `verdict ${tone}`,
      h("span", { class: "sign", "aria-hidden": true }, SIGNS[tone]),
      h("h1", {}, h("span", "status", status), " ", h("bdi", {}, prose(headline))),
      h("p", "muted", facts.join("  ·  ")),
    ),
    h("div", "cards", cards.map(card)),
    first && caution(first),
    rest.length > 0 &&
      h("details", {}, h("summary", {}, plural(rest.length, "more warning")), rest.map(caution)),
    general.slice(0, MOST_FINDINGS).map((finding) => findingCard(finding)),
  );
}

const card = ({ step, status, tone, figure, caption, segments }: Card) =>
  h(
    "div",
    "card",
    h(
      "header",
      {},
      h("h2", {}, step),
      h("p", {}, h("strong", {}, figure), " ", h("span", "muted", caption)),
      h("span", `badge ${tone}`, status),
    ),
    bar(segments),
    legend(segments),
  );
