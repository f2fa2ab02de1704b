// Any text goes onto one line of Markdown, where it stays text, and comes back exactly.

const UNSEEN = String.raw`\p{Cc}\p{Cs}\u00a0\u2028\u2029\u202a-\u202e\u2066-\u2069`;
const SPAN = `\`[^\`${UNSEEN}]+\``;
const TO_ESCAPE = new RegExp(
  String.raw`(?<span>${SPAN})|(?<unseen>[${UNSEEN}]|^\s|\s$)|[\\\x60*_[\]<>|&~#]|^[-+=]|(?<=^\d+)[.)]`,
  "gu",
);
const ESCAPED = new RegExp(String.raw`${SPAN}|\\([!-/:-@[-\x60{-~])|&#(\d{1,5});`, "gu");

/** Code spans are kept, and whatever else Markdown would act on is escaped. */
export const writeText = (text: string): string =>
  text.replace(TO_ESCAPE, (found, span?: string, unseen?: string) => {
    if (span) return span;
    return unseen ? `&#${found.charCodeAt(0)};` : `\\${found}`;
  });

export const readText = (markdown: string): string =>
  markdown.trim().replace(ESCAPED, (found, escaped?: string, code?: string) => {
    return code ? String.fromCharCode(Number(code)) : (escaped ?? found);
  });

const NEEDS_QUOTES = new RegExp(String.raw`^$|^["\s]|\s$|[${UNSEEN}]`, "u");
const UNSEEN_CHARACTER = new RegExp(`[${UNSEEN}]`, "gu");
const QUOTED = /^"(?:[^"\\\p{Cc}]|\\["\\/bfnrt]|\\u[\da-f]{4})*"$/u;

/** A code span. Text that a span cannot hold is put in it as a JSON string. */
export function writeCode(text: string): string {
  const escape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const content = NEEDS_QUOTES.test(text) ? JSON.stringify(text).replace(UNSEEN_CHARACTER, escape) : text;
  const longest = (content.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const ticks = "`".repeat(longest + 1);
  return longest > 0 ? `${ticks} ${content} ${ticks}` : ticks + content + ticks;
}

/** The content of each code span on a line. */
export const readCodes = (markdown: string): string[] =>
  [...markdown.matchAll(/(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/g)]
    .map(([, , content = ""]) => content.trim())
    .map((content) => (QUOTED.test(content) ? (JSON.parse(content) as string) : content));
