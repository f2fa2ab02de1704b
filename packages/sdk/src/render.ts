import path from "node:path";
import { attempt, refuse, viewOf } from "@truegreen/engine";
import { FORMATS, writersOf, type Format, type ReportContext } from "@truegreen/reporters";
import type { Outcome } from "./create-truegreen.js";
import { loadProject, type ProjectOptions } from "./load-project.js";

export interface RenderOptions
  extends Pick<ProjectOptions, "cwd" | "config">, Pick<ReportContext, "terminal" | "all" | "leads"> {
  /** Formats of your own, by name. One with a built-in's name replaces it. */
  formats?: Readonly<Record<string, Format>>;
}

/** Writes any document in one of the formats that its kind has: always `json` and `yaml`. */
export function render(
  document: { readonly kind: string },
  format: string,
  options: RenderOptions = {},
): Outcome<string> {
  return attempt(async () => {
    const writers = writersOf(document.kind, { ...FORMATS, ...options.formats });
    const project = async () => viewOf(await loadProject(options));
    const write = writers.get(format);
    if (write) return write(document, { ...options, root: path.resolve(options.cwd ?? "."), project });
    refuse(
      "bad-option",
      `A ${document.kind} has no "${format}" format.`,
      `Use one of: ${[...writers.keys()].join(", ")}.`,
    );
  });
}
