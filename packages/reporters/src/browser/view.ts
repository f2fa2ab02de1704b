import type { ReportFinding } from "../html/report-data.js";
import type { Place } from "./route.js";

export type Direction = 1 | -1;

/** What one tab shows. */
export interface View {
  element: HTMLElement;
  /** The findings that Next and Previous visit, in order. */
  stops?: readonly ReportFinding[];
  /** Draws a place, and gives the element that it names. */
  open?(place: Place): HTMLElement | undefined;
  /** The file after or before the one that is open. */
  neighbour?(direction: Direction): string | undefined;
}

/** Room for the lines above a finding, and for the buttons below it. */
const MARGIN = 96;

/** Gives an element the keyboard's focus, and brings it into the window. */
export function goTo(element: HTMLElement, { isGlimpseEnough = false } = {}): void {
  if (element.tabIndex < 0) element.tabIndex = -1;
  if (element instanceof HTMLDetailsElement) element.open = true;
  element.focus({ preventScroll: true });
  const { top, bottom, height } = element.getBoundingClientRect();
  const isInSight = isGlimpseEnough
    ? bottom > 0 && top < innerHeight
    : top >= MARGIN && bottom <= innerHeight - MARGIN;
  if (!isInSight) scrollBy(0, top - Math.max(MARGIN, (innerHeight - height) / 2));
}
