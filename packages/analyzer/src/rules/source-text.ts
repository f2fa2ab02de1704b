import type { Assertion, Test, TestFile } from "../model/model.js";
import { projectPathOf } from "../model/project-paths.js";
import { MAYBE_REAL, Origin, someSource, textOf } from "../model/value.js";
import { leafTests, liveAssertions } from "./dead-assertions.js";
import type { Report } from "./rule.js";

/** A test whose subject is the text itself. */
const LINTS =
  /\b(lint\w*|licen[sc]e|copyright|header|banner|shebang|convention|generated|up[- ]to[- ]date|in sync|directive|imports?|todo|comments?|style)\b/i;

/** It wants none of something, or no more than there is now. */
const forbids = ({ negated, matcher, expectedNodes: [expected] }: Assertion) =>
  negated || /^(false|0|\[\]|null)$/.test(expected?.getText() ?? "") || /LessThan|Null$|Falsy$/.test(matcher);

/** One check that is made of several files in turn is a rule about how they are written. */
function scansFiles({ calls }: Test): boolean {
  const reads = calls.filter(
    ({ name, result }) => name.startsWith("readFile") && result && result.origins & Origin.sourceText,
  );
  return reads.some((one) =>
    reads.some(
      ({ site, args }) => site === one.site && projectPathOf(args[0]) !== projectPathOf(one.args[0]),
    ),
  );
}

/** Three words in a row, with none of the marks or opening words of code. */
const PROSE =
  /^(?!.*([=(){};<>]|\b(import|export|const|function|class|return|await|async)\s))(?=.*\p{L}+,? \p{L}+,? \p{L})/u;

function wantsProse({ expected, expectedNodes, actual }: Assertion): boolean {
  const sought = actual?.call?.name === "includes" ? actual.call.args[0] : expected[0];
  const pattern = textOf(sought) ?? expectedNodes[0]?.getText();
  return PROSE.test(pattern ?? "");
}

export function* sourceText(file: TestFile): Iterable<Report> {
  for (const test of leafTests(file)) {
    const assertions = liveAssertions(test);
    const reading = assertions.filter(({ origins }) => origins & Origin.sourceText);
    const [first] = reading;
    if (!first || assertions.some(({ origins }) => origins & MAYBE_REAL)) continue;
    const read = test.calls
      .concat(file.loadCalls)
      .find(
        ({ name, result }) =>
          name.startsWith("readFile") &&
          result &&
          result.origins & Origin.sourceText &&
          someSource(first.basis, (value) => value === result),
      );
    const subject = projectPathOf(read?.args[0]) ?? "a source file";
    const bans = reading.filter(forbids);
    const isWording =
      bans.length > reading.length / 2 ||
      scansFiles(test) ||
      reading.every((each) => forbids(each) || wantsProse(each));
    const titles = [test.name, ...test.suites.map(({ name }) => name)].join(" ");
    yield {
      at: read?.site.getSourceFile() === file.source ? read.site : first.site,
      tests: [test],
      message: `The test matches the text of ${subject}, and runs none of it.`,
      fix: "Import the code, call it, and assert on what it does.",
      voidsTests: true,
      purpose: isWording ? "wording" : undefined,
      confidence: bans.length === reading.length || LINTS.test(titles) ? "medium" : "high",
      details: { source: subject },
    };
  }
}
