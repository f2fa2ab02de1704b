import type { TestFile } from "../model/model.js";
import { projectPathOf } from "../model/project-paths.js";
import { MAYBE_REAL, Origin, someSource } from "../model/value.js";
import { leafTests, liveAssertions } from "./dead-assertions.js";
import type { Report } from "./rule.js";

/** A test whose subject is the text itself. */
const LINTS =
  /\b(lint\w*|licen[sc]e|copyright|header|banner|shebang|convention|generated|up[- ]to[- ]date|in sync|directive|todo|comments?|style)\b/i;

export function* sourceText(file: TestFile): Iterable<Report> {
  for (const test of leafTests(file)) {
    const assertions = liveAssertions(test);
    const reading = assertions.filter(({ origins }) => origins & Origin.sourceText);
    const [first] = reading;
    if (!first || assertions.some(({ origins }) => origins & MAYBE_REAL)) continue;
    const read = test.calls
      .concat(file.loadCalls)
      .find(
        ({ result }) =>
          result &&
          result.origins & Origin.sourceText &&
          someSource(first.basis, (value) => value === result),
      );
    const subject = projectPathOf(read?.args[0]) ?? "a source file";
    const forbids = reading.every(({ negated, expected }) => negated || expected[0]?.thing.literal === false);
    const titles = [test.name, ...test.suites.map(({ name }) => name)].join(" ");
    yield {
      at: read?.site.getSourceFile() === file.source ? read.site : first.site,
      tests: [test],
      message: `The test matches the text of ${subject}, and runs none of it.`,
      fix: "Import the code, call it, and assert on what it does.",
      voidsTests: true,
      confidence: forbids || LINTS.test(titles) ? "medium" : "high",
      details: { source: subject },
    };
  }
}
