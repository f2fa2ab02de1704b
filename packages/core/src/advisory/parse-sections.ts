import {
  LIKELY_CAUSES,
  SCOPES,
  type Advisory,
  type Characterization,
  type DesignConcern,
  type FailedTest,
  type Specification,
  type TestConcern,
} from "./advisory.js";
import { readCodes, readText } from "./inline-text.js";
import {
  afterLabel,
  BULLET,
  Entry,
  Malformed,
  splitEntries,
  withoutBullet,
  type Line,
} from "./markdown-entries.js";

const WITH_TESTS = "Affected modules with existing test files";
const WITHOUT_TESTS = "Affected modules without existing test files";

export function readStatus(heading: Line, lines: readonly Line[]): Advisory["status"] {
  if (/^N\/A\b/i.test(withoutBullet(lines[0]?.text ?? ""))) {
    return { passed: 0, failed: 0, modulesWithTests: [], modulesWithoutTests: [] };
  }
  const entry = new Entry(heading, lines, ["Tests run", WITH_TESTS, WITHOUT_TESTS, "Incomplete"]);
  const counts = /^(\d+) passed, (\d+) failed|^(?:N\/A|none)\b/i.exec(entry.raw("Tests run"));
  if (!counts) throw new Malformed(entry.field("Tests run").line, 'Expected "Tests run: X passed, Y failed"');
  const modules = (label: string) => {
    const list = entry.raw(label);
    if (/^(none|N\/A)\b/i.test(list)) return [];
    return list.includes("`") ? readCodes(list) : entry.items(label).flatMap((item) => item.split(/,\s*/));
  };
  return {
    passed: Number(counts[1] ?? 0),
    failed: Number(counts[2] ?? 0),
    modulesWithTests: modules(WITH_TESTS),
    modulesWithoutTests: modules(WITHOUT_TESTS),
    ...(entry.has("Incomplete") && { incomplete: entry.text("Incomplete") }),
  };
}

/** A line that starts with a bracketed tag, or with a place and so lacks its tag. */
const opensTagged = ({ text }: Line) =>
  /^(\*\*)?(\[[^\]]*\]|`[^`]+:\d+[^`]*`\s*(\(|$))/.test(withoutBullet(text));

function readPlace(code: string | undefined, line: number) {
  const [, file, at, preExisting] = /^(.+):(\d+)(?:-\d+)?( \[pre-existing\])?$/is.exec(code ?? "") ?? [];
  if (!file) throw new Malformed(line, "Expected a place, written `file:line`");
  return { file, line: Number(at), preExisting: preExisting !== undefined };
}

export function readAudit(lines: readonly Line[]): TestConcern[] {
  const labels = ["Principle violated", "Evidence", "Architectural cause", "Recommendation"];
  const expected = "a finding that starts with its severity, [Blocking] or [Advisory]";
  return splitEntries(lines, opensTagged, expected).map(([head, ...rest]) => {
    const tags = head.text.split("`")[0]?.match(/\b(blocking|advisory)\b/gi) ?? [];
    if (tags.length !== 1) {
      const fault = tags.length === 0 ? "no severity" : "more than one severity";
      throw new Malformed(head.number, `This finding has ${fault}; it needs either [Blocking] or [Advisory]`);
    }
    const [place, test = ""] = readCodes(head.text);
    const entry = new Entry(head, rest, labels);
    const principles = entry.text("Principle violated").split(";");
    return {
      severity: /blocking/i.test(tags[0]) ? "Blocking" : "Advisory",
      ...readPlace(place, head.number),
      test,
      principles: principles.map((principle) => principle.trim()).filter(Boolean),
      evidence: entry.text("Evidence"),
      recommendation: entry.text("Recommendation"),
      ...(entry.has("Architectural cause") && { cause: entry.text("Architectural cause") }),
    };
  });
}

function labelledEntries(lines: readonly Line[], labels: readonly [string, ...string[]]): Entry[] {
  const opens = (line: Line) =>
    withoutBullet(line.text).startsWith("**") && afterLabel(line, labels[0]) !== undefined;
  return splitEntries(lines, opens, `"**${labels[0]}:**", or "N/A" and why`).map(
    (group) => new Entry(group[0], group, labels),
  );
}

export const readSpecifications = (lines: readonly Line[]): Specification[] =>
  labelledEntries(lines, ["Behavior", "Scope", "Source", "Setup", "Action", "Assertion", "Notes"]).map(
    (entry) => {
      const source =
        entry.has("Source") && readPlace(readCodes(entry.raw("Source"))[0], entry.field("Source").line);
      return {
        behavior: entry.text("Behavior"),
        scope: entry.choice("Scope", SCOPES),
        setup: entry.text("Setup"),
        action: entry.text("Action"),
        assertion: entry.text("Assertion"),
        notes: entry.has("Notes") ? readText(entry.raw("Notes")) : "",
        ...(source && { source: { file: source.file, line: source.line } }),
      };
    },
  );

export const readFailures = (lines: readonly Line[]): FailedTest[] =>
  splitEntries(lines, opensTagged, '"[FAIL] `file` (`name`)", or "N/A" and why').map(([head, ...rest]) => {
    const [file, test = ""] = readCodes(head.text);
    if (!file) throw new Malformed(head.number, "Expected the failing test's file, in backticks");
    const entry = new Entry(head, rest, ["Location", "Expected", "Got", "Likely cause"]);
    return {
      file,
      test,
      location: entry.text("Location"),
      expected: entry.text("Expected"),
      got: entry.text("Got"),
      likelyCause: entry.choice("Likely cause", LIKELY_CAUSES),
    };
  });

export const readCharacterizations = (lines: readonly Line[]): Characterization[] =>
  labelledEntries(lines, ["Target", "Rationale", "Observed behavior", "Marking"]).map((entry) => ({
    target: entry.text("Target"),
    rationale: entry.text("Rationale"),
    observed: entry.items("Observed behavior"),
    marking: entry.text("Marking"),
  }));

/** Each bullet or paragraph is one concern. One that names no author is by the advisory's own. */
export function readTradeOffs(lines: readonly Line[], ownAuthor: string): DesignConcern[] {
  const numbers = new Set(lines.map(({ number }) => number));
  const opens = ({ number, text }: Line) =>
    !numbers.has(number - 1) || (BULLET.test(text) && /^\S/.test(text));
  return splitEntries(lines, opens, "a concern").map(([head, ...rest]) => {
    const content = [withoutBullet(head.text), ...rest.map(({ text }) => text.trim())].join(" ");
    const [, author = ownAuthor, text = content] =
      /^\*\*([\p{L}\d]+(?:[ ./-][\p{L}\d]+)*):\*\* (.+)$/u.exec(content) ?? [];
    const unmarked = text.replace(/^\[blocking\] +/i, "");
    return { author, text: readText(unmarked), ...(unmarked !== text && { blocking: true }) };
  });
}
