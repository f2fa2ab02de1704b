import { ts } from "ts-morph";
import { declaredName, walk } from "../../source/syntax.js";
import { ORDERINGS } from "../profile.js";
import { constant, drawBoolean, drawNumber, drawText, listOf, objectOf, oneOf, type Draw } from "./draws.js";
import { keyText } from "./show-value.js";

const { SyntaxKind: Kind } = ts;
const NUMERIC = [...ORDERINGS, Kind.AsteriskToken, Kind.SlashToken, Kind.MinusToken, Kind.PercentToken];
const TEXT_METHOD =
  /^(trim\w*|split|replace(All)?|(starts|ends)With|to(Lower|Upper)Case|match(All)?|char(Code)?At|substr(ing)?|pad\w+)$/;
const LIST_METHOD = /^(map|filter|reduce|forEach|some|every|find(Index)?|flatMap|join|sort|push)$/;
const SHARED_METHOD = /^(length|slice|includes|indexOf|concat|at)$/;
const BY_TYPE_NAME: Record<string, Draw> = {
  string: drawText,
  number: drawNumber,
  boolean: drawBoolean,
  function: constant("() => {}"),
  object: constant("{}"),
};
const DEEPEST = 3;

/** Draws values for a parameter with no declared type, from the way in which `scope` uses it. */
export function drawFromUse(
  binding: ts.ParameterDeclaration | ts.BindingElement | ts.VariableDeclaration,
  scope: ts.Node,
  depth = 0,
): Draw {
  const { name, initializer } = binding;
  if (ts.isObjectBindingPattern(name)) {
    const named = name.elements.filter(({ dotDotDotToken }) => !dotDotDotToken);
    return objectOf(
      named.map((element) => ({
        key: (element.propertyName ?? element.name).getText(),
        draw: drawFromUse(element, scope, depth + 1),
        isOptional: element.initializer !== undefined,
      })),
    );
  }
  const like = !ts.isVariableDeclaration(binding) && initializer && drawLike(initializer);
  if (like) return like;
  const uses: ts.Node[] = [];
  walk(scope, (node) => {
    const isUse = ts.isIdentifier(node) && (node.parent as ts.NamedDeclaration).name !== node;
    if (isUse && node.text === declaredName(binding)) uses.push(node);
  });
  return drawFromUses(uses, scope, depth);
}

function drawLike(node: ts.Node): Draw | undefined {
  if (ts.isNumericLiteral(node)) return drawNumber;
  if (ts.isStringLiteralLike(node)) return drawText;
  return node.kind === Kind.TrueKeyword || node.kind === Kind.FalseKeyword ? drawBoolean : undefined;
}

function drawFromUses(uses: readonly ts.Node[], scope: ts.Node, depth: number): Draw {
  const draws: Draw[] = [];
  const properties = new Map<string, ts.Node[]>();
  const itemOf = (binding: ts.ParameterDeclaration | ts.VariableDeclaration | undefined, within: ts.Node) =>
    listOf(binding && depth < DEEPEST ? drawFromUse(binding, within, depth + 1) : drawText);
  let isSized = false;
  let isTested = false;

  for (const use of uses) {
    const { parent } = use;
    if (ts.isPropertyAccessExpression(parent)) {
      const key = parent.name.text;
      const callback = ts.isCallExpression(parent.parent)
        ? parent.parent.arguments.find((arg) => ts.isArrowFunction(arg) || ts.isFunctionExpression(arg))
        : undefined;
      if (TEXT_METHOD.test(key)) draws.push(drawText);
      else if (key === "toFixed") draws.push(drawNumber);
      else if (LIST_METHOD.test(key))
        draws.push(itemOf(callback?.parameters[key === "reduce" ? 1 : 0], callback ?? scope));
      else if (SHARED_METHOD.test(key)) isSized = true;
      else properties.set(key, [...(properties.get(key) ?? []), parent]);
    } else if (ts.isForOfStatement(parent) && ts.isVariableDeclarationList(parent.initializer)) {
      draws.push(itemOf(parent.initializer.declarations[0], parent));
    } else if (
      ts.isVariableDeclaration(parent) &&
      ts.isObjectBindingPattern(parent.name) &&
      depth < DEEPEST
    ) {
      draws.push(drawFromUse(parent, scope, depth));
    } else if (ts.isTypeOfExpression(parent) && ts.isBinaryExpression(parent.parent)) {
      draws.push(BY_TYPE_NAME[parent.parent.right.getText().slice(1, -1)] ?? drawText);
      isTested = true;
    } else if (ts.isBinaryExpression(parent)) {
      const like = NUMERIC.includes(parent.operatorToken.kind)
        ? drawNumber
        : drawLike(parent.left === use ? parent.right : parent.left);
      if (like) draws.push(like);
    } else if (ts.isCallExpression(parent) && parent.expression.getText() === "Array.isArray") {
      draws.push(listOf(drawText));
    } else if (ts.isCallExpression(parent) && /^(Math|Number)\./.test(parent.expression.getText())) {
      draws.push(drawNumber);
    }
    isTested ||= ts.isPrefixUnaryExpression(parent) && parent.operator === Kind.ExclamationToken;
  }

  if (properties.size > 0 && depth < DEEPEST) {
    const member = ([key, reads]: [string, ts.Node[]]) => ({
      key: keyText(key),
      draw: drawFromUses(reads, scope, depth + 1),
      isOptional: true,
    });
    draws.push(objectOf([...properties].map(member)));
  }
  const isFlag =
    uses.length > 0 &&
    uses.every(({ parent }) => ts.isIfStatement(parent) || ts.isPrefixUnaryExpression(parent));
  if (draws.length === 0)
    draws.push(isFlag ? drawBoolean : isSized ? drawText : oneOf([drawText, drawText, drawNumber]));
  // Code that tests for a missing or foreign value means to be given one.
  const odd = isTested ? [constant("undefined", "null", "42")] : [];
  return oneOf([...draws, ...draws, ...draws, ...odd]);
}
