import type { Witness } from "../proof/proof.js";
import { GUTS, readChange, WRONG_TEXT, type Change } from "../trials/changes.js";
import type { Catalog } from "./catalog.js";

export type Edit = Omit<Witness, "assertion" | "message">;

const LONGEST_EXCERPT = 70;

function excerpt(text: string): string {
  const characters = Array.from(text.replace(/\s+/g, " "));
  return characters.length > LONGEST_EXCERPT
    ? `${characters.slice(0, LONGEST_EXCERPT - 1).join("")}…`
    : characters.join("");
}

/** A change as a person would make it in an editor. */
export function editOf(catalog: Catalog, change: Change): Edit {
  const { probe: id, gut = "nothing" } = readChange(change);
  const probe = catalog.probes[id];
  const file = catalog.fileOf(id);
  const range = (probe?.kind === "function" ? probe.body : probe?.at) ?? { start: 0, end: 0 };
  const { line, column } = catalog.positionOf(file, range.start);
  const { line: endLine, column: endColumn } = catalog.positionOf(file, range.end);
  const before = catalog.textOf(file, range).replaceAll("\r\n", "\n");
  const place = { file, line, column, endLine, endColumn, before };

  if (probe?.kind !== "function") {
    const edit = probe?.kind === "mutant" ? probe.edit : probe?.kind === "handover" ? probe : undefined;
    const after = edit?.after?.replaceAll("\r\n", "\n") ?? "";
    return { ...place, after, change: `${excerpt(before)} → ${after === ";" ? "removed" : excerpt(after)}` };
  }
  if (probe.markup) {
    const shown = gut === "text" ? WRONG_TEXT : "";
    const { slots = [] } = probe.markup;
    const between = slots.map(({ end }, at) =>
      catalog.textOf(file, { start: end, end: slots[at + 1]?.start ?? end }),
    );
    const after = between.map((kept) => shown + kept.replaceAll("\r\n", "\n")).join("");
    const what =
      probe.name === undefined
        ? `each text that ${probe.within ?? file} shows`
        : `what ${probe.name} renders`;
    return { ...place, after, change: `${what} → ${shown ? `"${shown}"` : "nothing"}` };
  }
  const [statement] = GUTS[gut];
  const body = [probe.kept && probe.kept.replace(/;?$/, ";"), statement].filter(Boolean).join(" ");
  const after = body ? `{ ${body} }` : "{}";
  return { ...place, after, change: `the body of ${probe.name ?? "a callback"} → ${excerpt(after)}` };
}

/** The text of a file with an edit made. */
export function applyEdit(text: string, { line, column, endLine, endColumn, after }: Edit): string {
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const offset = (at: number, within: number) => lines.slice(0, at - 1).join("").length + within - 1;
  return text.slice(0, offset(line, column)) + after + text.slice(offset(endLine, endColumn));
}

/** A planted bug need not satisfy the type checker. */
export const withoutTypeChecks = (file: string, text: string): string =>
  /\.[cm]?tsx?$/.test(file) && !text.startsWith("#!") ? `// @ts-nocheck\n${text}` : text;
