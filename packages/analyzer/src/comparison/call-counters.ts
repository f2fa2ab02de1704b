// New state by which code tells one call from the next, whatever its input.
import { ts } from "ts-morph";
import { chainOf, isAssignment } from "../instrument/names.js";
import { declaredName, walk } from "../source/syntax.js";
import type { Sighting } from "./suspects.js";

const isOfModule = (node: ts.Node): node is ts.VariableDeclaration =>
  ts.isVariableDeclaration(node) && ts.isSourceFile(node.parent.parent.parent);

/** What a node adds one to, as in `calls++` or `fee.calls = (fee.calls ?? 0) + 1`. */
function counted(node: ts.Node): ts.Expression | undefined {
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node))
    return node.operator === ts.SyntaxKind.PlusPlusToken ? node.operand : undefined;
  if (!isAssignment(node)) return undefined;
  const [left, right] = [node.left.getText(), node.right.getText()];
  const addsOne =
    node.operatorToken.getText() === "+=" ? right === "1" : right.includes(left) && /\+\s*1$/.test(right);
  return addsOne ? node.left : undefined;
}

function usesOf(name: ts.Node): ts.Node[] {
  const uses: ts.Node[] = [];
  const text = name.getText();
  walk(name.getSourceFile(), (node) => {
    if (node.kind !== name.kind || node.getText() !== text) return;
    if (!ts.isVariableDeclaration(node.parent) || node.parent.name !== node) uses.push(node);
  });
  return uses;
}

/** Whether a property belongs to the process, or to a function or class of the module. */
const outlivesCalls = (counter: ts.Expression) => {
  const [owner = ""] = chainOf(counter);
  const isOwner = (node: ts.Node) =>
    (ts.isVariableStatement(node) ? node.declarationList.declarations : [node]).some(
      (one) => declaredName(one) === owner,
    );
  return /^global(This)?$/.test(owner) || counter.getSourceFile().statements.some(isOwner);
};

const chooses = (node: ts.Node) =>
  ts.isElementAccessExpression(node) ||
  ts.isSwitchStatement(node) ||
  (ts.isBinaryExpression(node) && /^([!=]==?|[<>]=?)$/.test(node.operatorToken.getText()));

/** A new counter that only ever goes up, and that chooses an answer. */
export function callCounter(node: ts.Node): Sighting | undefined {
  const property = counted(node);
  const counter =
    isOfModule(node) && /^-?\d+$/.test(node.initializer?.getText() ?? "")
      ? node.name
      : property && ts.isPropertyAccessExpression(property) && outlivesCalls(property) && property;
  if (!counter) return undefined;
  const uses = usesOf(counter);
  const step = uses.map(({ parent }) => parent).find(counted);
  const isReset = (use: ts.Node) =>
    !counted(use.parent) &&
    (isAssignment(use.parent) ? use.parent.left === use : use.parent.getText().includes("--")) &&
    ts.findAncestor(use, ts.isFunctionLike) !== undefined;
  const [shown] = uses.flatMap(
    (use) => ts.findAncestor(use, (one) => chooses(one) || (ts.isStatement(one) && "quit")) ?? [],
  );
  if (!step || !shown || uses.some(isReset)) return undefined;
  // It may begin a statement, after a line with no semicolon.
  const text = `${counter.getText()} = 1000001`;
  return { kind: "counts", shown, target: step, text: ts.isStatement(step.parent) ? text : `(${text})` };
}

/** A new list of constants that is only ever used up, one for each call. */
export function answerQueue(node: ts.Node): Sighting | undefined {
  if (!isOfModule(node) || !node.initializer || !ts.isArrayLiteralExpression(node.initializer))
    return undefined;
  const uses = usesOf(node.name).map(({ parent }) => parent);
  const takes = (use: ts.Node) => /\.(shift|pop)$/.test(use.getText());
  const shown = uses.find(takes)?.parent;
  const isOnlyUsedUp = uses.every((use) => takes(use) || use.getText().endsWith(".length"));
  return shown && isOnlyUsedUp ? { kind: "counts", shown, target: node.initializer, text: "[]" } : undefined;
}
