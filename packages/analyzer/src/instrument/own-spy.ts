import { ts } from "ts-morph";
import { findNode, isFunction, walk } from "../source/syntax.js";
import type { WrittenAssertion } from "./assertions.js";
import { chainOf, isLiteral } from "./names.js";
import { originsOf, settled } from "./origins.js";

const CALL_MATCHER = /^to(HaveBeen|Be)(Last|Nth)?Called/;
const CALL_RECORD = /\.mock\.(calls|callCount|lastCall)\b.*$/s;
const MAKES_SPY = /^(vi|jest|sinon|(\w+\.)?mock)\.(fn|spyOn|method|spy|stub)\b/;
const FORGETS_CALLS = /mockClear|mockReset|mockRestore|resetCalls|(clear|reset|restore)AllMocks/;
/** Such a title may be about the calls that the code does not add. */
const DENIES = /\b(no|not|never|only|once|without|twice|again)\b|n't/i;

const argumentsOf = (given: readonly ts.Expression[]) => given.map((one) => one.getText()).join();

/** Whether an assertion on a spy is met by a call that the test itself has just made. */
export function checksOwnCall(
  assertion: ts.Node,
  { matcher, actual, expected }: NonNullable<WrittenAssertion["claim"]>,
): boolean {
  if (!CALL_MATCHER.test(matcher) && !CALL_RECORD.test(actual.getText())) return false;
  const test = ts.findAncestor(assertion, isFunction);
  if (!test || !ts.isBlock(test.body) || FORGETS_CALLS.test(test.body.getText())) return false;
  const spy = actual.getText().replace(CALL_RECORD, "");
  const variable = findNode(test.body, (node) => ts.isIdentifier(node) && node.text === spy);
  const making = variable && makingOf(variable as ts.Identifier);
  const [owner, method] = making?.arguments ?? [];
  const spied =
    owner && method && ts.isStringLiteralLike(method) ? `${owner.getText()}.${method.text}` : undefined;

  const ownCalls = test.body.statements
    .filter(({ end }) => end <= assertion.pos)
    .flatMap((one) =>
      ts.isVariableStatement(one)
        ? one.declarationList.declarations.flatMap(({ initializer }) => initializer ?? [])
        : ts.isExpressionStatement(one)
          ? one.expression
          : [],
    )
    .map(settled)
    .filter(ts.isCallExpression)
    .filter(({ expression }) => [spy, spied].includes(expression.getText()));
  if (ownCalls.length === 0) return false;

  if (/^to(HaveBeen|Be)Called$/.test(matcher)) return true;
  const isRepeated = ownCalls.some((call) => argumentsOf(call.arguments) === argumentsOf(expected));
  const isComputed = expected.some((one) => ts.isCallExpression(one) || findNode(one, ts.isCallExpression));
  if (/^to(HaveBeen|Be)CalledWith$/.test(matcher)) return isRepeated && !isComputed;

  // How often, and in which order, is the test's own doing only where no other code can call the spy.
  const [count = "1"] = matcher.endsWith("Once") ? [] : expected.map((one) => one.getText());
  const isCount =
    /(Times|Once)$/.test(matcher) ||
    /(length|callCount\(\))$/.test(actual.getText()) ||
    matcher === "toHaveLength";
  const isFixed = isCount
    ? count === String(ownCalls.length)
    : ownCalls.every((call) => call.arguments.every(isLiteral)) && !isComputed;
  if (!isFixed || matcher.startsWith("not")) return false;
  if (
    making &&
    !spied &&
    ts.findAncestor(making, isFunction) === test &&
    isKeptToItself(spy, test.body, ownCalls)
  )
    return true;
  const title = ts.isCallExpression(test.parent) ? test.parent.arguments[0]?.getText() : undefined;
  return isCount && title !== undefined && !DENIES.test(title) && callsNothingElse(test.body, ownCalls);
}

/** The call that made the spy in a variable, without the calls that then set it up. */
function makingOf(variable: ts.Identifier): ts.CallExpression | undefined {
  const [origin, ...others] = originsOf(variable);
  let call = others.length === 0 ? origin?.value : undefined;
  while (
    call &&
    ts.isCallExpression(call) &&
    ts.isPropertyAccessExpression(call.expression) &&
    ts.isCallExpression(call.expression.expression)
  )
    call = call.expression.expression;
  return call && ts.isCallExpression(call) && MAKES_SPY.test(chainOf(call).join(".")) ? call : undefined;
}

function isKeptToItself(spy: string, body: ts.Node, ownCalls: readonly ts.Node[]): boolean {
  const isHandedOn = ({ parent }: ts.Node) =>
    !ts.isVariableDeclaration(parent) &&
    !ownCalls.includes(parent) &&
    !(ts.isPropertyAccessExpression(parent) && parent.name.text.startsWith("mock")) &&
    !(ts.isCallExpression(parent) && parent.expression.getText() === "expect");
  const isAlias = (node: ts.Node) => ts.isVariableDeclaration(node.parent) && node.parent.name !== node;
  return !findNode(
    body,
    (node) => ts.isIdentifier(node) && node.text === spy && (isHandedOn(node) || isAlias(node)),
  );
}

function callsNothingElse(body: ts.Node, ownCalls: readonly ts.Node[]): boolean {
  let isAlone = true;
  walk(body, (node) => {
    if (!ts.isCallExpression(node) || ownCalls.includes(node)) return;
    const name = chainOf(node).join(".");
    isAlone &&= MAKES_SPY.test(name) || /^(\w+\.)?(expect|assert)\b|\.mock\.callCount$/.test(name);
  });
  return isAlone;
}
