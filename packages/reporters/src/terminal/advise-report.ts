import {
  mapPlan,
  planOf,
  type Advisory,
  type Characterization,
  type DesignConcern,
  type FailedTest,
  type Specification,
  type TestConcern,
} from "@truegreen/core/advisory";
import { plural } from "@truegreen/core/text";
import { plain, type Terminal } from "./terminal.js";

/** Two screens of 24 lines. */
const MOST_LINES = 48;
const INDENT = 5;
const LONGEST_BRIEF = 330;

interface Section {
  readonly title: string;
  /** Each step is its heading, then its details. */
  readonly steps: readonly (readonly string[])[];
}

/** The plan as numbered steps. Unless `all` is set, each section shows as many as let the whole fit two screens. */
export function adviseReport(advisory: Advisory, terminal: Terminal, { all = false } = {}): string {
  const sections = sectionsOf(advisory, terminal, all).filter(({ steps }) => steps.length > 0);
  const draw = (counts: readonly number[]) => drawPlan(advisory, sections, counts, terminal);
  if (all) return draw(sections.map(({ steps }) => steps.length));

  let counts = sections.map(() => 0);
  // Sections take turns, so that a long one does not crowd out the rest.
  for (let turn = 0; turn < MOST_LINES / 2; turn++) {
    for (const [index, { steps }] of sections.entries()) {
      const more = counts.with(index, turn + 1);
      const isDue = counts[index] === turn && turn < steps.length;
      if (isDue && (draw(more).split("\n").length <= MOST_LINES || (index === 0 && turn === 0)))
        counts = more;
    }
  }
  return draw(counts);
}

function drawPlan(
  advisory: Advisory,
  sections: readonly Section[],
  counts: readonly number[],
  terminal: Terminal,
): string {
  const { colors } = terminal;
  let number = 0;
  const drawn = sections.map(({ title, steps }, index) => {
    const shown = steps.slice(0, counts[index]);
    const tally = shown.length < steps.length ? `${shown.length} of ${steps.length}` : String(steps.length);
    const lines = shown.map((step) => {
      const text = step.map((part) => terminal.wrap(part, INDENT)).join("\n");
      return colors.dim(`${++number}.`.padStart(INDENT - 1)) + text.slice(INDENT - 1);
    });
    return [`${colors.bold(title)} ${colors.dim(`(${tally})`)}`, ...lines].join("\n");
  });
  const hidden = sections.reduce((sum, { steps }) => sum + steps.length, 0) - number;
  const rest =
    hidden > 0
      ? [
          colors.dim(
            `${plural(hidden, "more step")}: --all shows them here, and --format markdown as a document.`,
          ),
        ]
      : [];
  const nothing =
    sections.length === 0 && !advisory.status.incomplete ? [terminal.wrap(plain(advisory.summary))] : [];
  return [...drawn, ...nothing, [...closing(advisory, terminal), ...rest].join("\n")].join("\n\n");
}

function closing({ execution, quality, status, target, tradeOffs }: Advisory, terminal: Terminal): string[] {
  const { colors } = terminal;
  const good = {
    PASS: colors.green,
    CLEAN: colors.green,
    FAIL: colors.red,
    BLOCKING: colors.red,
    CONCERNS: colors.yellow,
    "N/A": colors.yellow,
  };
  const verdict = (word: keyof typeof good) => colors.bold(good[word](word));
  const modules = status.modulesWithTests.length + status.modulesWithoutTests.length;
  const figures = [
    `Execution ${verdict(execution)} (${status.passed} passed, ${status.failed} failed)`,
    `Quality ${verdict(quality)}`,
    `tests reach ${status.modulesWithTests.length} of ${plural(modules, "module")}`,
    ...(target === "." ? [] : [plain(target)]),
  ];
  return [
    ...(status.incomplete
      ? [terminal.wrap(`${colors.yellow("Incomplete:")} ${plain(status.incomplete)}`)]
      : []),
    terminal.wrap(figures.join(colors.dim(" · "))),
    ...(tradeOffs.some(({ blocking }) => blocking)
      ? [terminal.wrap("This is a referral back to design: that comes first, and new tests may wait.")]
      : []),
  ];
}

function sectionsOf(advisory: Advisory, { colors }: Terminal, all: boolean): Section[] {
  const line = (text: string) => plain(text).replace(/\s*\n\s*/g, " ");
  const styled = (text: string) =>
    line(text).replace(/(`+) ?(.+?) ?\1/g, (span, _, code: string) =>
      colors.isColorSupported ? colors.cyan(code) : span,
    );
  const brief = (text: string) =>
    styled(
      all || text.length <= LONGEST_BRIEF ? text : `${text.slice(0, text.lastIndexOf(" ", LONGEST_BRIEF))} …`,
    );
  const place = (file: string, at: number) => colors.underline(`${line(file)}:${at}`);
  const todo = (text: string) => `${colors.green("→")} ${brief(text)}`;

  const repair = (entry: TestConcern) => [
    [
      place(entry.file, entry.line),
      entry.preExisting && colors.yellow("[pre-existing]"),
      entry.test && colors.dim(line(entry.test)),
    ]
      .filter(Boolean)
      .join(" "),
    brief(entry.evidence),
    ...(entry.cause ? [`Cause: ${brief(entry.cause)}`] : []),
    // The steps of a pattern are the same everywhere, so the short plan leaves them out.
    todo(all ? entry.recommendation : entry.recommendation.replace(/ [\w -]+: \(1\) .*/s, "")),
  ];
  const write = ({ behavior, source, setup, action, assertion, notes }: Specification) => [
    `${styled(behavior)}${source ? ` ${colors.dim(`${line(source.file)}:${source.line}`)}` : ""}`,
    styled(setup),
    `${colors.green("→")} ${styled(`${action}: ${assertion}`)}`,
    ...(all && notes ? [colors.dim(line(notes))] : []),
  ];
  const fix = ({ location, test, expected, got, likelyCause }: FailedTest) => [
    `${styled(location)} ${colors.dim(line(test))}`,
    brief(`Expected ${expected}; got ${got}`),
    todo(`Likely cause: ${likelyCause}.`),
  ];
  const pin = ({ target, observed, marking }: Characterization) => [
    styled(target),
    ...observed.slice(0, all ? undefined : 2).map(styled),
    ...(all ? [todo(marking)] : []),
  ];
  const redesign = ({ text }: DesignConcern) => [styled(text)];
  const section =
    <Entry>(title: string, draw: (entry: Entry) => string[]) =>
    (entries: readonly Entry[]): Section => ({ title, steps: entries.map(draw) });
  return mapPlan(planOf(advisory), {
    failures: section("Fix what fails", fix),
    regressions: section("Write regression tests", write),
    blockers: section("Make the code testable", redesign),
    repairs: section("Repair tests that mislead", repair),
    firstTests: section("Test the code that no test reaches", write),
    characterizations: section("Pin untested code as it is today", pin),
    furtherTests: section("Write missing tests", write),
    seams: section("Cut a seam in the code", redesign),
    polish: section("Polish", repair),
  });
}
