import type { Assertion, TestFile } from "../model/model.js";
import { excerpt } from "../source/syntax.js";
import { activeTests, weightIn } from "./dead-assertions.js";
import { finishingIsClaim } from "./purposes.js";
import type { Report } from "./rule.js";
import { claimsNoFailure } from "./titles.js";

function faultIn({ node, actualNode }: Assertion): Pick<Report, "message" | "fix"> {
  if (!actualNode && /=>|\bfunction\b/.test(node.getText())) {
    return {
      message:
        "Only a throw from this callback would count. What it returns is ignored, so nothing is checked.",
      fix: "Assert inside the callback, in place of returning.",
    };
  }
  const named = /\.(to[A-Z]\w*|equal|eql|throw);?$/.exec(node.getText())?.[1];
  return named
    ? {
        message: `\`${named}\` is named but not called, so nothing is checked.`,
        fix: `Call it: \`${named}(…)\`.`,
      }
    : {
        message: "No matcher follows `expect`, so nothing is checked.",
        fix: "Add the matcher that says what you expect, such as `.toBe(…)`.",
      };
}

export function* incompleteAssertion(file: TestFile): Iterable<Report> {
  for (const test of activeTests(file)) {
    for (const assertion of test.assertions) {
      const { matcher, node, site } = assertion;
      if (matcher !== "") continue;
      const weight = weightIn(test);
      const purpose =
        weight.voidsTests && claimsNoFailure(test) && finishingIsClaim(test) ? "finishing" : undefined;
      yield { at: site, evidence: excerpt(node), ...faultIn(assertion), ...weight, purpose };
    }
  }
}
