import type { ReportFinding } from "../html/report-data.js";
import { h } from "./dom.js";
import { findingCard } from "./finding-card.js";
import { paged } from "./paged.js";
import type { View } from "./view.js";

const PAGE_FINDINGS = 40;

/** Every finding that passes the filters, worst first. */
export function findingsView(findings: readonly ReportFinding[]): View {
  const list = paged(findings, PAGE_FINDINGS, (finding) => findingCard(finding));
  return {
    element: h("div", "findings", findings.length > 0 ? list.element : h("p", "empty", "Nothing to show.")),
    stops: findings,
    open: ({ finding }) => list.reveal(findings.findIndex(({ id }) => id === finding)),
  };
}
