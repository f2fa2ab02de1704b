import { err, ok, type Result } from "neverthrow";
import type { TruegreenError } from "../contract/errors.js";
import {
  advisorySchema,
  EXECUTIONS,
  LENSES,
  QUALITIES,
  type Advisory,
  type ListSection,
} from "./advisory.js";
import { readText } from "./inline-text.js";
import { Entry, Malformed, withoutBullet, type Line } from "./markdown-entries.js";
import * as read from "./parse-sections.js";
import { NOTHING_FOUND, SECTION_TITLES } from "./write-advisory.js";

/** Why advisories cannot be read or joined. */
export interface AdvisoryError extends TruegreenError {
  /** The line at fault, where the advisory was given as Markdown. */
  readonly line?: number;
}

type SectionKey = keyof typeof SECTION_TITLES;
interface Section {
  readonly heading: Line;
  readonly lines: Line[];
}

/** An advisory, and the line on which each of its parts starts. */
export interface Located {
  readonly advisory: Advisory;
  readonly lines: Readonly<Record<string, number | undefined>>;
}

const HEADING = /^\s*##\s+(master\s+)?test advisory:\s*(.*?)\s*$/i;
/** Left by a terminal, as no-break spaces are by a web page. The writer escapes both. */
const COLOR = /(?![\r\n\t])\p{Cc}\[[\d;]*m/gu;
const SECTION_KEYS = Object.keys(SECTION_TITLES) as SectionKey[];

/** Reads an advisory's Markdown. Letter case, line endings and any text before the heading do not matter. */
export const parseAdvisory = (markdown: string): Result<Advisory, AdvisoryError> =>
  locateAdvisory(markdown).map(({ advisory }) => advisory);

export function locateAdvisory(markdown: string): Result<Located, AdvisoryError> {
  try {
    return ok(readAdvisory(markdown));
  } catch (error) {
    if (!(error instanceof Malformed)) throw error;
    const message = `Line ${error.line}: ${error.message}.`;
    const hint = "Correct that line; docs/advise.md shows the format.";
    return err({ code: "invalid-advisory", message, hint, line: error.line });
  }
}

function readAdvisory(markdown: string): Located {
  const all = markdown
    .replace(COLOR, "")
    .replaceAll("\u00a0", " ")
    .split(/\r\n?|\n/)
    .map((text, index) => ({ number: index + 1, text }));
  const heading = all.find(({ text }) => HEADING.test(text));
  if (!heading) throw new Malformed(1, 'There is no heading "## Test Advisory: <target> — <specialization>"');
  // Blank lines, rules and fences carry nothing.
  const content = all.slice(heading.number).filter(({ text }) => !/^\s*(-{3,}|`{3,}\w*)?\s*$/.test(text));
  const { opening, sections } = splitSections(content, heading);
  const verdicts = new Entry(heading, opening, ["Execution", "Quality", "Lens", "Synthesized from"]);
  const identity = readIdentity(heading, verdicts);

  const section = (key: SectionKey) => sections.get(key) ?? { heading, lines: [] };
  const notApplicable: Advisory["notApplicable"] = {};
  function entries<Item>(key: ListSection, readItems: (lines: Line[]) => Item[]): Item[] {
    // A smaller heading only numbers or groups the entries.
    const lines = section(key).lines.filter(({ text }) => !/^#{4,} /.test(text));
    const words = lines.map(({ text }) => text.trim()).join(" ");
    if (words === NOTHING_FOUND || /^(no concerns found|none)\.?$/i.test(withoutBullet(words))) return [];
    const why = /^N\/A\b *[—–:,.-]? *(.*)$/i.exec(withoutBullet(words))?.[1];
    if (why === undefined || lines.slice(1).some(({ text }) => /^(\*\*|\[)/.test(withoutBullet(text)))) {
      return readItems(lines);
    }
    if (why) notApplicable[key] = readText(why);
    return [];
  }

  const author = "specialization" in identity ? identity.specialization : "master";
  const parsed = advisorySchema.safeParse({
    schemaVersion: 1,
    kind: "advisory",
    ...identity,
    execution: verdicts.choice("Execution", EXECUTIONS),
    quality: verdicts.choice("Quality", QUALITIES),
    status: read.readStatus(section("status").heading, section("status").lines),
    audit: entries("audit", read.readAudit),
    specifications: entries("specifications", read.readSpecifications),
    failures: entries("failures", read.readFailures),
    characterizations: entries("characterizations", read.readCharacterizations),
    tradeOffs: entries("tradeOffs", (lines) => read.readTradeOffs(lines, author ?? "master")),
    notApplicable,
    summary: readText(
      section("summary")
        .lines.map(({ text }) => text.trim())
        .join(" "),
    ),
  });
  const lines: Located["lines"] = {
    execution: verdicts.field("Execution").line,
    quality: verdicts.field("Quality").line,
    ...Object.fromEntries([...sections].map(([key, { heading }]) => [key, heading.number])),
  };
  if (parsed.success) return { advisory: parsed.data, lines };
  const { path = [], message = "" } = parsed.error.issues[0] ?? {};
  throw new Malformed(lines[String(path[0])] ?? heading.number, `${path.join(".")}: ${message}`);
}

function splitSections(content: readonly Line[], heading: Line) {
  const opening: Line[] = [];
  const sections = new Map<SectionKey, Section>();
  let open = opening;
  let next = 0;
  const requireUpTo = (position: number, line: Line) => {
    const missing = SECTION_KEYS.slice(next, position).find((key) => key !== "failures");
    if (missing)
      throw new Malformed(line.number, `The section "### ${SECTION_TITLES[missing]}" is missing here`);
  };
  for (const line of content) {
    if (HEADING.test(line.text))
      throw new Malformed(line.number, "A second advisory starts here; give each by itself");
    const [, level, title = ""] = /^\s*(#+)\s+(.*\S)/.exec(line.text) ?? [];
    const key = SECTION_KEYS.find((name) => SECTION_TITLES[name].toLowerCase() === title.toLowerCase());
    // A section's title counts at any level, or its entries would pass for more of the section before.
    if (!key && level !== "###") {
      open.push(line);
      continue;
    }
    if (!key) throw new Malformed(line.number, `"${title}" is not a section of an advisory`);
    const position = SECTION_KEYS.indexOf(key);
    if (position < next)
      throw new Malformed(line.number, `The section "${title}" is repeated or out of order`);
    requireUpTo(position, line);
    next = position + 1;
    open = [];
    sections.set(key, { heading: line, lines: open });
  }
  requireUpTo(SECTION_KEYS.length, content.at(-1) ?? heading);
  for (const { heading, lines } of sections.values()) {
    if (lines.length === 0) throw new Malformed(heading.number, 'This section is empty; write "N/A" and why');
  }
  return { opening, sections };
}

function readIdentity(heading: Line, verdicts: Entry) {
  const [, isMaster, title = ""] = HEADING.exec(heading.text) ?? [];
  if (isMaster) {
    const synthesizedFrom = verdicts.items("Synthesized from").map((item) => {
      const [, specialization, quality] = /^(.+?)[\s:(—]+(\w+)\)?$/.exec(item) ?? [];
      return { specialization, quality: quality?.toUpperCase() };
    });
    return { lens: "master", target: readText(title), synthesizedFrom };
  }
  const [, target, specialization] = /^(.+) (?:—|–|--?) (.+)$/.exec(title) ?? [];
  if (!target) throw new Malformed(heading.number, 'The heading must end in "<target> — <specialization>"');
  return { lens: verdicts.choice("Lens", LENSES), target: readText(target), specialization };
}
