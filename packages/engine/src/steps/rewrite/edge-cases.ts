export type Component =
  "process spawner" | "HTTP server" | "file parser" | "CLI" | "database" | "external API";

interface EdgeCase {
  /** Tiers 0 and 1 always apply; tier 2 applies to its components. */
  tier: 0 | 1 | 2;
  name: string;
  /** JavaScript expressions, or a few words where there is no one value. */
  values: readonly string[];
  components?: readonly Component[];
  /** Destructive if the code under test is wrong. It is never put in a prompt, and never run. */
  manualOnly?: RegExp;
}

const { raw } = String;
const SHELLS: Component[] = ["process spawner", "CLI"];

export const EDGE_CASES: readonly EdgeCase[] = [
  { tier: 0, name: "empty", values: ['""', "[]", "{}"] },
  { tier: 0, name: "one", values: ['"a"', "a list of one"] },
  { tier: 0, name: "huge", values: ['"a".repeat(100_000)', "a list of 10,000"] },
  { tier: 0, name: "zero", values: ["0", "-0"] },
  { tier: 0, name: "negative", values: ["-1", "-0.5"] },
  {
    tier: 0,
    name: "limits",
    values: ["each limit in the code, and one to either side", "Number.MAX_SAFE_INTEGER"],
  },
  { tier: 0, name: "absent", values: ["null", "undefined", "a missing property"] },
  { tier: 0, name: "duplicates", values: ["[7, 7]", "two records with one key"] },

  {
    tier: 1,
    name: "Unicode",
    values: ['"Straße"', '"東京"', raw`"\u{1F9EA}"`, raw`"\u200b"`, raw`"\u05d0\u05d1"`],
  },
  {
    tier: 1,
    name: "special characters",
    values: [`"it's"`, raw`"a\\b"`, raw`"a\nb"`, '" a "', '"$&"', '"__proto__"'],
  },
  { tier: 1, name: "awkward numbers", values: ["NaN", "Infinity", "0.1 + 0.2", '"1e3"'] },

  {
    tier: 2,
    components: SHELLS,
    name: "awkward arguments",
    values: ['"two words"', '"--"', '"-x"', `'say "hi"'`, '"(1) [a].txt"'],
  },
  {
    tier: 2,
    components: ["process spawner"],
    name: "shell metacharacters, which must arrive as text",
    values: ['"a; echo b"', '"$(echo b)"', '"a | b"', '"*"', '"$PWD"'],
  },
  {
    tier: 2,
    components: ["HTTP server"],
    name: "Unicode in requests",
    values: ['"/caf%C3%A9"', '"/%E0%A4"', '"?q=a+b%2Bc"'],
  },
  {
    tier: 2,
    components: ["HTTP server"],
    name: "malformed JSON",
    values: [`'{"a":'`, `'{"a":1,}'`, '"null"', "no body"],
  },
  {
    tier: 2,
    components: ["HTTP server"],
    name: "charsets",
    values: ['"application/json; charset=UTF-8"', '"text/plain; charset=iso-8859-1"', "no content type"],
  },
  {
    tier: 2,
    components: ["file parser"],
    name: "encodings",
    values: [raw`"\ufeffa"`, raw`"a\r\nb"`, 'Buffer.from("é", "latin1")', "no final newline"],
  },
  { tier: 2, components: ["file parser"], name: "normalisation", values: [raw`"\u00e9" against "e\u0301"`] },
  {
    tier: 2,
    components: ["database"],
    name: "dates",
    values: ['"2024-02-29"', '"1969-12-31T23:59:59Z"', '"2038-01-19T03:14:08Z"'],
  },
  {
    tier: 2,
    components: ["database"],
    name: "time zones",
    values: ['"2024-12-31T23:30:00-08:00"', '"2024-06-01T00:00:00+05:45"'],
  },
  {
    tier: 2,
    components: ["database"],
    name: "quotes and wildcards",
    values: [`"O'Neill"`, '"100%"', '"a_b"'],
  },
  {
    tier: 2,
    components: ["external API"],
    name: "errors",
    values: ["status 401, 429 and 503", "status 200 with HTML", "a dropped connection"],
  },
  {
    tier: 2,
    components: ["external API"],
    name: "timeouts",
    values: ["no reply", "a body that stops halfway"],
  },

  {
    tier: 2,
    components: SHELLS,
    name: "a command that deletes files",
    values: [],
    manualOnly: /\brm\s+-[a-z]*[rf][a-z]*\s+["']?[/~*$.]/gi,
  },
  {
    tier: 2,
    components: SHELLS,
    name: "a command that wipes a disk",
    values: [],
    manualOnly: /\bmkfs\b|\bof=\/dev\/(?!null)/g,
  },
  { tier: 2, components: SHELLS, name: "a fork bomb", values: [], manualOnly: /:\(\)\s*\{\s*:\s*\|/g },
  {
    tier: 2,
    components: ["database"],
    name: "an injected statement that destroys data",
    values: [],
    manualOnly: /['"]\)?\s*;\s*(DROP\s+(TABLE|DATABASE)|TRUNCATE|DELETE\s+FROM)\b/gi,
  },
];

/** The manual-only cases that a rewrite brings into a file. */
export function manualOnlyCasesAdded(before: string, after: string): string[] {
  const occurrences = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;
  return EDGE_CASES.filter(
    ({ manualOnly }) => manualOnly && occurrences(after, manualOnly) > occurrences(before, manualOnly),
  ).map(({ name }) => name);
}
