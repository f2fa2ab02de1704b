import path from "node:path";
import { readJson } from "./store.js";

/** A document that a request gives: the path of its file, or the document itself. */
export type Given<Document> = string | Document;

/** Its JSON, unchecked, and what an error calls it: the file's absolute path, or else `field`. */
export function openGiven(
  root: string,
  given: Given<object>,
  field: string,
): { json: unknown; name: string } {
  if (typeof given !== "string") return { json: given, name: field };
  const name = path.resolve(root, given);
  return { json: readJson(name, "document"), name };
}
