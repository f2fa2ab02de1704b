import type { Rewrite } from "@truegreen/core";
import type { Formats } from "../formats/formats.js";
import { rewriteMarkdown } from "./rewrite-markdown.js";

export { rewriteTests, type RewritePorts, type RewriteSettings } from "./rewrite.js";

export const rewriteFormats: Formats<Rewrite> = {
  markdown: rewriteMarkdown,
  patch: ({ files }) => files.map(({ patch }) => patch).join(""),
};
