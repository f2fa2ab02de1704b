import { ts } from "ts-morph";
import type { Assertion, Call } from "../model/model.js";
import { isLiteral, type Value } from "../model/value.js";
import { isAsync, unwrap } from "../source/syntax.js";

const Token = ts.SyntaxKind;

export const EQUALITY = /^(toBe|toEqual|toStrictEqual|toMatchObject|eql?|is|(deep|strict)*(equals?|same))$/i;
const COUNT = /^(length|size)$/;

function isCount(node: ts.Expression): boolean {
  const inner = unwrap(node);
  return ts.isPropertyAccessExpression(inner) && COUNT.test(inner.name.text);
}

const isOpposite = (left: ts.Expression, right: ts.Expression) =>
  right.getText() === `!${left.getText()}` ||
  (ts.isBinaryExpression(left) &&
    right.getText().replace("!=", "==") === left.getText() &&
    right.getText().includes("!="));

/** `a.length >= 0`, `x || true` and `x || !x`. */
function alwaysHolds(expression: ts.Expression): boolean {
  const node = unwrap(expression);
  if (!ts.isBinaryExpression(node)) return false;
  const [left, right] = [unwrap(node.left), unwrap(node.right)];
  const operator = node.operatorToken.kind;
  if (operator === Token.GreaterThanEqualsToken) return isCount(left) && right.getText() === "0";
  if (operator === Token.GreaterThanToken) return isCount(left) && right.getText() === "-1";
  if (operator !== Token.BarBarToken) return false;
  const isEitherWay = isOpposite(left, right) || isOpposite(right, left);
  return right.kind === Token.TrueKeyword || isEitherWay || alwaysHolds(left) || alwaysHolds(right);
}

/** Whether the limit or pattern that an assertion sets is one that every value meets. */
export function isLooseBound({
  matcher,
  negated,
  actual,
  actualNode,
  expected,
  expectedNodes,
}: Assertion): boolean {
  if (!actualNode || negated) return false;
  const written = expectedNodes[0]?.getText();
  // A variable may hold the count.
  const counts = () => isCount(actualNode) || (!isLiteral(actual) && actual?.thing.holder?.key === "length");
  if (/^(toBeGreaterThanOrEqual|least|gte|isAtLeast)$/.test(matcher)) return written === "0" && counts();
  if (/^(toBeGreaterThan|above|gt|isAbove)$/.test(matcher)) return written === "-1" && counts();
  if (/^(toMatch|match)$/.test(matcher)) return written === "/.*/";
  const wantsTrue =
    /^(ok|true|toBeTruthy|isTrue)$/.test(matcher) ||
    (expected[0]?.thing.literal === true && EQUALITY.test(matcher));
  return wantsTrue && alwaysHolds(actualNode);
}

const NULL_OR_EMPTY = /^(query(All)?By[A-Z]\w+|querySelector(All)?|getElementById)$/;

/** A matcher that cannot fail on this kind of value, whatever the value is. */
export function vacuousCheck({
  matcher,
  negated,
  actual,
  actualNode,
  check,
}: Assertion): "defined" | "async" | "promise" | "present" | undefined {
  const node = actualNode && unwrap(actualNode);
  if (!node) return undefined;
  if (matcher === "toThrow") {
    const isCallback = ts.isArrowFunction(node) || ts.isFunctionExpression(node);
    const isOfPromise =
      ts.isPropertyAccessExpression(node.parent.parent) && node.parent.parent.name.text !== "not";
    return negated && isCallback && isAsync(node) && !isOfPromise ? "async" : undefined;
  }
  const always = check === "existence" && actual ? alwaysTruthy(actual, node) : undefined;
  if (always) return always;
  if (matcher !== (negated ? "toBeUndefined" : "toBeDefined")) return undefined;
  const isComparison = ts.isBinaryExpression(node) && /^([!=]==?|[<>]=?)$/.test(node.operatorToken.getText());
  const query = actual?.call;
  // With `?.`, the query may not be made at all.
  const isQuery =
    query !== undefined &&
    NULL_OR_EMPTY.test(query.name) &&
    !ts.isOptionalChain(query.node) &&
    isDomQuery(query);
  return isComparison || isQuery ? "defined" : undefined;
}

const LOCATES = /^(locator|getBy[A-Z]\w+|first|last|nth)$/;
const ASKS_LATER = /^(is(Visible|Hidden|Enabled|Disabled|Checked)|textContent|innerText|getAttribute|count)$/;

/** What a library gives whether or not it finds anything. */
function alwaysTruthy(value: Value, node: ts.Expression): "promise" | "present" | undefined {
  const result = value.thing.resolvesTo ?? value;
  const { call } = result;
  const isFilter =
    ts.isCallExpression(node) &&
    /\.filter$/.test(node.expression.getText()) &&
    node.arguments.some(ts.isArrowFunction);
  if (isFilter && !ts.isOptionalChain(node)) return "present";
  if (call?.result !== result || ts.isOptionalChain(call.node)) return undefined;
  const drivesPage = call.module === "fixtures" && /^page\b/.test(call.node.getText());
  if (drivesPage ? ASKS_LATER.test(call.name) : /^find(All)?By/.test(call.name) && isDomQuery(call))
    return "promise";
  return (
    drivesPage ? LOCATES.test(call.name) : /^query(AllBy|SelectorAll)/.test(call.name) && isDomQuery(call)
  )
    ? "present"
    : undefined;
}

/** A repository may have a `queryByTitle` of its own. */
const isDomQuery = ({ name, module = "" }: Call) =>
  module.startsWith("@testing-library/") || (/^(querySelector|getElement)/.test(name) && module === "global");
