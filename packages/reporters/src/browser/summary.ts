import type { Card, ReportData } from "../html/report-data.js";
import { bar, legend } from "./bar.js";
import { h, prose } from "./dom.js";
import { remarkCard } from "./remark-card.js";

const SIGNS = { good: "✓", warn: "!", bad: "✕", idle: "–" };
const MOST_SHOWN = 5;

/** The status and its reason, a card for each step, and whatever concerns the whole run. */
export function summary({
  status,
  tone,
  headline,
  facts,
  cards,
  cautions,
  remarks,
}: ReportData): HTMLElement {
  const general = remarks.filter(({ file, message }) => file === undefined && message !== headline);
  const rest = cautions.slice(MOST_SHOWN);
  const caution = (text: string) => h("p", "caution warn", prose(text));
  return h(
    "section",
    { class: "summary", "aria-label": "Summary" },
    h(
      "div",
      `verdict ${tone}`,
      h("span", { class: "sign", "aria-hidden": true }, SIGNS[tone]),
      h("h1", {}, h("span", "status", status), " ", prose(headline)),
      h("p", "muted", facts.join("  ·  ")),
    ),
    h("div", "cards", cards.map(card)),
    cautions.slice(0, MOST_SHOWN).map(caution),
    rest.length > 0 && h("details", {}, h("summary", {}, `${rest.length} more warnings`), rest.map(caution)),
    general.slice(0, MOST_SHOWN).map((remark) => remarkCard(remark)),
  );
}

const card = ({ step, status, tone, figure, caption, segments }: Card) =>
  h(
    "div",
    "card",
    h("header", {}, h("h2", {}, step), h("span", `badge ${tone}`, status)),
    h("p", {}, h("strong", {}, figure), " ", h("span", "muted", caption)),
    bar(segments),
    legend(segments),
  );
