import { stemOf } from "@truegreen/core/project";
import { ts } from "ts-morph";
import type { TestFile } from "../model/model.js";
import type { Rule } from "../rules/rule.js";
import { findNode, lineAt } from "../source/syntax.js";
import { importedModules, isInComment } from "./test-parts.js";

const ASKS =
  /\benv\.(NODE_ENV|MODE)\s*[!=]==?\s*["']test["']|\benv\.(JEST_WORKER_ID|VITEST\w*|NODE_TEST_CONTEXT)\b|\btypeof (jest|vi)\b/g;
/** A bare `isTest` is left out: in a tool, it is as likely to be said of a file. */
const TEST_FLAG =
  /(?<![\w$])_*((is|in)?_?(unit)?_?test(ing)?_?(mode|env(ironment)?)|is_?testing|(is)?_?under_?test|(?<=__)test(?=__))_*\b/gi;
/** A payment service's test mode, for one, is a feature that users turn on. */
const OFFERS_MODES = /sandbox|live_?(mode|key)|\b[sp]k_(live|test)|stripe|paypal/i;

export const testLogicInProduction: Rule = function* (file) {
  for (const module of importedModules(file)) {
    const mayAsk = module.text.search(ASKS) >= 0 || module.text.search(TEST_FLAG) >= 0;
    const source = mayAsk ? file.tree.tryParse(module.file) : undefined;
    const ask = source && askIn(source, file, stemOf(module.file) === stemOf(file.file));
    if (!ask) continue;
    const line = lineAt(file.source, module.position);
    const place = `${module.file}:${lineAt(source, ask.index)}`;
    yield {
      at: { line, endLine: line },
      message: `\`${place}\` asks whether it is under test, with \`${ask[0]}\`.`,
      fix: "Make what it chooses a parameter or an option, and pass the test's choice from the test.",
      tests: [],
      details: { place },
    };
  }
};

/** The module's namesake test reports it, or a test that sets its flag, and not every test that imports it. */
function askIn(source: ts.SourceFile, { source: test, tests, suites }: TestFile, isNamesake: boolean) {
  const asks = isNamesake ? [...source.text.matchAll(ASKS)] : [];
  const isFeature =
    OFFERS_MODES.test(source.text) ||
    [...tests, ...suites].some(({ name }) => /test[- ]?(mode|env)/i.test(name));
  const flags = [...source.text.matchAll(TEST_FLAG)].filter(
    ({ 0: flag, index }) =>
      !isFeature &&
      (isNamesake || test.text.toLowerCase().includes(flag.toLowerCase())) &&
      isCondition(source, index),
  );
  return [...asks, ...flags].find(({ index }) => !isInComment(source, index));
}

/** Whether a name at this position decides an `if` or a `?:`. */
function isCondition(source: ts.SourceFile, position: number): boolean {
  const decides = (node: ts.Node) => {
    const condition = ts.isIfStatement(node)
      ? node.expression
      : ts.isConditionalExpression(node) && node.condition;
    return (
      condition &&
      findNode(condition, (inner) => ts.isIdentifier(inner) && inner.getStart() === position) !== undefined
    );
  };
  return findNode(source, decides) !== undefined;
}
