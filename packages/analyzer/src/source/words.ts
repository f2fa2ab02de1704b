/** A set of names, written as one text with white space between them. */
export const words = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

/** The lower-case words of a title or of an identifier in any case style. A plural such as `PDFs` is one word. */
export const wordsIn = (text: string): string[] =>
  text.match(/\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+/gu)?.map((word) => word.toLowerCase()) ??
  [];
