import type { Rewrite } from "@truegreen/core";
import type { Formats } from "../formats/formats.js";
import { rewriteMarkdown } from "./rewrite-markdown.js";

export type { RewritePorts, RewriteSettings } from "./rewrite.js";

/** The step and its diff library load when first used. */
export const rewriteTests: typeof import("./rewrite.js").rewriteTests = async (...given) =>
  (await import("./rewrite.js")).rewriteTests(...given);

export const rewriteFormats: Formats<Rewrite> = {
  markdown: rewriteMarkdown,
  patch: ({ files }) => files.map(({ patch }) => patch).join(""),
};
