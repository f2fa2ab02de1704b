import { existsSync, readFileSync } from "node:fs";
import { parse, type ParseError } from "jsonc-parser";
import * as z from "zod";

/** A file of the user's, or undefined where there is none. */
export const textIfThere = (file: string): string | undefined =>
  existsSync(file) ? new TextDecoder().decode(readFileSync(file)) : undefined;

/** An agent's settings: JSON that may hold comments. `source` names them in an error. */
export function parseSettings(source: string, text = ""): Record<string, unknown> {
  const errors: ParseError[] = [];
  const json: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const { data } = z.record(z.string(), z.unknown()).safeParse(json ?? {});
  if (!data || errors.length > 0) throw new Error(`${source} is not a JSON object. Correct it.`);
  return data;
}
