import { existsSync, readFileSync } from "node:fs";
import stripJsonComments from "strip-json-comments";
import * as z from "zod";

/** A file of the user's, or undefined where there is none. */
export const textIfThere = (file: string): string | undefined =>
  existsSync(file) ? new TextDecoder().decode(readFileSync(file)) : undefined;

/** An agent's settings: JSON that may hold comments. `source` names them in an error. */
export function parseSettings(source: string, text = ""): Record<string, unknown> {
  try {
    const json = stripJsonComments(text, { trailingCommas: true }).trim();
    return z.record(z.string(), z.unknown()).parse(JSON.parse(json || "{}"));
  } catch (cause) {
    // The parser's message would quote the text, which may hold a key.
    throw new Error(`${source} is not a JSON object. Correct it.`, { cause });
  }
}
