/*! Includes js-tokens, copyright Simon Lydell, under the MIT licence. */
import jsTokens from "js-tokens";

export type Piece = readonly [text: string, kind?: string];

const KEYWORDS = new Set(
  `as async await break case catch class const continue default delete do else enum export extends false finally
  for from function if implements import in instanceof interface let new null of return static switch this throw
  true try type typeof undefined var void while yield`.split(/\s+/),
);

/** A file's lines, each in pieces that know how they are coloured. */
export function highlight(source: string): Piece[][] {
  const tokens = [...jsTokens(source.replace(/\n$/, ""))];
  const lines: Piece[][] = [[]];
  tokens.forEach(({ type, value }, index) => {
    const kind =
      type === "IdentifierName"
        ? kindOfName(value, tokens[index - 1]?.value, tokens[index + 1]?.value)
        : kindOf(type);
    value.split("\n").forEach((text, position) => {
      if (position > 0) lines.push([]);
      lines.at(-1)?.push([text, kind]);
    });
  });
  return lines;
}

function kindOfName(name: string, before?: string, after?: string): string | undefined {
  if (KEYWORDS.has(name) && before !== ".") return "keyword";
  return after === "(" ? "call" : undefined;
}

function kindOf(type: string): string | undefined {
  if (type.includes("Comment")) return "comment";
  if (type.includes("String") || type.includes("Template")) return "string";
  return type === "NumericLiteral" ? "number" : undefined;
}
