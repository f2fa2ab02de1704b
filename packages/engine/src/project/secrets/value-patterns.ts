/** Placeholders and defaults. They are ordinary words too, and masking them everywhere would garble the output. */
const COMMON_WORDS = new Set(
  `true false null undefined none yes off test tests testing dev development prod production staging local localhost
   default example sample dummy fake mock foo bar baz abc key token secret pass password changeme user admin root
   guest postgres mysql redis mongo node app api`.split(/\s+/),
);
/** From this length, a value is masked inside a longer word too, and where only its start is shown. */
const DISTINCT_LENGTH = 8;

const escaped = (text: string) =>
  text.replace(/[^A-Za-z\d]/gu, (sign) => `\\u{${(sign.codePointAt(0) ?? 0).toString(16)}}`);
/** A word may follow a colour code or a written line break, which end in a letter. */
const WORD_START = String.raw`(?:(?<![A-Za-z\d])|(?<=\[[\d;]{1,12}m|\\[nrt]|%[\dA-F]{2}))`;
const WORD_END = String.raw`(?![A-Za-z\d])`;

export const isCommon = (value: string): boolean =>
  /^(\d{1,3}|.{0,2})$/s.test(value) || COMMON_WORDS.has(value.toLowerCase());

/** One character as it stands in JSON, in inspected values, in addresses and in HTML, however often it was quoted. */
function spellingsOf(character: string): string {
  if (/[A-Za-z\d]/.test(character)) return character;
  const hex = (number: number, width: number) =>
    number
      .toString(16)
      .padStart(width, "0")
      .replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
  const inJson = JSON.stringify(character).slice(1, -1);
  const quoted = [
    escaped(character),
    ...(/^\\[a-t]$/.test(inJson) ? [inJson.slice(1)] : []),
    character
      .split("")
      .map((unit) => `u${hex(unit.charCodeAt(0), 4)}`)
      .join(String.raw`\\+`),
  ];
  const spellings = [
    String.raw`\\{0,7}(?:${quoted.join("|")})`,
    [...Buffer.from(character)].map((byte) => `%${hex(byte, 2)}`).join(""),
    ...(character === " " ? [String.raw`\+`] : []),
    ...(/[<>&"']/.test(character) ? [String.raw`&#?\w{2,4};`] : []),
  ];
  return `(?:${spellings.toReversed().join("|")})`;
}

const spelt = (value: string) => Array.from(value, spellingsOf).join("");

/** The stretch of Base64 that a value gives at each of the three alignments, as in a Basic header. */
const inBase64 = (value: string) =>
  [0, 1, 2].map((offset) => {
    const bytes = Buffer.concat([Buffer.alloc(offset), Buffer.from(value)]);
    return spelt(bytes.toString("base64").slice(offset && offset + 1, Math.floor((bytes.length * 4) / 3)));
  });

/** The patterns, as source text, that find a value. One that is common is found only beside its variable's name. */
export function patternsOf(name: string, value: string, isOrdinary = isCommon(value)): string[] {
  if (value.trim() === "") return [];
  if (isOrdinary)
    return [String.raw`(?<=${escaped(name)}[\\"'\]]{0,4} ?(?:=>?|:) ?[\\"']{0,4})${spelt(value)}${WORD_END}`];
  if (value.length < DISTINCT_LENGTH) return [WORD_START + spelt(value) + WORD_END];
  const lines = value.includes("\n")
    ? value.split(/\r?\n/).filter((line) => line.length >= 2 * DISTINCT_LENGTH)
    : [];
  // Assertion libraries cut a long value short, and so do we with a long message.
  const rest = Array.from(value).slice(DISTINCT_LENGTH);
  const start = spelt(Array.from(value).slice(0, DISTINCT_LENGTH).join(""));
  const cutShort = String.raw`${start}[${escaped([...new Set(rest)].join(""))}\\]{0,${2 * rest.length}}(?=…|\.\.\.|$)`;
  return [spelt(value), ...lines.map(spelt), cutShort, ...inBase64(value)];
}
