import type {
  Advisory,
  Characterization,
  FailedTest,
  ListSection,
  Specification,
  TestConcern,
} from "./advisory.js";
import { writeCode, writeText } from "./inline-text.js";

export const SECTION_TITLES = {
  status: "Test Suite Status",
  audit: "Existing Test Audit",
  specifications: "Test Specifications",
  failures: "Failures in Existing Tests",
  characterizations: "Characterization Tests Needed",
  tradeOffs: "Trade-offs and Design Concerns",
  summary: "Summary for Developer",
} as const;

export const NOTHING_FOUND = "N/A: nothing was found.";

/** Writes an advisory as Markdown that `parseAdvisory` reads back without loss. */
export function writeAdvisory(advisory: Advisory): string {
  const list = (section: ListSection, entries: string[], separator = "\n\n") => {
    const why = advisory.notApplicable[section];
    if (why) return `N/A — ${writeText(why)}`;
    return entries.join(separator) || (section === "audit" ? "No concerns found." : NOTHING_FOUND);
  };
  const tradeOffs = advisory.tradeOffs.map(
    ({ author, text, blocking }) => `- **${author}:** ${blocking ? "[Blocking] " : ""}${writeText(text)}`,
  );
  const sections: Record<keyof typeof SECTION_TITLES, string> = {
    status: status(advisory),
    audit: list("audit", advisory.audit.map(concern)),
    specifications: list("specifications", advisory.specifications.map(specification)),
    failures: list("failures", advisory.failures.map(failure)),
    characterizations: list("characterizations", advisory.characterizations.map(characterization)),
    tradeOffs: list("tradeOffs", tradeOffs, "\n"),
    summary: writeText(advisory.summary),
  };
  const titled = Object.entries(SECTION_TITLES).map(
    ([key, title]) => `### ${title}\n\n${sections[key as keyof typeof sections]}`,
  );
  return `${[...opening(advisory), ...titled].join("\n\n")}\n`;
}

function opening(advisory: Advisory): string[] {
  const target = writeText(advisory.target);
  const verdicts = [`**Execution:** ${advisory.execution}`, `**Quality:** ${advisory.quality}`];
  if (advisory.lens === "master") {
    const sources = advisory.synthesizedFrom.map(
      ({ specialization, quality }) => `- ${specialization}: ${quality}`,
    );
    return [
      `## Master Test Advisory: ${target}`,
      ...verdicts,
      ["**Synthesized from:**", ...sources].join("\n"),
    ];
  }
  const heading = `## Test Advisory: ${target} — ${advisory.specialization}`;
  return [heading, ...verdicts, `**Lens:** ${advisory.lens}`];
}

function status({ status }: Advisory): string {
  const modules = (files: string[]) => files.map(writeCode).join(", ") || "none";
  return [
    `- Tests run: ${status.passed} passed, ${status.failed} failed`,
    `- Affected modules with existing test files: ${modules(status.modulesWithTests)}`,
    `- Affected modules without existing test files: ${modules(status.modulesWithoutTests)}`,
    ...(status.incomplete ? [`- Incomplete: ${writeText(status.incomplete)}`] : []),
  ].join("\n");
}

const named = (test: string) => (test ? ` (${writeCode(test)})` : "");

function concern(entry: TestConcern): string {
  const place = `${entry.file}:${entry.line}${entry.preExisting ? " [pre-existing]" : ""}`;
  return [
    `- [${entry.severity}] ${writeCode(place)}${named(entry.test)}`,
    `  - Principle violated: ${writeText(entry.principles.join("; "))}`,
    `  - Evidence: ${writeText(entry.evidence)}`,
    ...(entry.cause ? [`  - Architectural cause: ${writeText(entry.cause)}`] : []),
    `  - Recommendation: ${writeText(entry.recommendation)}`,
  ].join("\n");
}

const specification = ({ source, ...entry }: Specification): string =>
  [
    `- **Behavior:** ${writeText(entry.behavior)}`,
    `  - **Scope:** ${entry.scope}`,
    ...(source ? [`  - **Source:** ${writeCode(`${source.file}:${source.line}`)}`] : []),
    `  - **Setup:** ${writeText(entry.setup)}`,
    `  - **Action:** ${writeText(entry.action)}`,
    `  - **Assertion:** ${writeText(entry.assertion)}`,
    `  - **Notes:** ${writeText(entry.notes)}`.trimEnd(),
  ].join("\n");

const failure = (entry: FailedTest): string =>
  [
    `- [FAIL] ${writeCode(entry.file)}${named(entry.test)}`,
    `  - Location: ${writeText(entry.location)}`,
    `  - Expected: ${writeText(entry.expected)}`,
    `  - Got: ${writeText(entry.got)}`,
    `  - Likely cause: ${entry.likelyCause}`,
  ].join("\n");

const characterization = (entry: Characterization): string =>
  [
    `- **Target:** ${writeText(entry.target)}`,
    `  - **Rationale:** ${writeText(entry.rationale)}`,
    "  - **Observed behavior:**",
    ...entry.observed.map((pair) => `    - ${writeText(pair)}`),
    `  - **Marking:** ${writeText(entry.marking)}`,
  ].join("\n");
