import { fullTitle } from "@truegreen/core/project";
import {
  budgetNotice,
  proofStatus,
  scoreShortfall,
  survivorsOf,
  type JudgedTest,
  type Proof,
  type Witness,
} from "@truegreen/core/proof";
import { oneLine, plural } from "@truegreen/core/text";
import { statusLine } from "./status-line.js";
import { indented, plain, type Terminal } from "./terminal.js";

const MOST_SHOWN = 10;
const MOST_DIFF_LINES = 12;

const where = ({ file, line }: { file: string; line: number }) => plain(`${file}:${line}`);
const firstLine = (text = "") => plain(text.split("\n", 1)[0] ?? "");

export function proveReport(proof: Proof, terminal: Terminal, options: { all?: boolean } = {}): string {
  const details = proof.replays ? explanation(proof, terminal) : proveDetails(proof, terminal, options);
  return [details, statusLine(proofStatus(proof), proveFacts(proof), terminal)].filter(Boolean).join("\n\n");
}

/** The figures of the closing line. The inconclusive share is always among them. */
export function proveFacts({ tests, scope, durationMs }: Proof): (string | false)[] {
  const count = (verdict: JudgedTest["verdict"]) => tests.filter((test) => test.verdict === verdict).length;
  const seconds = `${(durationMs / 1000).toFixed(1)} s`;
  if (scope.regression)
    return [`${count("proven")} of ${plural(tests.length, "new test")} fail against the old code`, seconds];
  const excused = tests.filter(({ isExcused }) => isExcused).length;
  const share = tests.length === 0 ? 0 : Math.ceil((100 * count("inconclusive")) / tests.length);
  return [
    plural(tests.length, "test"),
    `${count("proven")} proven`,
    count("hollow") > 0 && `${count("hollow")} hollow`,
    count("weak") > 0 && `${count("weak")} weak`,
    excused > 0 && `${excused} of them excused`,
    `${count("inconclusive")} inconclusive (${share}%)`,
    seconds,
  ];
}

