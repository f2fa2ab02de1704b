import type { ReportFinding } from "../html/report-data.js";
import { h } from "./dom.js";

/** Where in the report the reader is. */
export interface Place {
  view?: string;
  file?: string;
  line?: number;
  finding?: number;
}

/** What the reader has narrowed the report to. */
export interface Filter {
  words?: string;
  rule?: string;
  /** The kinds whose switch has been turned from its default, between commas. */
  switched?: string;
}

/** The address holds both, so a copied link and the back button lead to the same picture. */
export interface Route {
  place: Place;
  filter: Filter;
}

function parse(): Route {
  const query = Object.fromEntries(new URLSearchParams(location.hash.slice(1))) as Partial<
    Record<string, string>
  >;
  const { view, file, line, finding, words, rule, switched } = query;
  return {
    place: { view, file, line: Number(line) || undefined, finding: Number(finding) || undefined },
    filter: { words, rule, switched },
  };
}

export let route = parse();

export function onAddressChange(listener: () => void): void {
  addEventListener("hashchange", () => {
    route = parse();
    listener();
  });
}

/** Changes the address without adding a step to the history. */
export function amendRoute(change: Partial<Route>): void {
  route = { ...route, ...change };
  history.replaceState(null, "", addressOf(route.place));
}

export function addressOf(place: Place): string {
  const given = Object.entries({ ...place, ...route.filter }).filter(([, value]) => value);
  return `#${new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString()}`;
}

export const placeOf = ({ file, line, id }: ReportFinding): Place => ({ file, line, finding: id });

export function placeLink(place: Place & { file: string }, suffix = place.line ? `:${place.line}` : "") {
  return h("a", { class: "place", href: addressOf({ view: "files", ...place }) }, place.file + suffix);
}
