import type { Rule } from "../rules/rule.js";
import { lineAt } from "../source/syntax.js";
import { isInComment } from "./test-parts.js";

/** A line that starts with `*` is left out: a doc comment may show a test as an example. So is an empty test. */
const DECLARATION =
  /^([ \t]*(?:\/\/+|\/\*)?[ \t]*)x?(?:it|test)(?:\.\w+)?\((["'`])(.+?)\2\s*,(?! \(\) => \{\}\))/gm;

export const commentedOutTest: Rule = function* ({ source, tests }) {
  const live = new Set(tests.map(({ line }) => line));
  for (const { index, 1: lead = "", 3: title = "" } of source.text.matchAll(DECLARATION)) {
    const line = lineAt(source, index + lead.length);
    // One that repeats a live title shows another way to write that test.
    if (
      live.has(line) ||
      tests.some(({ name }) => name === title) ||
      !isInComment(source, index + lead.length)
    )
      continue;
    yield {
      at: { line, endLine: line },
      message: "A test is commented out.",
      fix: "Restore it, or delete it. If it must wait, mark it `skip` with a reason, so that it is counted.",
      tests: [],
      details: { title },
    };
  }
};
