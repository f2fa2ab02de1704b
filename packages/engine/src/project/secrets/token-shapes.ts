import { rules } from "@secretlint/secretlint-rule-preset-recommend";

type Span = readonly [start: number, end: number];

/** The part of secretlint's rule interface that its scanners use. Its own driver is asynchronous, and masking is not. */
interface Scanner {
  meta: { id: string; type: string };
  create(
    context: { createTranslator(): () => undefined; report(finding: { range: Span }): void },
    options: object,
  ): { file(source: { content: string; filePath?: string; ext?: string }): unknown };
}

/** These report a whole address. Only its password is secret, and that has a pattern below. */
const ADDRESS_RULES = /basicauth|database-connection-string/;

/** Shapes that secretlint knows only in part, or not at all in its last release for Node 20. */
const OTHER_SHAPES = [
  /-----BEGIN [A-Z ]*PRIVATE KEY-----[^-]*(-----END [A-Z ]*PRIVATE KEY-----)?/g,
  /\b(sk-[\w-]{20,}|[sr]k_live_\w{16,}|AKIA[A-Z\d]{16}|AIza[\w-]{35}|eyJ[\w-]{10,}\.[\w-]{10,}\.[\w-]{10,})/g,
  /(?<=\bBearer )[\w.~+/-]{20,}=*/g,
  /(?<=:\/\/[^\s:/@]{0,64}:)[^\s/@]{1,256}(?=@)/g,
];
/** Every shape has one of these. Most text has none, and is spared the rest. */
const MAY_HOLD_TOKEN = /[\w.+/-]{20}|:\/\/|-----BEGIN/;

let found: Span[] = [];
const context = {
  createTranslator: () => () => undefined,
  report: ({ range }: { range: Span }) => void found.push(range),
};
const scanners = (rules as unknown as Scanner[])
  .filter(({ meta }) => meta.type === "scanner" && !ADDRESS_RULES.test(meta.id))
  .map((rule) => rule.create(context, {}));

/** Masks what looks like a well-known kind of key or token. */
export function maskTokens(text: string, mask: (secret: string) => string): string {
  if (!MAY_HOLD_TOKEN.test(text)) return text;
  const content = OTHER_SHAPES.reduce((out, shape) => out.replace(shape, mask), text);
  found = [];
  for (const scanner of scanners) scanner.file({ content });
  let masked = "";
  let done = 0;
  for (const [start, end] of found.sort(([a], [b]) => a - b)) {
    if (start >= done) masked += content.slice(done, start) + mask(content.slice(start, end));
    done = Math.max(done, end);
  }
  return masked + content.slice(done);
}
