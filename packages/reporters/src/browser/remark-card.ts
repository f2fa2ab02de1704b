import type { Remark } from "../remarks/remark.js";
import { h, number, prose, type Child } from "./dom.js";
import { GROUP_STYLES } from "./groups.js";
import { placeLink } from "./route.js";

const MOST_TESTS = 4;
const MOST_DIFF_LINES = 8;

/** Away from its source, a remark also says where it is and quotes the code. */
export function remarkCard(remark: Remark, { isInSource = false } = {}): HTMLElement {
  const { group, rule, file, line, isProven, inOneLine } = remark;
  const { label, tone, meaning } = GROUP_STYLES[group];
  const badge = h("span", { class: "badge", title: meaning }, label);
  const place = !isInSource && file !== undefined && placeLink(file, line);
  if (inOneLine !== undefined) {
    const summary = h("summary", {}, badge, h("code", {}, inOneLine));
    const rest = h("div", "body", place, bodyOf(remark, isInSource));
    return h("details", `remark short ${tone}`, summary, rest);
  }
  const header = h(
    "header",
    {},
    badge,
    h("span", "rule", rule),
    isProven && h("span", "proven", "shown by running it"),
    place,
  );
  return h("article", `remark ${tone}`, header, bodyOf(remark, isInSource));
}

function bodyOf({ message, evidence, diff, tests = [], points = [] }: Remark, isInSource: boolean): Child {
  const rows: [string, Child][] = points.map(([name, text]) => [name, prose(text)]);
  if (tests.length > 0) rows.unshift([tests.length > 1 ? "Tests" : "Test", folded(tests, MOST_TESTS)]);
  const terms = rows.map(([name, text]) => [h("dt", {}, name), h("dd", {}, text)]);
  return [
    h("p", {}, prose(message)),
    !isInSource && evidence && h("pre", "evidence", evidence),
    diff && diffOf(diff),
    terms.length > 0 && h("dl", {}, terms),
  ];
}

/** The first few lines, and the rest on request. */
function folded(lines: readonly string[], most: number): Child {
  const rest = lines.slice(most);
  const summary = h("summary", {}, `${number(rest.length)} more`);
  return [lines.slice(0, most).join("\n"), rest.length > 0 && h("details", {}, summary, rest.join("\n"))];
}

const diffOf = ({ caption, removed, added, file, line }: NonNullable<Remark["diff"]>): HTMLElement =>
  h(
    "figure",
    "diff",
    h("figcaption", {}, caption, file !== undefined && placeLink(file, line)),
    h("del", {}, folded(removed.split("\n"), MOST_DIFF_LINES)),
    h("ins", {}, folded(added.split("\n"), MOST_DIFF_LINES)),
  );
