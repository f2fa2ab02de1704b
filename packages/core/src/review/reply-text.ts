import type * as z from "zod";
import { unique } from "../text/lists.js";

const REASONING = /^\s*<(think|thinking|reasoning)>.*?(?:<\/\1>|$)/is;
/** Some servers put the opening tag in the prompt. In a reply that begins with its answer, the closing one is a quote. */
const REASONING_LEFT_OPEN = /^(?![\s#*`]*(?:\{|json\b|verdict\b))(?:.*?\n)?<\/think>/is;

/** A reply without the reasoning that opens it, where drafts of the answer may stand. */
export const withoutReasoning = (reply: string): string =>
  reply.replace(REASONING.test(reply) ? REASONING : REASONING_LEFT_OPEN, "");

/** The JSON objects that stand in a text, among prose, code and fences. One inside another is not listed. */
export function objectsIn(text: string): unknown[] {
  const objects: unknown[] = [];
  const opening = /\{\s*"/g;
  const token = /\s*(?:"[^"\\\n]*(?:\\.[^"\\\n]*)*"|[-+.\deE:,[\]]+|true|false|null|([{}]))/y;
  for (let start; (start = opening.exec(text)?.index) !== undefined;) {
    let depth = 0;
    token.lastIndex = start;
    do {
      const match = token.exec(text);
      if (!match) break;
      opening.lastIndex = token.lastIndex;
      if (match[1]) depth += match[1] === "{" ? 1 : -1;
    } while (depth > 0);
    try {
      objects.push(JSON.parse(text.slice(start, opening.lastIndex)));
    } catch {
      // Code that only begins like JSON, or an object that was cut off.
    }
  }
  return objects;
}

/** The one object of this shape in a reply. With none, the last of any shape, so that its faults can be named. */
export function jsonInReply(reply: string, schema: z.ZodType): unknown {
  const objects = objectsIn(withoutReasoning(reply));
  const [only, ...others] = unique(objects.filter((object) => schema.safeParse(object).success));
  return others.length > 0 ? undefined : (only ?? objects.at(-1));
}
