/** An escape, a class, the opening of a group, a quantifier, or any one character. */
const TOKEN =
  /\\[pPu]\{[^}]*\}|\\.|\[(?:\\.|[^\]\\])*\]|\(\?(?:<?[=!]|:|<\w+>)|(?:[*+?]|\{\d+(?:,\d*)?\})\??|./gs;

/** A regular expression literal, each time with one anchor or quantifier removed, or one class negated. */
export function regexMutations(literal: string): string[] {
  const close = literal.lastIndexOf("/");
  const flags = literal.slice(close + 1);
  const tokens: string[] = literal.slice(1, close).match(TOKEN) ?? [];
  return tokens
    .flatMap((token, position) => {
      const other = otherToken(token);
      return other === undefined ? [] : [tokens.with(position, other).join("")];
    })
    .filter((pattern) => isValid(pattern, flags))
    .map((pattern) => `/${pattern}/${flags}`);
}

function otherToken(token: string): string | undefined {
  if (/^([$^]$|[*+?]|\{\d)/.test(token)) return "";
  if (/^\\[dsw]$/.test(token)) return token.toUpperCase();
  if (/^\\[DSW]$/.test(token)) return token.toLowerCase();
  if (token.startsWith("[^")) return `[${token.slice(2)}`;
  return token.startsWith("[") ? `[^${token.slice(1)}` : undefined;
}

function isValid(pattern: string, flags: string): boolean {
  try {
    return new RegExp(pattern, flags).source !== "(?:)";
  } catch {
    return false;
  }
}
