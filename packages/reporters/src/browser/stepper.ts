import type { ReportFinding } from "../html/report-data.js";
import { h, number, plural } from "./dom.js";
import type { Place } from "./route.js";
import type { Direction } from "./view.js";

/** The finding after or before the chosen one. With none chosen, it is the first from the reader's place on. */
export function nextStop(
  stops: readonly ReportFinding[],
  place: Place,
  direction: Direction,
): ReportFinding | undefined {
  const position = stops.findIndex(({ id }) => id === place.finding);
  if (position >= 0) return stops[position + direction];
  const inFile = stops.filter(({ file }) => file === place.file);
  return inFile.find(({ line = 0 }) => line >= (place.line ?? 0)) ?? inFile[0] ?? stops[0];
}

/** The buttons for the previous and the next finding, which stay in a corner of the window. */
export function createStepper(step: (direction: Direction) => void) {
  const button = (label: string, direction: Direction) =>
    h("button", { class: "plain", "aria-label": `${label} finding`, onclick: () => step(direction) }, label);
  const [previous, next] = [button("Previous", -1), button("Next", 1)];
  const count = h("span", "muted");
  const element = h("nav", { class: "stepper", "aria-label": "Findings in turn" }, previous, count, next);
  return {
    element,
    show(stops: readonly ReportFinding[], place: Place): void {
      const position = stops.findIndex(({ id }) => id === place.finding) + 1;
      element.hidden = stops.length === 0;
      count.textContent = position
        ? `${number(position)} of ${number(stops.length)}`
        : plural(stops.length, "finding");
      previous.disabled = position <= 1;
      next.disabled = position === stops.length;
    },
  };
}
