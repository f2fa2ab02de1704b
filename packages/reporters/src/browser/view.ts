import type { Route } from "./route.js";

export type Direction = 1 | -1;

/** What one tab shows. */
export interface View {
  element: HTMLElement;
  /** Goes to the place that the address names. */
  open?(route: Route): void;
  stepRemark?(direction: Direction): void;
  stepFile?(direction: Direction): void;
}

/** Gives an element the keyboard's focus, and brings it to the middle of the window. */
export function goTo(element: HTMLElement | undefined): void {
  if (element && element.tabIndex < 0) element.tabIndex = -1;
  if (element instanceof HTMLDetailsElement) element.open = true;
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: "center" });
}
