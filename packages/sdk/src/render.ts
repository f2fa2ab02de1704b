import {
  attempt,
  formatsByKind,
  githubAnnotations,
  htmlReport,
  isReportable,
  refuse,
  type Formats,
} from "@truegreen/engine";
import { loadProject, type ProjectOptions } from "./load-project.js";
import type { Outcome } from "./step.js";

/** The project that the document is about. Only `html` and `github` read it. */
export type RenderOptions = Pick<ProjectOptions, "cwd" | "config">;

/** Writes any document in one of the formats that its kind has: always `json` and `yaml`. */
export function render(
  document: { readonly kind: string },
  format: string,
  options: RenderOptions = {},
): Outcome<string> {
  return attempt(async () => {
    const formats: Formats<never> = {
      json: () => `${JSON.stringify(document, null, 2)}\n`,
      yaml: async () => (await import("yaml")).stringify(document),
      ...(isReportable(document) && {
        html: async () => htmlReport(await loadProject(options), document),
        github: async () => githubAnnotations(await loadProject(options), document),
      }),
      ...formatsByKind.get(document.kind),
    };
    const write = Object.hasOwn(formats, format) ? formats[format] : undefined;
    if (write) return write(document as never);
    const known = Object.keys(formats).join(", ");
    refuse("bad-option", `A ${document.kind} has no "${format}" format.`, `Use one of: ${known}.`);
  });
}
