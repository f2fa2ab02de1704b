// How a receipt's lists are ordered, and how they are named in a message.
import { compareText } from "@truegreen/core/internal";

export const sorted = (files: Iterable<string>): string[] => [...new Set(files)].sort(compareText);

export const byPlace = (a: { file?: string; line?: number; project?: string }, b: typeof a): number =>
  compareText(a.file ?? "", b.file ?? "") ||
  compareText(a.project ?? "", b.project ?? "") ||
  (a.line ?? 0) - (b.line ?? 0);

/** Drops items that equal an earlier one. */
export const unique = <T>(items: readonly T[]): T[] => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
];

export const someOf = (items: readonly string[], most = 3): string =>
  items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
