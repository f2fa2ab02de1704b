import type { TestOutline } from "@truegreen/core/run";
import { ts } from "ts-morph";
import type { Assertion } from "../model/model.js";
import { unlessUnusable } from "../source/project-files.js";
import type { SourceTree } from "../source/source-tree.js";
import { spanOf } from "../source/syntax.js";
import { buildModel } from "../trace/build-model.js";

/** Matchers that accept a part of a value, or a range of values. */
const PARTIAL =
  /contain|match(?!.*snapshot)|includ|greater|less|above|below|least|most|close|instance|typeof|length|property|partial/i;
const WILDCARD = /\bexpect\.(any|anything|\w+(Containing|Matching))\b/;

/** The tests in one version of a file, as far as a comparison with another version needs them. */
export const outline = (tree: SourceTree, file: string, text: string): TestOutline[] | undefined =>
  unlessUnusable(() => buildModel(tree, file, text))?.tests.map((test) => ({
    name: test.name,
    suites: test.suites.map(({ name }) => name),
    line: test.line,
    // A test that is expected to fail guards no more than a skipped one.
    mode: test.expectsFailure ? "skip" : test.mode,
    body: tokensOf(test.body?.body),
    assertions: [...new Map(test.assertions.filter(isOwn).map((each) => [each.node, each])).values()].map(
      (assertion) => {
        const expected = assertion.expectedNodes.map(tokensOf).join(", ");
        const check = `${assertion.negated ? "not." : ""}${assertion.matcher}(${expected})`;
        return {
          line: spanOf(assertion.site).line,
          subject: tokensOf(assertion.actualNode),
          check,
          strength: strengthOf(assertion, check),
        };
      },
    ),
  }));

/** A query that throws is a way to find an element, and comes and goes with refactoring. */
const isOwn = ({ phase, check }: Assertion) => phase === "test" && check !== "query";

function strengthOf({ check, matcher, negated, expectedNodes }: Assertion, text: string): 1 | 2 | 3 {
  if (check === "existence" || check === "pass") return 1;
  const isBare = expectedNodes.length === 0 && (check === "throws" || check === "called");
  if (isBare) return negated ? 3 : 1;
  return negated || check === "called" || PARTIAL.test(matcher) || WILDCARD.test(text) ? 2 : 3;
}

/** Code without what a formatter changes: spaces, comments, quotes, semicolons and trailing commas. */
function tokensOf(node: ts.Node | undefined): string {
  if (!node) return "";
  if (ts.isStringLiteralLike(node)) return JSON.stringify(node.text);
  const children = node.getChildren().filter(({ kind }) => kind !== ts.SyntaxKind.SemicolonToken);
  if (ts.isToken(node)) return node.getText();
  if (children.at(-1)?.kind === ts.SyntaxKind.CommaToken) children.pop();
  return children
    .map(tokensOf)
    .reduce((code, next) => code + (/\w$/.test(code) && /^\w/.test(next) ? " " : "") + next, "");
}
