import type { Remark } from "../remarks/remark.js";
import { h } from "./dom.js";
import { paged } from "./paged.js";
import { remarkCard } from "./remark-card.js";
import { goTo, type View } from "./view.js";

const PAGE_REMARKS = 40;

/** Every remark that passes the filters, worst first. */
export function findingsView(remarks: readonly Remark[]): View {
  const list = paged(remarks, PAGE_REMARKS, (remark) => remarkCard(remark));
  let position = -1;
  return {
    element: h("div", "findings", remarks.length > 0 ? list.element : h("p", "empty", "Nothing to show.")),
    stepRemark(direction) {
      position = Math.max(0, Math.min(remarks.length - 1, position + direction));
      goTo(list.reveal(position));
    },
  };
}
