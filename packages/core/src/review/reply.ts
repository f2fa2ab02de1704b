import * as z from "zod";
import { objectsIn, withoutReasoning } from "./reply-text.js";

export const opinionSchema = z.object({
  verdict: z.enum(["PASS", "REVIEW-NEEDED", "BLOCK"]),
  concerns: z.array(z.string()),
});
export type Opinion = z.infer<typeof opinionSchema>;

const NAME = "PASS|BLOCK|REVIEW[-_ ]NEEDED";
const VERDICT_LINE = /^(?:(?:final|overall|my) )?verdict\s*:\s*(.*)$/i;
/** A verdict may be followed by a remark, but not by a word that could qualify it. */
const STATED_VERDICT = new RegExp(`^(${NAME})(?:[.!]?$|[.,:;]?\\s+[-–—(]|[.:;]\\s)`, "i");
const ANY_VERDICT = new RegExp(`\\b(${NAME})\\b`, "g");
const ANY_NAME = new RegExp(NAME, "i");
const JSON_VERDICT = /(?<!\\)"verdict"\s*:\s*"([^"]*)"/g;
const CONCERNS_LINE = /^concerns\s*:?\s*$|^concerns\s*:\s*(.*)$/i;
const BULLET = /^\s*(?:[-*+•]|\d+[.)])\s+(.*)$/;
const NO_CONCERN = /^[\s*_`([]*(none|n\/a|no concerns?|[-–—])?[\s*_`.)\]]*$/i;

/** A verdict is not lost for the form of its concerns. */
const looseOpinionSchema = z.object({
  verdict: z.string(),
  concerns: z
    .json()
    .optional()
    .transform((given) =>
      [given ?? []].flat().map((one) => (typeof one === "string" ? one : JSON.stringify(one))),
    ),
});

/**
 * Reads a reviewer's reply: JSON, or a `verdict:` line and `concerns:` bullets.
 * Undefined where it has no verdict, or two different ones.
 */
export function parseReviewReply(whole: string): Opinion | undefined {
  const reply = withoutReasoning(whole);
  const lines = reply.split(/\r\n|[\r\n]/);
  const objects = objectsIn(reply).flatMap((object) => looseOpinionSchema.safeParse(object).data ?? []);
  const isJson = objects.length > 0;
  // Beside JSON, a `verdict:` line that names no verdict is only prose.
  const inLines = verdictsIn(lines).filter((value) => !isJson || ANY_NAME.test(value));
  const stated = [...objects.map(({ verdict }) => verdict), ...inLines];
  // These are not read, as the JSON around them may be cut off, but they can contradict.
  const keyed = [...reply.matchAll(JSON_VERDICT)].map(([, verdict = ""]) => verdict);
  const [verdict, ...others] = new Set([...stated, ...keyed].map(standardName));
  if (stated.length === 0 || others.length > 0) return undefined;
  const concerns = [...new Set(isJson ? objects.flatMap(({ concerns }) => concerns) : concernsIn(lines))]
    .map((concern) => concern.trim())
    .filter((concern) => !NO_CONCERN.test(concern));
  // PASS means that there is no concern, so one that lists some is not a PASS.
  const meant = verdict === "PASS" && concerns.length > 0 ? "REVIEW-NEEDED" : verdict;
  return opinionSchema.safeParse({ verdict: meant, concerns }).data;
}

const standardName = (verdict: string) => verdict.trim().toUpperCase().replace(/[_ ]/, "-");

/** A line without its heading, bold and code marks. */
const unmarked = (line: string) =>
  line
    .replace(/\*\*|__|`/g, "")
    .replace(/^[\s#]*(- )?/, "")
    .trim();

function verdictsIn(lines: readonly string[]): string[] {
  const concernsAt = lines.findIndex((line) => CONCERNS_LINE.test(unmarked(line)));
  return lines.flatMap((line, position) => {
    // A concern may well quote a verdict that was planted in a test.
    if (concernsAt >= 0 && position > concernsAt && BULLET.test(line)) return [];
    const value = VERDICT_LINE.exec(unmarked(line))?.[1];
    if (value === undefined) return [];
    return [STATED_VERDICT.exec(value)?.[1] ?? value, ...(value.match(ANY_VERDICT) ?? [])];
  });
}

function concernsIn(lines: readonly string[]): string[] {
  const start = lines.findIndex((line) => CONCERNS_LINE.test(unmarked(line)));
  if (start < 0) return [];
  const concerns = [CONCERNS_LINE.exec(unmarked(lines[start] ?? ""))?.[1] ?? ""];
  for (const line of lines.slice(start + 1)) {
    const bullet = BULLET.exec(line)?.[1];
    if (bullet !== undefined) concerns.push(bullet);
    else if (/^\s+\S/.test(line)) concerns.push(`${concerns.pop() ?? ""} ${line.trim()}`);
  }
  return concerns;
}
