import { ts } from "ts-morph";
import { findNode, unwrap, walk } from "../source/syntax.js";
import { changedNames } from "./module-state.js";
import { chainOf, isFunction } from "./names.js";

const EQUALITY =
  /^(toBe|toEqual|toStrictEqual|toMatchObject|toBeCloseTo|eql|(deepS|s)trictEqual|(deepE|e)qual)$/;
const CHECKS = /^(expect|assert|t)$/;
const MOST_HOPS = 12;

/** Whether both sides of an equality lead, through the test's own variables and literals, to one expression. */
export function isSelfComparison(call: ts.CallExpression): boolean {
  const chain = chainOf(call);
  const scope = ts.findAncestor(call, isFunction);
  if (!scope || chain.includes("not") || !EQUALITY.test(chain.at(-1) ?? "")) return false;
  let receiver = call.expression;
  while (ts.isPropertyAccessExpression(receiver)) receiver = receiver.expression;
  const [left, right] = ts.isCallExpression(receiver)
    ? [receiver.arguments[0], call.arguments[0]]
    : call.arguments;
  if (!left || !right) return false;

  const changed = changedNames(scope);
  /** A call between the making of a container or a copy and the assertion may be what the test is about. */
  const isUntouched = (value: ts.Node) =>
    !findNode(
      scope,
      (node) =>
        ts.isCallOrNewExpression(node) &&
        node.pos >= value.end &&
        node.end <= call.pos &&
        !CHECKS.test(chainOf(node.expression)[0] ?? ""),
    );

  function originOf(expression: ts.Expression, hops: number): ts.Node {
    const node = unwrap(expression);
    const next = hops < MOST_HOPS ? stepFrom(node, hops + 1) : undefined;
    return next ? originOf(next, hops + 1) : node;
  }

  function stepFrom(node: ts.Expression, hops: number): ts.Expression | undefined {
    const memberOf = (container: ts.Expression, key: string) => {
      const literal = originOf(container, hops);
      return isUntouched(literal) ? memberIn(literal, key) : undefined;
    };
    if (ts.isPropertyAccessExpression(node)) return memberOf(node.expression, node.name.text);
    if (ts.isElementAccessExpression(node))
      return memberOf(node.expression, node.argumentExpression.getText());
    if (!ts.isIdentifier(node)) return isUntouched(node) ? copiedIn(node) : undefined;

    const [declaration, ...others] = declarationsOf(node.text, scope as ts.Node);
    if (!declaration || others.length > 0 || changed.has(node.text)) return undefined;
    if (ts.isVariableDeclaration(declaration)) return declaration.initializer;
    const { parent: pattern, propertyName = declaration.name } = declaration;
    const source = ts.isVariableDeclaration(pattern.parent) ? pattern.parent.initializer : undefined;
    const key = ts.isArrayBindingPattern(pattern)
      ? String(pattern.elements.indexOf(declaration))
      : propertyName.getText();
    return source && !declaration.dotDotDotToken ? memberIn(originOf(source, hops), key) : undefined;
  }

  const [one, other] = [originOf(left, 0), originOf(right, 0)];
  return (
    one === other ||
    (ts.isIdentifier(one) &&
      one.getText() === other.getText() &&
      !changed.has(one.text) &&
      isUntouched(one.pos < other.pos ? one : other))
  );
}

function declarationsOf(name: string, scope: ts.Node): (ts.VariableDeclaration | ts.BindingElement)[] {
  const found: (ts.VariableDeclaration | ts.BindingElement)[] = [];
  walk(scope, (node) => {
    if ((ts.isVariableDeclaration(node) || ts.isBindingElement(node)) && node.name.getText() === name)
      found.push(node);
  });
  return found;
}

function memberIn(literal: ts.Node, key: string): ts.Expression | undefined {
  if (ts.isArrayLiteralExpression(literal))
    return literal.elements.some(ts.isSpreadElement) ? undefined : literal.elements[Number(key)];
  if (!ts.isObjectLiteralExpression(literal)) return undefined;
  const member = literal.properties.findLast(
    (one) => ts.isSpreadAssignment(one) || one.name.getText() === key,
  );
  if (member && ts.isShorthandPropertyAssignment(member)) return member.name;
  return member && ts.isPropertyAssignment(member) ? member.initializer : undefined;
}

/** The original of `{ ...a }`, `[...a]` or `structuredClone(a)`. */
function copiedIn(node: ts.Expression): ts.Expression | undefined {
  if (ts.isCallExpression(node))
    return node.expression.getText() === "structuredClone" ? node.arguments[0] : undefined;
  const parts = ts.isObjectLiteralExpression(node)
    ? node.properties
    : ts.isArrayLiteralExpression(node)
      ? node.elements
      : [];
  const [only, ...rest] = parts;
  return only && rest.length === 0 && (ts.isSpreadAssignment(only) || ts.isSpreadElement(only))
    ? only.expression
    : undefined;
}
