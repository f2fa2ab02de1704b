import { groupBy } from "@truegreen/core/text";
import { ts } from "ts-morph";
import type { Rule } from "../rules/rule.js";
import { contains } from "../source/syntax.js";
import { listed, nodesIn, runningTests } from "./test-parts.js";

const FEWEST_PROPERTIES = 8;
const FEWEST_TESTS = 3;
const MOST_VARIED = 1 / 3;

const keysOf = ({ properties }: ts.ObjectLiteralExpression) =>
  properties.map(({ name }) => name?.getText() ?? "...");

export const irrelevantInformation: Rule = function* (file) {
  const inputs = runningTests(file).flatMap((test) =>
    nodesIn(test.node, ts.isObjectLiteralExpression)
      .filter(
        (node) =>
          node.properties.length >= FEWEST_PROPERTIES &&
          !test.assertions.some(({ site }) => contains(site, node)),
      )
      .map((node) => ({ test, node })),
  );
  for (const group of groupBy(inputs, ({ node }) => keysOf(node).join()).values()) {
    const [{ node: first }] = group;
    const tests = [...new Set(group.map(({ test }) => test))];
    const textAt = (node: ts.ObjectLiteralExpression, at: number) =>
      node.properties[at]?.getText().replace(/\s+/g, "");
    const varied = keysOf(first).filter((_, at) =>
      group.some(({ node }) => textAt(node, at) !== textAt(first, at)),
    );
    const size = first.properties.length;
    if (tests.length < FEWEST_TESTS || varied.length === 0 || varied.length > MOST_VARIED * size) continue;
    yield {
      at: first,
      message: `${tests.length} tests spell out the same ${size} properties, and only ${listed(varied)} ${varied.length > 1 ? "differ" : "differs"}.`,
      fix: `Build the object with a function that has the shared values as defaults, and pass it only ${listed(varied)}.`,
      tests,
    };
  }
};
