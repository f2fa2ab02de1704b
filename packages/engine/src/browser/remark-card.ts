import type { Remark } from "../remarks/remark.js";
import { h, number, prose, type Child } from "./dom.js";
import { GROUP_STYLES } from "./groups.js";
import { placeLink } from "./route.js";

const MOST_TESTS = 4;
const MOST_DIFF_LINES = 8;

/** A remark in full. Away from its source, it also says where it is and quotes the code. */
export function remarkCard(remark: Remark, { isInSource = false } = {}): HTMLElement {
  const { group, rule, file, line, message, isProven, diff, evidence, tests = [], points = [] } = remark;
  const { label, tone, meaning } = GROUP_STYLES[group];
  const rows: [string, Child][] = points.map(([name, text]) => [name, prose(text)]);
  if (tests.length > 0) rows.unshift([tests.length > 1 ? "Tests" : "Test", folded(tests, MOST_TESTS)]);

  return h(
    "article",
    { class: `remark ${tone}`, tabindex: -1 },
    h(
      "header",
      {},
      h("span", { class: "badge", title: meaning }, label),
      h("span", "rule", rule),
      isProven && h("span", "proven", "shown by running it"),
      !isInSource && file !== undefined && placeLink(file, line),
    ),
    h("p", {}, prose(message)),
    !isInSource && evidence && h("pre", "evidence", evidence),
    diff && diffOf(diff),
    rows.length > 0 &&
      h(
        "dl",
        {},
        rows.map(([name, text]) => [h("dt", {}, name), h("dd", {}, text)]),
      ),
  );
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
