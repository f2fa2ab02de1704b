import { visible } from "./shown-text.js";

export const oneLine = (text: string): string => visible(text.replace(/\s*[\r\n]\s*/g, " "));

/** A user's text, safe in a Markdown paragraph or table cell. */
export const markdownText = (text: string): string => oneLine(text).replace(/[\\`*_[\]<>|&~#]/g, "\\$&");

const longestTicks = (text: string) =>
  (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);

export function markdownCode(text: string): string {
  const ticks = "`".repeat(longestTicks(text) + 1);
  const pad = ticks.length > 1 ? " " : "";
  return ticks + pad + oneLine(text) + pad + ticks;
}

/** A fenced block that its content cannot close. */
export function markdownBlock(text: string, language = ""): string {
  const fence = "`".repeat(Math.max(3, longestTicks(text) + 1));
  return `${fence}${language}\n${visible(text.replaceAll("\r\n", "\n"))}\n${fence}`;
}

/** The cells must be Markdown already. */
export const markdownTable = (heads: readonly string[], rows: readonly (readonly string[])[]): string =>
  [heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
