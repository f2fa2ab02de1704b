// Assertions that hold whatever the code does. Reading only suspects one: it counts once no change has made it fail.
import type { AssertionProbe } from "@truegreen/core/trials";
import { ts } from "ts-morph";
import { findNode, isFunction, walk } from "../source/syntax.js";
import { saysNotNothing, saysPresent, type Claim, type WrittenAssertion } from "./assertions.js";
import { changedNames } from "./module-state.js";
import { chainOf, isLiteral, namesUsed } from "./names.js";
import { originsOf, settled, type Origin } from "./origins.js";
import { checksOwnCall } from "./own-spy.js";
import { samenessOf } from "./self-comparison.js";
import { secondPassOf } from "./used-up.js";

export interface Vacuity {
  kind: NonNullable<AssertionProbe["vacuity"]>;
  /** Where present, the assertion is vacuous only in a run that evaluates this expression. */
  onlyAfter?: ts.Expression;
}

const EXPECTS_ERROR = /^(toThrow(Error)?|throws?|rejects(\.toThrow(Error)?)?)$/;
const RENDERS = /render|mount/i;
const CONTAINER = /^(container|baseElement)$/;
/** These give a list, even where they find nothing. */
const LISTS_ELEMENTS = /^(queryAllBy\w+|querySelectorAll|getElementsBy\w+|findAllComponents)$/;

export function vacuityOf(assertion: WrittenAssertion): Vacuity | undefined {
  const { node, claim } = assertion;
  if (!claim) return undefined;
  const { matcher, actual, expected } = claim;
  const asksPresence =
    (saysPresent(matcher) && matcher !== "toBeTypeOf") ||
    saysNotNothing(matcher, expected[0]?.getText() ?? "");
  if (asksPresence && ts.isTypeOfExpression(actual)) return { kind: "type-name" };
  if (isAlwaysThere(claim, asksPresence)) return { kind: "container" };
  if (checksOwnCall(node, claim)) return { kind: "own-spy" };
  const thrown = EXPECTS_ERROR.test(matcher) ? ownErrorOf(actual) : undefined;
  if (thrown) return { kind: "own-throw", onlyAfter: expected.length > 0 ? thrown : undefined };
  const pass = secondPassOf(node, actual);
  if (pass) return { kind: "used-up", onlyAfter: pass };
  const fallback = defaultComparedIn(assertion);
  return fallback && { kind: "own-default", onlyAfter: fallback };
}

/** Whether each value that an expression can stand for passes a test. */
function isAlways(expression: ts.Expression, test: (origin: Origin) => boolean): boolean {
  const value = settled(expression);
  const origins = ts.isIdentifier(value) ? originsOf(value) : [{ value }];
  return origins.length > 0 && origins.every(test);
}

const calls = (value: ts.Expression, name: RegExp) =>
  ts.isCallExpression(value) && name.test(chainOf(value).at(-1) ?? "");

/** What a testing library gives back even for a component that renders nothing. */
function isAlwaysThere({ matcher, actual, expected }: Claim, asksPresence: boolean): boolean {
  const isRendering = (expression: ts.Expression, name = RENDERS) =>
    isAlways(expression, ({ value, key }) => key === undefined && calls(value, name));
  const isContainer = ({ value, key }: Origin) =>
    ts.isPropertyAccessExpression(value) && key === undefined
      ? value.getText() === "document.body" ||
        (CONTAINER.test(value.name.text) && isRendering(value.expression))
      : CONTAINER.test(key ?? "") && isRendering(value);
  if (matcher === "toBeInTheDocument") return isAlways(actual, isContainer);
  if (!asksPresence && expected[0]?.kind !== ts.SyntaxKind.TrueKeyword) return false;

  // A mounted wrapper exists until it is unmounted.
  const member = ts.isCallExpression(actual) ? actual.expression : actual;
  if (ts.isPropertyAccessExpression(member) && /^(exists|vm)$/.test(member.name.text))
    return (
      (asksPresence || !matcher.startsWith("not")) && isRendering(member.expression, /^(shallowM|m)ount$/)
    );
  const isList = ({ value, key }: Origin) => key === undefined && calls(value, LISTS_ELEMENTS);
  return (
    asksPresence &&
    (isAlways(actual, isList) || isAlways(actual, isContainer) || isRendering(actual, /^(shallowM|m)ount$/))
  );
}

/** The plain error that a callback throws at its end, unless something before it throws first. */
function ownErrorOf(callback: ts.Expression): ts.Expression | undefined {
  const origins = ts.isIdentifier(callback) ? originsOf(callback) : [{ value: callback }];
  const [{ value } = {}] = origins;
  if (origins.length !== 1 || !value || !isFunction(value) || !ts.isBlock(value.body)) return undefined;
  const last = value.body.statements.at(-1);
  const mayEndOtherwise = (node: ts.Node) =>
    ts.isReturnStatement(node) ||
    (ts.isVariableDeclarationList(node) && (node.flags & ts.NodeFlags.Using) !== 0);
  if (!last || !ts.isThrowStatement(last) || findNode(value.body, mayEndOtherwise)) return undefined;
  // An error class of the project's own may be the very subject of the test.
  const error = last.expression;
  const isPlain =
    ts.isNewExpression(error) &&
    /^(Type|Range)?Error$/.test(error.expression.getText()) &&
    (error.arguments ?? []).every(isLiteral);
  return isPlain || isLiteral(error) ? error : undefined;
}

/** In a helper such as `check(actual, expected = actual)`: the default that makes the two sides one. */
function defaultComparedIn(assertion: WrittenAssertion): ts.Expression | undefined {
  const helper = ts.findAncestor(assertion.node, isFunction);
  const defaults: [name: ts.Identifier, value: ts.Expression][] = [];
  const note = (node: ts.Node) => {
    const isVariable = ts.isParameter(node) || ts.isBindingElement(node);
    if (isVariable && node.initializer && ts.isIdentifier(node.name))
      defaults.push([node.name, node.initializer]);
  };
  for (const parameter of helper?.parameters ?? []) {
    note(parameter);
    walk(parameter.name, note);
  }
  if (!helper || defaults.length === 0 || samenessOf(assertion)) return undefined;
  const [used, changed] = [namesUsed(assertion.node), changedNames(helper.body)];
  const isSame = (one: (typeof defaults)[number]) => /^(value|read)$/.test(samenessOf(assertion, one) ?? "");
  return defaults.find((one) => used.includes(one[0].text) && !changed.has(one[0].text) && isSame(one))?.[1];
}
