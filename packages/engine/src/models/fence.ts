import { oneLine } from "@truegreen/core/text";
import { sha256 } from "../project/tree.js";

/** One piece of what a model is shown. Both fields may come from the project. */
export interface Material {
  title: string;
  /** Absent for a mere heading. */
  text?: string;
  /** Stands for the text in the cache key, where the text changes in ways that do not matter. */
  cacheAs?: string;
}

/** About what a title and a pair of tags add to a piece. */
const FENCE_BYTES = 80;

export const materialBytes = (material: readonly Material[]): number =>
  material.reduce((sum, { title, text = "" }) => sum + Buffer.byteLength(title + text) + FENCE_BYTES, 0);

/** Fences each piece with a tag made from the hash of them all, which therefore none of them can contain. */
export function fence(material: readonly Material[]): string {
  const tag = `untrusted-${sha256(JSON.stringify(material)).slice(0, 20)}`;
  const pieces = material.map(({ title, text }) => {
    const heading = `=== ${oneLine(title)} ===`;
    return text === undefined ? heading : `${heading}\n<${tag}>\n${text}\n</${tag}>`;
  });
  return [`The material follows, fenced by the tag ${tag}.`, ...pieces, "The material ends here."].join(
    "\n\n",
  );
}

/** A reply without the fenced pieces that it repeats, so that nothing planted in them is read as its own. */
export const withoutEchoes = (reply: string): string =>
  reply.replace(/^<(untrusted-[\da-f]{20})>$.*?(^<\/\1>$|$(?!.))/gms, "");

/** A file's text with a number before each line, for a model that must say where something is. */
export const numbered = (text: string): string =>
  text
    .split(/\r?\n/)
    .map((line, index) => `${index + 1}| ${line}`)
    .join("\n");
