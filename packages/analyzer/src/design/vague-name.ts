import type { Rule } from "../rules/rule.js";
import { runningTests } from "./test-parts.js";

const FILLER =
  /\b(it|this|should|must|does|is|be|a|the|my|just|as|expected|correctly|properly|fine|well|ok|okay|works?|working|pass(es)?|tests?|testing|cases?|basics?|simple|misc|stuff|things?|something|foo|bar|baz|other|another|more|example)\b|\btest\d+|\b\d{1,2}\b|[\s#.:_-]/gi;

export const vagueName: Rule = function* (file) {
  for (const test of runningTests(file)) {
    if (!/[a-z]/i.test(test.name) || test.name.replace(FILLER, "") !== "") continue;
    yield {
      at: { line: test.line, endLine: test.line },
      message: `The title "${test.name}" names no scenario and no result.`,
      fix: "Say which input gives which result.",
      tests: [test],
    };
  }
};
