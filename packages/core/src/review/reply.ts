import * as z from "zod";

export const opinionSchema = z.object({
  verdict: z.enum(["PASS", "REVIEW-NEEDED", "BLOCK"]),
  concerns: z.array(z.string()),
});
export type Opinion = z.infer<typeof opinionSchema>;

/** The JSON object in a reply, which may stand among prose or in a code fence. Undefined unless there is just one. */
export function jsonInReply(reply: string): unknown {
  const [, ...fenced] = /^```(?:json)?[ \t]*\r?\n(\{.*\})\s*^```/ms.exec(reply) ?? [];
  for (const candidate of [reply.slice(reply.indexOf("{"), reply.lastIndexOf("}") + 1), ...fenced]) {
    try {
      return JSON.parse(candidate);
    } catch {
      // Braces in the prose around it; the fence may still hold it.
    }
  }
  return undefined;
}

const NAME = "PASS|BLOCK|REVIEW[-_ ]NEEDED";
const VERDICT_LINE = /^verdict\s*:\s*(.*)$/i;
/** A verdict may be followed by a remark, but not by a word that could qualify it. */
const STATED_VERDICT = new RegExp(`^(${NAME})(?:[.!]?$|[.,:;]?\\s+[-–—(]|[.:;]\\s)`, "i");
const ANY_VERDICT = new RegExp(`\\b(${NAME})\\b`, "g");
const JSON_VERDICT = /(?<!\\)"verdict"\s*:\s*"([^"]*)"/g;
const CONCERNS_LINE = /^concerns\s*:?\s*$|^concerns\s*:\s*(.*)$/i;
const BULLET = /^\s*(?:[-*+•]|\d+[.)])\s+(.*)$/;
const NO_CONCERN = /^[\s*_`([]*(none|n\/a|no concerns?|[-–—])?[\s*_`.)\]]*$/i;

const looseOpinionSchema = z.object({ verdict: z.string(), concerns: z.array(z.string()).nullish() });

/**
 * Reads a reviewer's reply: JSON, or a `verdict:` line and `concerns:` bullets.
 * Undefined where it has no verdict, or two different ones.
 */
export function parseReviewReply(reply: string): Opinion | undefined {
  const lines = reply.split(/\r\n|[\r\n]/);
  const json = looseOpinionSchema.safeParse(jsonInReply(reply)).data;
  const stated = json ? [json.verdict, ...verdictsIn(lines)] : verdictsIn(lines);
  // These are not read, as the JSON around them may be cut off, but they can contradict.
  const keyed = [...reply.matchAll(JSON_VERDICT)].map(([, verdict = ""]) => verdict);
  const [verdict, ...others] = new Set([...stated, ...keyed].map(standardName));
  if (stated.length === 0 || others.length > 0) return undefined;
  const concerns = (json ? (json.concerns ?? []) : concernsIn(lines))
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
