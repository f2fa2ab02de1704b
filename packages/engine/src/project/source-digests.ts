import { SOURCE_FILE } from "@truegreen/core/project";
import { sorted } from "@truegreen/core/text";
import { optionalText } from "./read-text.js";
import { sha256 } from "./tree.js";

/** Line ends do not count, because they move no line. */
export const sourceDigest = (text: string): string => sha256(text.replaceAll("\r\n", "\n")).slice(0, 16);

/** Adds the digest of each source file that the document names in a `file` field, at any depth. */
export function withSourceDigests<Document extends object>(project: { root: string }, document: Document) {
  const named = new Set<string>();
  JSON.stringify(document, (key, value: unknown) => {
    if (key === "file" && typeof value === "string" && SOURCE_FILE.test(value)) named.add(value);
    return value;
  });
  const entries = sorted(named).flatMap((file) => {
    const text = optionalText(project, file);
    return text === undefined ? [] : [[file, sourceDigest(text)] as const];
  });
  return { ...document, sourceDigests: Object.fromEntries(entries) };
}
