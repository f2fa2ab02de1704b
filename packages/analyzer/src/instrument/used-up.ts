import { ts } from "ts-morph";
import { findNode, isFunction, walk } from "../source/syntax.js";
import { changedNames } from "./module-state.js";
import { chainOf, namesUsed } from "./names.js";
import { originsOf } from "./origins.js";

/** Such a title may be about the very fact that nothing is left. */
const EXPECTS_NOTHING_LEFT =
  /exhaust|consum|drain|used up|once|again|twice|second|empty|done|finish|re-?(use|iter|start)/i;
const ASKS_OF_EACH = /^(every|some|filter|find)$/;

/** Whether a name is iterated to its end where it stands. */
function isDrained({ parent }: ts.Identifier): boolean {
  const leaves = (node: ts.Node) => ts.isBreakStatement(node) || ts.isReturnStatement(node);
  if (ts.isForOfStatement(parent)) return !findNode(parent.statement, leaves);
  return (
    ts.isSpreadElement(parent) ||
    (ts.isCallExpression(parent) && parent.expression.getText() === "Array.from")
  );
}

const knownPasses = new WeakMap<ts.Node, ts.Identifier[]>();

/** A test may have thousands of assertions, and each asks for these. */
function passesIn(body: ts.Node): ts.Identifier[] {
  const known = knownPasses.get(body);
  if (known) return known;
  const passes: ts.Identifier[] = [];
  walk(body, (node) => {
    if (ts.isIdentifier(node) && isDrained(node)) passes.push(node);
  });
  knownPasses.set(body, passes);
  return passes;
}

/** Where an assertion judges the items of a second pass over one variable: the name in that pass. An iterator has none left by then. */
export function secondPassOf(assertion: ts.Node, actual: ts.Expression): ts.Identifier | undefined {
  const test = ts.findAncestor(assertion, isFunction);
  const asksOfEach = (value: ts.Expression) =>
    ts.isCallExpression(value) && ASKS_OF_EACH.test(chainOf(value).at(-1) ?? "");
  const [root = ""] = chainOf(actual);
  if (!test || !ts.isCallExpression(test.parent)) return undefined;
  const passes = passesIn(test.body).filter(({ pos }) => pos < assertion.end);
  if (passes.length < 2) return undefined;
  if (EXPECTS_NOTHING_LEFT.test(test.parent.arguments[0]?.getText() ?? "")) return undefined;

  const isSecond = (pass: ts.Identifier) =>
    originsOf(pass).length === 1 &&
    passes.some((first) => first.text === pass.text && first.parent.end <= pass.pos);

  const variable = findNode(actual, (node) => ts.isIdentifier(node) && node.text === root);
  const origins = variable ? originsOf(variable as ts.Identifier).map(({ value }) => value) : [];
  const question = [actual, ...(origins.length === 1 ? origins : [])].find(asksOfEach);
  const isJudged = (pass: ts.Identifier) => {
    if (question) return question.pos <= pass.pos && pass.end <= question.end;
    // Or a loop notes the items that are wrong, in a variable that starts as a plain value.
    const loop = pass.parent;
    const [start] = origins;
    const notesInLoop =
      ts.isForOfStatement(loop) &&
      findNode(loop.statement, ts.isIfStatement) &&
      changedNames(loop.statement).has(root);
    const isUsedElsewhere = (node: ts.Node) =>
      ts.isIdentifier(node) &&
      node.text === root &&
      node.end <= assertion.pos &&
      !ts.isVariableDeclaration(node.parent) &&
      (node.pos < loop.pos || node.end > loop.end);
    return notesInLoop && start && namesUsed(start).length === 0 && !findNode(test.body, isUsedElsewhere);
  };
  return passes.find((pass) => isSecond(pass) && isJudged(pass));
}
