import path from "node:path";

const SPECIFIER = /\b(?:from|import|require)\s*\(?\s*["'`]([^"'`\n]+)["'`]/g;

/** What a file imports, as written. Text that only looks like an import is among it. */
export const specifiersIn = (text: string): string[] =>
  Array.from(text.matchAll(SPECIFIER), ([, specifier = ""]) => specifier);

/** The project path that a relative specifier leads to, before any extension is added. */
export const relativeTarget = (file: string, specifier: string): string | undefined =>
  /^\.\.?(\/|$)/.test(specifier) ? path.posix.join(file, "..", specifier, ".").replace(/\/$/, "") : undefined;
