import { readText } from "./inline-text.js";

export interface Line {
  readonly number: number;
  readonly text: string;
}

/** Ends the reading of an advisory. `parseAdvisory` turns it into an `Err`. */
export class Malformed extends Error {
  constructor(
    readonly line: number,
    cause: string,
  ) {
    super(cause);
  }
}

export const BULLET = /^\s*(?:[-*+]|\d+[.)])\s+/;
export const withoutBullet = (text: string): string => text.replace(BULLET, "").trim();

/** What follows `Label:` or `**Label:**` at the start of a line. */
export function afterLabel({ text }: Line, label: string): string | undefined {
  const pattern = new RegExp(String.raw`^(?:\*\*${label}(?::\*\*|\*\*:)|${label}:)`, "i");
  const content = withoutBullet(text);
  return pattern.test(content) ? content.replace(pattern, "").trim() : undefined;
}

interface Field {
  readonly line: number;
  /** The rest of the label's line, then each line that continues it. */
  readonly parts: string[];
}

/** The labelled lines of one entry. A line with no label continues the one before it. */
export class Entry {
  private readonly fields = new Map<string, Field>();

  constructor(
    readonly head: Line,
    lines: readonly Line[],
    labels: readonly string[],
  ) {
    let open: (Field & { indent: number }) | undefined;
    for (const line of lines) {
      const indent = line.text.search(/\S/);
      const isListItem = open?.parts[0] === "" && indent > open.indent;
      const label = isListItem ? undefined : labels.find((name) => afterLabel(line, name) !== undefined);
      if (label === undefined) {
        open?.parts.push(line.text);
      } else if (this.fields.has(label)) {
        throw new Malformed(line.number, `"${label}:" is given twice in the entry of line ${head.number}`);
      } else {
        open = { line: line.number, indent, parts: [afterLabel(line, label) ?? ""] };
        this.fields.set(label, open);
      }
    }
  }

  has = (label: string): boolean => this.fields.has(label);

  field(label: string): Field {
    const field = this.fields.get(label);
    if (!field) throw new Malformed(this.head.number, `"${label}:" is missing`);
    return field;
  }

  raw = (label: string): string =>
    this.field(label)
      .parts.map((part) => part.trim())
      .join(" ")
      .trim();

  text(label: string): string {
    const text = readText(this.raw(label));
    if (text === "") throw new Malformed(this.field(label).line, `"${label}:" is empty`);
    return text;
  }

  items(label: string): string[] {
    const [first = "", ...rest] = this.field(label).parts;
    const items = [first, ...rest.map(withoutBullet)].filter(Boolean).map(readText);
    if (items.length === 0) throw new Malformed(this.field(label).line, `"${label}:" is empty`);
    return items;
  }

  /** One of the allowed words, in any letter case. A remark may follow it, but a second choice may not. */
  choice<Choice extends string>(label: string, choices: readonly Choice[]): Choice {
    const given = this.raw(label).replace(/[*`[\]]/g, "");
    const any = `(?:${choices.join("|")})\\b`;
    const word = new RegExp(String.raw`^${any}(?!\s*(?:[|/,]|or\b)\s*${any})`, "i").exec(given)?.[0];
    const choice = choices.find((candidate) => candidate.toLowerCase() === word?.toLowerCase());
    if (choice) return choice;
    throw new Malformed(
      this.field(label).line,
      `${label} is "${given}"; it must be one of ${choices.join(", ")}`,
    );
  }
}

/** Cuts a section at each line that opens an entry. Text before the first is an error, or it would be lost. */
export function splitEntries(lines: readonly Line[], opens: (line: Line) => boolean, expected: string) {
  const groups: [Line, ...Line[]][] = [];
  for (const line of lines) {
    const group = groups.at(-1);
    if (opens(line)) groups.push([line]);
    else if (group) group.push(line);
    else throw new Malformed(line.number, `Expected ${expected}`);
  }
  return groups;
}
