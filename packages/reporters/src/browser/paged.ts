import { fill, h, number } from "./dom.js";

export interface Paged {
  element: HTMLElement;
  /** An item's element, drawn now if it was not. */
  reveal(index: number): HTMLElement | undefined;
}

/** A list that draws one page of its items, and more on request, so that its length costs nothing. */
export function paged<Item>(
  items: readonly Item[],
  pageSize: number,
  draw: (item: Item) => HTMLElement,
): Paged {
  const element = h("div", "paged");
  const drawn = new Map<number, HTMLElement>();
  let shown = { from: 0, to: 0 };

  function show(from: number, to: number): void {
    shown = { from: Math.max(0, from), to: Math.min(items.length, to) };
    const rows = items.slice(shown.from, shown.to).map((item, offset) => {
      const row = drawn.get(shown.from + offset) ?? draw(item);
      drawn.set(shown.from + offset, row);
      return row;
    });
    const left = items.length - shown.to;
    fill(
      element,
      shown.from > 0 && more("Show earlier", shown.from - 1, shown.from - pageSize, shown.to),
      rows,
      left > 0 && more(`Show more (${number(left)} left)`, shown.to, shown.from, shown.to + pageSize),
    );
  }

  function more(label: string, next: number, from: number, to: number): HTMLElement {
    const onclick = () => {
      show(from, to);
      // The button is gone, and the keyboard must not lose its place.
      const row = drawn.get(next);
      if (row && row.tabIndex < 0) row.tabIndex = -1;
      row?.focus();
    };
    return h("button", { class: "more", onclick }, label);
  }

  show(0, pageSize);
  return {
    element,
    reveal(index) {
      const half = Math.floor(pageSize / 2);
      if (index >= 0 && (index < shown.from || index >= shown.to)) show(index - half, index + half);
      return drawn.get(index);
    },
  };
}
