import type { SubjectModule } from "@truegreen/core/advisory";
import { ts } from "ts-morph";
import { walk } from "../source/syntax.js";
import type { Declared } from "./declarations.js";

export const isDecision = (node: ts.Node): boolean =>
  ts.isIfStatement(node) ||
  ts.isConditionalExpression(node) ||
  ts.isCaseClause(node) ||
  ts.isIterationStatement(node, false);

const { SyntaxKind: Kind } = ts;
export const ORDERINGS = [
  Kind.LessThanToken,
  Kind.LessThanEqualsToken,
  Kind.GreaterThanToken,
  Kind.GreaterThanEqualsToken,
];

const CALCULATING_OPERATOR = /^([-+*/%&|^]|\*\*|<<|>>>?)=?$|^[<>]=?$/;
const CALCULATING_CALL =
  /^Math\.(?!random)|\.(reduce|filter|some|every|sort|toSorted|toFixed|replace|replaceAll|match|test)$/;

const isText = (node: ts.Node): boolean =>
  ts.isBinaryExpression(node)
    ? isText(node.left) || isText(node.right)
    : ts.isStringLiteralLike(node) || ts.isTemplateExpression(node);

/** To join texts with `+` is no calculation. */
const calculates = (node: ts.Node) =>
  ts.isBinaryExpression(node)
    ? CALCULATING_OPERATOR.test(node.operatorToken.getText()) && !isText(node)
    : ts.isCallExpression(node) && CALCULATING_CALL.test(node.expression.getText());

export function countIn(root: ts.Node, test: (node: ts.Node) => boolean): number {
  let count = 0;
  walk(root, (node) => (count += Number(test(node))));
  return count;
}

/** The decisions and calculations in some code: the places where it can be wrong by itself. */
export const logicIn = (root: ts.Node): number =>
  countIn(root, (node) => isDecision(node) || calculates(node));

/** Counts a module's functions by what each mostly does. */
export function profileOf(declared: readonly Declared[]): SubjectModule["functions"] {
  const profile = { logic: 0, orchestration: 0, glue: 0 };
  for (const { node } of declared) {
    const logic = logicIn(node);
    const awaits = countIn(node, ts.isAwaitExpression);
    // One guard before a call still only passes values on.
    const isLogic = logic > Math.min(1, countIn(node, ts.isIfStatement));
    if (awaits >= 2 && 2 * awaits >= logic) profile.orchestration++;
    else if (isLogic && countIn(node, ts.isJsxOpeningLikeElement) === 0) profile.logic++;
    else profile.glue++;
  }
  return profile;
}
