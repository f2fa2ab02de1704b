import type { ReportFinding } from "../html/report-data.js";
import { comparison } from "./comparison.js";
import { h, number, prose, type Child } from "./dom.js";
import { GROUP_STYLES } from "./groups.js";
import { placeLink, placeOf } from "./route.js";

const MOST_TESTS = 4;

/** Away from its source, a finding also says where it is and quotes the code. */
export function findingCard(finding: ReportFinding, { isInSource = false } = {}): HTMLElement {
  const { id, group, rule, file, baseLine, isProven, inOneLine } = finding;
  const { label, tone, meaning } = GROUP_STYLES[group];
  const badge = h("span", { class: "badge", title: meaning }, label);
  const suffix = baseLine ? `:${baseLine}, as it was` : undefined;
  const place = !isInSource && file !== undefined && placeLink({ ...placeOf(finding), file }, suffix);
  if (inOneLine !== undefined) {
    const summary = h("summary", {}, badge, h("code", {}, inOneLine));
    const rest = h("div", "body", place, bodyOf(finding, isInSource));
    return h("details", { class: `remark short ${tone}`, "data-finding": id }, summary, rest);
  }
  const header = h(
    "header",
    {},
    badge,
    h("span", "rule", rule),
    isProven && h("span", "proven", "shown by running it"),
    place,
  );
  return h("article", { class: `remark ${tone}`, "data-finding": id }, header, bodyOf(finding, isInSource));
}

function bodyOf(finding: ReportFinding, isInSource: boolean): Child {
  const { message, evidence, diff, stack = [], output, tests = [], points = [] } = finding;
  const rows: [string, Child][] = points.map(([name, text]) => [name, prose(text)]);
  if (tests.length > 0) rows.unshift([tests.length > 1 ? "Tests" : "Test", titles(tests)]);
  const terms = rows.map(([name, text]) => [h("dt", {}, name), h("dd", { dir: "auto" }, text)]);
  return [
    h("p", { dir: "auto" }, prose(message)),
    !isInSource && evidence && h("pre", "evidence", evidence),
    diff && comparison(diff),
    terms.length > 0 && h("dl", {}, terms),
    // A stack of one line would only repeat where the finding stands.
    stack.length > 1 && transcript("Stack", stack.join("\n")),
    output && transcript("What it printed", output),
  ];
}

/** The first few, and the rest on request. Each title runs in the direction of its own script. */
function titles(tests: readonly string[]): Child {
  const lines = (some: readonly string[]) => some.map((title) => h("div", { dir: "auto" }, title));
  const rest = tests.slice(MOST_TESTS);
  const more = h("summary", {}, `${number(rest.length)} more`);
  return [lines(tests.slice(0, MOST_TESTS)), rest.length > 0 && h("details", {}, more, lines(rest))];
}

const transcript = (name: string, text: string): HTMLElement =>
  h(
    "details",
    { class: "transcript", open: true },
    h("summary", {}, name),
    h("pre", { class: "evidence", tabindex: 0 }, text),
  );
