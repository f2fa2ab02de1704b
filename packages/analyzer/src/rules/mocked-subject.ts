import type { Test, TestFile } from "../model/model.js";
import { excerpt } from "../source/syntax.js";
import { wordsIn } from "../source/words.js";
import { leafTests } from "./dead-assertions.js";
import type { Report } from "./rule.js";
import { doubleBehind, readBack, unrealAssertions } from "./subjects.js";
import { titlesOf } from "./titles.js";

const speaksOfDoubles = (test: Test) =>
  wordsIn(titlesOf(test)).some((word) => /^(mock|fake|stub|helper|setup)s?$/.test(word));

export function* mockedSubject(file: TestFile): Iterable<Report> {
  for (const test of leafTests(file)) {
    const assertions = unrealAssertions(test);
    const call = assertions.length > 0 ? readBack(test, assertions) : undefined;
    if (!call) continue;
    const double = doubleBehind(call);
    const home = double?.kind === "module" ? double.node.getSourceFile().fileName : file.file;
    const named =
      home === file.file ? `the double \`${call.name}\`` : `\`${call.name}\`, which ${home} has replaced,`;
    const replacesSubject =
      double !== undefined && double.kind !== "function" && double.site.getSourceFile() === file.source;
    const isShared = double !== undefined && double.node.getSourceFile() !== file.source;
    const common = {
      tests: [test],
      voidsTests: true,
      purpose: isShared && speaksOfDoubles(test) ? "test-support" : undefined,
    } as const;
    if (replacesSubject) {
      yield {
        ...common,
        at: double.site,
        message: `This replaces \`${double.target}\`, and the test then calls the replacement and checks its answer.`,
        fix: "Run the real code. Replace only what it depends on, and assert on what it does with the answer.",
        details: { pattern: double.pattern, target: double.target },
      };
    } else {
      yield {
        ...common,
        at: call.site.getSourceFile() === file.source ? call.site : test.node,
        message: `The test calls ${named} and checks only what the double was told or did.`,
        evidence: excerpt(call.node),
        fix: "Call the production code that uses this double, and assert on its result.",
        details: { pattern: double?.pattern ?? "mock function", target: call.name },
      };
    }
  }
}
