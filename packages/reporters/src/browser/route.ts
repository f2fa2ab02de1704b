import { h } from "./dom.js";

/** The place in the report, kept in the address so that links and the back button work. */
export interface Route {
  view?: string;
  file?: string;
  line?: number;
}

export function readRoute(): Route {
  const query = new URLSearchParams(location.hash.slice(1));
  return {
    view: query.get("view") ?? undefined,
    file: query.get("file") ?? undefined,
    line: Number(query.get("line")) || undefined,
  };
}

export function addressOf(route: Route): string {
  const given = Object.entries(route).filter(([, value]) => value !== undefined);
  return `#${new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString()}`;
}

export const placeLink = (file: string, line?: number): HTMLElement =>
  h("a", { class: "place", href: addressOf({ view: "files", file, line }) }, line ? `${file}:${line}` : file);
