import { describeEvidence, isWholeSuite, type Failure, type Receipt } from "@truegreen/core/run";
import { clipped, oneLine, plural } from "@truegreen/core/text";
import { statusLine } from "./status-line.js";
import { indented, placeOf, plain, type Terminal } from "./terminal.js";

const MOST_FAILURES = 5;
const MOST_ROWS = 10;
const NAMED_IN_A_WARNING = 3;
const MOST_MESSAGE_LINES = 12;

export const receiptReport = (receipt: Receipt, terminal: Terminal): string =>
  `\n${[receiptDetails(receipt, terminal), statusLine(receipt.status, receiptFacts(receipt), terminal)].filter(Boolean).join("\n\n")}`;

/** What a closing line says of a run. A part of the suite always says so. */
export function receiptFacts({ counts, scope, files, durationMs }: Receipt): string[] {
  const tally = [
    `${counts.passed} passed`,
    counts.failed && `${counts.failed} failed`,
    counts.skipped && `${counts.skipped} skipped`,
  ];

  const part = scope.shard ? `shard ${scope.shard.index}/${scope.shard.total}` : "part of the suite";
  const extent = isWholeSuite(scope) ? "" : ` (${part}; ${scope.leftOut.length} left out)`;
  return [
    tally.filter(Boolean).join(", "),
    plural(files.ran.length, "file") + extent,
    `${(durationMs / 1000).toFixed(1)} s`,
  ];
}

/** Everything above the closing line. */
export function receiptDetails(receipt: Receipt, terminal: Terminal): string {
  const { colors } = terminal;
  const { failures, blockers, warnings, weakening, scope, files, feature, ui = [] } = receipt;
  const list = (heading: string, rows: string[]) => {
    const rest =
      rows.length > MOST_ROWS ? [colors.dim(`… and ${rows.length - MOST_ROWS} more, in the receipt.`)] : [];
    return rows.length > 0
      ? `${colors.bold(heading)}\n${indented([...rows.slice(0, MOST_ROWS), ...rest].join("\n"), 2)}`
      : "";
  };
  const mark = (isGood: boolean) => (isGood ? colors.green("✓") : colors.red("✗"));
  const acknowledged = receipt.tests.filter((test) => test.acknowledged);

  return [
    ...failures.slice(0, MOST_FAILURES).map((failure) => failureSection(failure, terminal)),
    list(
      "Also failed",
      failures
        .slice(MOST_FAILURES)
        .map(
          ({ file = "", line, test, message }) =>
            `${placeOf({ file, line })}  ${oneLine(test ?? message).slice(0, 80)}`,
        ),
    ),
    ...blockers.map(
      ({ message, hint }) =>
        `${colors.red("?")} ${oneLine(message)}\n${colors.dim(terminal.wrap(oneLine(hint), 2))}`,
    ),
    warnings
      .filter(({ code }) => code !== "weakening")
      .map(({ message }) => colors.yellow("!") + terminal.wrap(oneLine(message), 2).slice(1))
      .join("\n"),
    list(
      colors.yellow("Weakened since the compared commit"),
      weakening.map((each) => `${placeOf(each)}  ${oneLine(each.message)}`),
    ),
    list(
      "Acknowledged skips",
      acknowledged.map(({ name, acknowledged: why = "" }) => `${oneLine(name)}  ${colors.dim(oneLine(why))}`),
    ),
    list(`Feature ${oneLine(feature?.name ?? "")}`, [
      ...(feature?.requirements ?? []).map(
        ({ id, coveredBy: [by] }) =>
          `${mark(by !== undefined)} ${id}  ${colors.dim(oneLine(by ?? "not covered"))}`,
      ),
      ...(feature?.surfaces ?? []).map(
        ({ path, state, from }) =>
          `${mark(state === "reachable")} ${oneLine(path)}  ${colors.dim(from ? `reachable from ${oneLine(from)}` : state)}`,
      ),
    ]),
    list(
      "Pages",
      ui.map(
        ({ url, status, screenshots }) =>
          `${mark(status === "PASS")} ${oneLine(url)}  ${colors.dim(screenshots.map(oneLine).join(" "))}`,
      ),
    ),
    list(
      "Selected",
      scope.mode === "changes"
        ? scope.selected.map(({ file, reason }) => `${oneLine(file)}  ${colors.dim(oneLine(reason))}`)
        : [],
    ),
    list(
      "Test files that no runner ran",
      receipt.counts.executed > 0 && files.notRun.length > NAMED_IN_A_WARNING
        ? files.notRun.map((file) => colors.dim(oneLine(file)))
        : [],
    ),
    [
      scope.reason !== "the whole suite" &&
        `Scope: ${oneLine(scope.reason)}.${scope.mode === "changes" ? " --full runs them all." : ""}`,
      receipt.precheck === "skipped" && "The precheck was skipped.",
      describeEvidence(receipt),
    ]
      .filter((note) => typeof note === "string")
      .map((note) => colors.dim(terminal.wrap(note)))
      .join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function failureSection(failure: Failure, terminal: Terminal): string {
  const { colors } = terminal;
  const { of, file, line, test, message, expected, actual = "", hint } = failure;
  const firstLines = (text: string) =>
    plain(text)
      .split("\n")
      .filter((each) => each.trim())
      .slice(0, MOST_MESSAGE_LINES)
      .map((each) => clipped(each, 400))
      .join("\n");
  const isShown =
    expected === undefined ||
    expected.includes("\n") ||
    (message.includes(expected) && message.includes(actual));
  const title = test ?? HEADINGS[of];
  const body = [
    firstLines(message),
    isShown
      ? ""
      : `expected ${colors.green(firstLines(expected))}\nactual   ${colors.red(firstLines(actual))}`,
    file && line ? terminal.frame(file, line) : "",
    of === "exit"
      ? ""
      : colors.dim([failure.class, `likely ${failure.likelyCause}`, hint].filter(Boolean).join(" · ")),
  ];
  const place = file ? `  ${colors.dim(placeOf({ file, line }))}` : "";
  return `${colors.red("✗")} ${colors.bold(oneLine(title))}${place}\n${indented(body.filter(Boolean).join("\n"), 2)}`;
}

const HEADINGS: Record<Failure["of"], string> = {
  test: "A test failed",
  hook: "A hook or suite failed",
  file: "A test file failed",
  unhandled: "An error was not handled",
  "cut-short": "The run was cut short",
  exit: "The command failed",
  precheck: "The precheck failed",
  reachability: "A surface is not reachable",
  ui: "A page failed",
};
