import { diffArrays } from "diff";
import type { Remark } from "../remarks/remark.js";
import { h, type Child } from "./dom.js";
import { placeLink } from "./route.js";

/** Texts that differ in more words than this are plainly different, and slow to compare. */
const MOST_MARKS = 200;

/** An escape, a word or any one sign, each with the space that follows it. */
const wordsOf = (text: string) => text.match(/(?:\\.|[\p{L}\p{N}_]+|[^]) ?/gu) ?? [];

/** Two texts, one above the other, with the parts that differ marked. */
export function comparison({
  caption,
  removed,
  added,
  file,
  line,
}: NonNullable<Remark["diff"]>): HTMLElement {
  const parts = diffArrays(wordsOf(removed), wordsOf(added), { maxEditLength: MOST_MARKS });
  const side = (whole: string, other: "added" | "removed"): Child =>
    parts
      ?.filter((part) => !part[other])
      .map(({ added, removed, value }) =>
        added || removed ? h("mark", {}, value.join("")) : value.join(""),
      ) ?? whole;
  return h(
    "figure",
    "diff",
    h("figcaption", {}, caption, file !== undefined && placeLink({ file, line })),
    h("del", { tabindex: 0 }, side(removed, "added")),
    h("ins", { tabindex: 0 }, side(added, "removed")),
  );
}
