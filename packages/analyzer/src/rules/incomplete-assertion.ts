import type { TestFile } from "../model/model.js";
import { excerpt } from "../source/syntax.js";
import { activeTests, weightIn } from "./dead-assertions.js";
import type { Report } from "./rule.js";

export function* incompleteAssertion(file: TestFile): Iterable<Report> {
  for (const test of activeTests(file)) {
    for (const { matcher, node, site } of test.assertions) {
      if (matcher !== "") continue;
      const evidence = excerpt(node);
      const named = /\.(to[A-Z]\w*|equal|eql|throw);?$/.exec(node.getText())?.[1];
      yield {
        at: site,
        evidence,
        message: named
          ? `\`${named}\` is named but not called, so nothing is checked.`
          : "No matcher follows `expect`, so nothing is checked.",
        fix: named
          ? `Call it: \`${named}(…)\`.`
          : "Add the matcher that says what you expect, such as `.toBe(…)`.",
        ...weightIn(test),
      };
    }
  }
}
