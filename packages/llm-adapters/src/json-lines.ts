import type { z } from "zod";

/** The lines of an output that are JSON of one shape. A line that is cut off, or is only a log, is passed over. */
export const jsonLines = <Line>(output: string, schema: z.ZodType<Line>): Line[] =>
  output.split("\n").flatMap((line) => parseJson(line, schema) ?? []);

export function parseJson<Value>(text: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
