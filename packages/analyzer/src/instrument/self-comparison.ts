import type { AssertionProbe } from "@truegreen/core/proving";
import { ts } from "ts-morph";
import { findNode, unwrap, walk } from "../source/syntax.js";
import { changedNames } from "./module-state.js";
import { chainOf, isFunction } from "./names.js";

const EQUALITY =
  /^(toBe|toEqual|toStrictEqual|toMatchObject|toBeCloseTo|eql|(deepS|s)trictEqual|(deepE|e)qual)$/;
const TRUTH = /^(toBeTruthy|ok|assert)$/;
const CHECKS = /^(expect|assert|t)$/;
const MOST_HOPS = 12;

/** The two sides of an equality, whether a matcher or an operator compares them. */
function sidesOf(call: ts.CallExpression): (ts.Expression | undefined)[] {
  const chain = chainOf(call);
  const matcher = chain.at(-1) ?? "";
  if (chain.includes("not")) return [];
  let receiver = call.expression;
  while (ts.isPropertyAccessExpression(receiver)) receiver = receiver.expression;
  const [left, right] = ts.isCallExpression(receiver)
    ? [receiver.arguments[0], call.arguments[0]]
    : call.arguments;
  const isAffirmed = TRUTH.test(matcher) || (EQUALITY.test(matcher) && right?.getText() === "true");
  if (isAffirmed && left && ts.isBinaryExpression(left) && /^===?$/.test(left.operatorToken.getText()))
    return [left.left, left.right];
  return EQUALITY.test(matcher) ? [left, right] : [];
}

/** What both sides of an equality lead to, through the test's own variables, literals and functions, if it is one thing. */
export function samenessOf(call: ts.CallExpression): AssertionProbe["same"] {
  const scope = ts.findAncestor(call, isFunction);
  const [left, right] = sidesOf(call);
  if (!scope || !left || !right) return undefined;
  const changed = changedNames(scope);

  /** A call or a wait between the making of a value and the assertion may be what the test is about. */
  const isUntouched = (value: ts.Node, but?: ts.Node) =>
    !findNode(
      scope,
      (node) =>
        (ts.isCallOrNewExpression(node) || ts.isAwaitExpression(node)) &&
        node.pos >= value.end &&
        node.end <= call.pos &&
        !(but && node.pos <= but.end && node.end >= but.pos + 1) &&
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
      return (
        storedIn(container, key, scope as ts.Node) ??
        (isUntouched(literal) ? memberIn(literal, key) : undefined)
      );
    };
    if (ts.isPropertyAccessExpression(node)) return memberOf(node.expression, node.name.text);
    if (ts.isElementAccessExpression(node))
      return memberOf(node.expression, node.argumentExpression.getText());
    if (ts.isAwaitExpression(node)) return resolvedBy(originOf(node.expression, hops));
    if (ts.isCallExpression(node) && ts.isIdentifier(node.expression)) {
      const result = resultOf(originOf(node.expression, hops), node);
      if (result && isOnlyCalled(node.expression.text, scope as ts.Node)) return result;
    }
    if (ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression)) {
      const { name, expression } = node.expression;
      return name.text === "get"
        ? storedIn(expression, node.arguments[0]?.getText() ?? "", scope as ts.Node)
        : undefined;
    }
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

  const origins = [originOf(left, 0), originOf(right, 0)].sort((a, b) => a.pos - b.pos);
  const [one, other] = origins as [ts.Node, ts.Node];
  if (one === other) return "value";
  const isSteady = !findNode(one, (node) => ts.isIdentifier(node) && changed.has(node.text));
  if (one.getText() !== other.getText() || !isSteady || !isUntouched(one, other)) return undefined;
  if (ts.isIdentifier(one)) return "value";
  if (findNode(one, ts.isCallOrNewExpression)) return "call";
  return ts.isPropertyAccessExpression(one) || ts.isElementAccessExpression(one) ? "read" : undefined;
}

function usesOf(name: string, scope: ts.Node): ts.Identifier[] {
  const uses: ts.Identifier[] = [];
  walk(scope, (node) => {
    if (ts.isIdentifier(node) && node.text === name && (node.parent as ts.NamedDeclaration).name !== node)
      uses.push(node);
    if (ts.isShorthandPropertyAssignment(node) && node.name.text === name) uses.push(node.name);
  });
  return uses;
}

const isOnlyCalled = (name: string, scope: ts.Node) =>
  usesOf(name, scope).every((use) => ts.isCallExpression(use.parent) && use.parent.expression === use);

/** What a call gives, where the function, or a double around it, only hands back an argument or a variable. */
function resultOf(callee: ts.Node, call: ts.CallExpression): ts.Expression | undefined {
  const isDouble = ts.isCallExpression(callee) && chainOf(callee).at(-1) === "fn";
  const made = isDouble ? callee.arguments[0] : callee;
  if (!made || !ts.isArrowFunction(made) || !ts.isIdentifier(made.body)) return undefined;
  const position = made.parameters.findIndex(({ name }) => name.getText() === made.body.getText());
  return position < 0 ? made.body : call.arguments[position];
}

const resolvedBy = (node: ts.Node) =>
  ts.isCallExpression(node) && node.expression.getText() === "Promise.resolve"
    ? node.arguments[0]
    : undefined;

/** The only thing ever put into a list or a map that the test makes, and hands to nobody. */
function storedIn(container: ts.Expression, key: string, scope: ts.Node): ts.Expression | undefined {
  const [declaration, ...others] = declarationsOf(container.getText(), scope);
  const made = declaration?.initializer && unwrap(declaration.initializer);
  if (!made || others.length > 0) return undefined;
  const [write, ...more] = usesOf(container.getText(), scope).filter((use) => use !== container);
  const call = write?.parent.parent;
  const [first, second] = call && ts.isCallExpression(call) && more.length === 0 ? call.arguments : [];
  const method =
    first &&
    call?.parent.parent === declaration.parent.parent.parent &&
    chainOf(call as ts.Expression).at(-1);
  if (made.getText() === "[]") return method === "push" && key === "0" ? first : undefined;
  if (!ts.isNewExpression(made) || made.expression.getText() !== "Map") return undefined;
  if (write) return method === "set" && first?.getText() === key ? second : undefined;
  const entry = made.arguments?.[0] && memberIn(made.arguments[0], "0");
  return entry && memberIn(entry, "0")?.getText() === key ? memberIn(entry, "1") : undefined;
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