/** Everything but the closing line, the worst first. */
export function proveDetails(proof: Proof, terminal: Terminal, { all = false } = {}): string {
  const { colors } = terminal;
  function section<Item>(
    heading: string,
    items: readonly Item[],
    show: (item: Item) => string,
    gap = "\n",
  ): string {
    if (items.length === 0) return "";
    const shown = all ? items : items.slice(0, MOST_SHOWN);
    const rest = items.length - shown.length;
    const more = rest > 0 ? [colors.dim(`  … and ${rest} more; --all lists them`)] : [];
    return `${colors.bold(heading)} ${colors.dim(`(${items.length})`)}\n${[...shown.map(show), ...more].join(gap)}`;
  }
  const tests = (verdict: JudgedTest["verdict"]) => proof.tests.filter((test) => test.verdict === verdict);
  const showTest = (mark: string) => (test: JudgedTest) =>
    `  ${mark} ${oneLine(fullTitle(test))}  ${colors.dim(where(test))}\n${terminal.wrap(firstLine(test.reason ?? test.witness?.message), 4)}`;
  const showHollow = (test: JudgedTest) => {
    const frame = terminal.frame(test.file, deadAssertionIn(proof, test)?.line ?? test.line);
    return [showTest(colors.red("✗"))(test), indented(frame, 4)].filter(Boolean).join("\n");
  };
  const row = (place: { file: string; line: number }, text: string) =>
    `  ${colors.dim(where(place))}  ${firstLine(text)}`;
  const isShownAbove = (dead: Proof["unexecutedAssertions"][number]) =>
    tests("hollow").some((test) => contains(test, dead));

  return [
    section("Hollow tests", tests("hollow"), showHollow, "\n\n"),
    section("Weak tests", tests("weak"), showTest(colors.yellow("!"))),
    proof.scope.regression
      ? section("Fail against the old code", tests("proven"), showTest(colors.green("✓")))
      : "",
    section(
      "Assertions that never ran",
      proof.unexecutedAssertions.filter((dead) => !isShownAbove(dead)),
      (dead) => row(dead, dead.text),
    ),
    section(
      "Pseudo-tested functions: every test passes without their bodies",
      proof.functions.filter(({ verdict }) => verdict === "pseudo-tested"),
      (one) => row(one, one.name),
    ),
    section(
      "Surviving mutants, the most telling first",
      survivorsOf(proof),
      (one) => `${row(one, one.change)}\n${terminal.wrap(plain(one.advice), 4)}`,
    ),
    section(
      "Inconclusive tests",
      tests("inconclusive").filter(({ cause }) => cause !== "unfinished"),
      showTest(colors.dim("?")),
    ),
    section(
      "Not judged to the end",
      proof.unfinished,
      ({ file, reason }) => `  ${plain(file)}  ${colors.dim(firstLine(reason))}`,
    ),
    proof.notes.map(({ message }) => colors.dim(terminal.wrap(plain(message)))).join("\n"),
    [
      proof.walls ? colors.dim(`Sandbox walls: ${proof.walls.map(plain).join(", ")}`) : "",
      tally(
        "Functions",
        proof.functions.map(({ verdict }) => verdict),
        ["tested", "pseudo-tested", "uncovered", "inconclusive"],
      ),
      tally(
        "Mutants",
        proof.mutants.map(({ status }) => status),
        ["killed", "timeout", "survived", "no-coverage", "inconclusive"],
      ),
    ]
      .filter(Boolean)
      .join("\n"),
    [budgetNotice(proof), scoreShortfall(proof)?.message]
      .flatMap((text) => (text ? terminal.wrap(text) : []))
      .join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

const contains = (test: JudgedTest, { file, line }: { file: string; line: number }) =>
  file === test.file && test.line <= line && line <= test.endLine;

const deadAssertionIn = ({ unexecutedAssertions }: Proof, test: JudgedTest) =>
  unexecutedAssertions.find((dead) => contains(test, dead));

function tally(label: string, values: readonly string[], order: readonly string[]): string {
  const counts = order.map((value) => [values.filter((other) => other === value).length, value] as const);
  const parts = counts.filter(([count]) => count > 0).map(([count, value]) => `${count} ${value}`);
  return values.length === 0 ? "" : `${label}: ${parts.join(", ")}`;
}

function explanation(proof: Proof, terminal: Terminal): string {
  const { colors } = terminal;
  const explained = proof.tests.map((test) => {
    const heading = `${colors.bold(oneLine(fullTitle(test)))}  ${colors.dim(where(test))}`;
    const { witness, verdict, changesTried } = test;
    if (!witness) {
      const text = `It is ${verdict}, after ${plural(changesTried, "change")} to production code. ${plain(test.reason ?? "")}`;
      const frame = terminal.frame(test.file, deadAssertionIn(proof, test)?.line ?? test.line);
      return [heading, terminal.wrap(text, 2), indented(frame, 2)].join("\n");
    }
    const replay = proof.replays?.find(
      ({ test: { name, line } }) => name === test.name && line === test.line,
    );
    const outcome = replay?.failed
      ? `${colors.green("✓")} Written into a plain copy, the change fails the test:`
      : `${colors.yellow("!")} Written into a plain copy, the change did not fail this test:`;
    const message = colors.dim(indented(plain(replay?.message || "It passed."), 4));
    return [
      heading,
      `  It is proven by this change at ${where(witness)}:`,
      diff(witness, terminal),
      `  ${outcome}`,
      message,
    ].join("\n");
  });
  return [...explained, ...proof.unfinished.map(({ file, reason }) => plain(`${file}: ${reason}`))].join(
    "\n\n",
  );
}

function diff({ before, after }: Witness, { colors }: Terminal): string {
  const side = (text: string, sign: string, paint: (line: string) => string) => {
    const lines = plain(text).split("\n");
    const shown = lines.length > MOST_DIFF_LINES ? [...lines.slice(0, MOST_DIFF_LINES - 1), "…"] : lines;
    return shown.map((line) => paint(`    ${sign} ${line}`));
  };
  return [...side(before, "-", colors.red), ...side(after, "+", colors.green)].join("\n");
}
