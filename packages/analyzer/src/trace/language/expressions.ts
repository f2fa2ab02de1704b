import { ts } from "ts-morph";
import type { LexicalScope } from "../../model/scope.js";
import { derived, influenced, isLiteral, literal, truthOf, unknown, type Value } from "../../model/value.js";
import { unwrap } from "../../source/syntax.js";
import { either } from "./branches.js";
import { callValue, evaluateCall } from "./calls.js";
import { classValue } from "./classes.js";
import { closureValue } from "./functions.js";
import { importMeta } from "./globals.js";
import { evaluateJsx } from "./jsx.js";
import { arrayLiteral, objectLiteral } from "./literals.js";
import { elementOf, readMember, writeMember } from "./members.js";
import { applyBinary, applyPrefix, concatenate, typeOf } from "./operators.js";
import { awaitValue } from "./promises.js";
import type { Tracer } from "./tracer.js";
import { readVariable, withDefault, writeVariable } from "./variables.js";

const Kind = ts.SyntaxKind;

type Evaluator<Node> = (tracer: Tracer, scope: LexicalScope, node: Node) => Value;

const evaluators: (Evaluator<never> | undefined)[] = [];

function on<Node>(kinds: ts.SyntaxKind[], evaluator: Evaluator<Node>): void {
  for (const kind of kinds) evaluators[kind] = evaluator;
}

// A table, since the compiler's kinds are no constants here and a `switch` would try each in turn.
on<ts.Identifier>([Kind.Identifier], (tracer, scope, node) => readVariable(tracer, scope, node));
on<ts.StringLiteralLike>([Kind.StringLiteral, Kind.NoSubstitutionTemplateLiteral], (_, __, node) =>
  literal(node.text),
);
on<ts.NumericLiteral>([Kind.NumericLiteral], (_, __, node) => literal(Number(node.text)));
on([Kind.TrueKeyword], () => literal(true));
on([Kind.FalseKeyword], () => literal(false));
on([Kind.NullKeyword], () => literal(null));
on([Kind.OmittedExpression], () => literal(undefined));
on([Kind.RegularExpressionLiteral, Kind.BigIntLiteral], () => derived([]));
on([Kind.ThisKeyword], (_, scope) => scope.find("this")?.value ?? unknown());
on([Kind.SuperKeyword], (_, scope) => scope.find("super")?.value ?? unknown());
on<ts.CallExpression>([Kind.CallExpression, Kind.NewExpression], (tracer, scope, node) =>
  evaluateCall(tracer, scope, node),
);
on<ts.AccessExpression>(
  [Kind.PropertyAccessExpression, Kind.ElementAccessExpression],
  (tracer, scope, node) => readAccess(tracer, scope, evaluate(tracer, scope, node.expression), node),
);
on<ts.ArrowFunction>([Kind.ArrowFunction, Kind.FunctionExpression], (tracer, scope, node) =>
  closureValue(tracer, scope, node),
);
on<ts.ObjectLiteralExpression>([Kind.ObjectLiteralExpression], (tracer, scope, node) =>
  objectLiteral(tracer, scope, node),
);
on<ts.ArrayLiteralExpression>([Kind.ArrayLiteralExpression], (tracer, scope, node) =>
  arrayLiteral(tracer, scope, node),
);
on<ts.BinaryExpression>([Kind.BinaryExpression], binary);
on<ts.AwaitExpression>([Kind.AwaitExpression], (tracer, scope, node) =>
  awaitValue(tracer, evaluate(tracer, scope, node.expression)),
);

/** Follows an expression, with its effects, and gives what is known of its value. */
export function evaluate(tracer: Tracer, scope: LexicalScope, expression: ts.Expression): Value {
  tracer.run.steps++;
  const node = unwrap(expression);
  return (evaluators[node.kind] ?? rarerExpression)(tracer, scope, node as never);
}

function rarerExpression(tracer: Tracer, scope: LexicalScope, node: ts.Expression): Value {
  const valueAt = (part: ts.Expression) => evaluate(tracer, scope, part);
  if (ts.isTemplateExpression(node)) {
    const spans = node.templateSpans.flatMap((span) => [
      valueAt(span.expression),
      literal(span.literal.text),
    ]);
    return concatenate([literal(node.head.text), ...spans]);
  }
  if (ts.isConditionalExpression(node)) {
    return either(
      tracer,
      node,
      valueAt(node.condition),
      () => valueAt(node.whenTrue),
      () => valueAt(node.whenFalse),
    );
  }
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
    const operand = valueAt(node.operand);
    const counts = node.operator === Kind.PlusPlusToken || node.operator === Kind.MinusMinusToken;
    if (!counts) return applyPrefix(node.operator, operand);
    return assign(tracer, scope, node.operand, derived([operand]));
  }
  if (ts.isTypeOfExpression(node)) return typeOf(valueAt(node.expression));
  if (ts.isVoidExpression(node)) return literal(undefined, [valueAt(node.expression)]);
  if (ts.isDeleteExpression(node)) return derived([assign(tracer, scope, node.expression, derived([]))]);
  if (ts.isSpreadElement(node)) return elementOf(valueAt(node.expression));
  if (ts.isExpressionWithTypeArguments(node)) return valueAt(node.expression);
  if (ts.isClassExpression(node)) return classValue(tracer, scope, node);
  if (ts.isJsxElement(node) || ts.isJsxSelfClosingElement(node) || ts.isJsxFragment(node)) {
    return evaluateJsx(tracer, scope, node);
  }
  if (ts.isTaggedTemplateExpression(node)) {
    const parts = ts.isTemplateExpression(node.template) ? node.template.templateSpans : [];
    const args = [derived([]), ...parts.map((span) => valueAt(span.expression))];
    return callValue(tracer, valueAt(node.tag), {
      node,
      args,
      argNodes: [],
      receiver: undefined,
      isNew: false,
    });
  }
  if (ts.isYieldExpression(node) && node.expression)
    tracer.frame.returns.push(derived([valueAt(node.expression)]));
  return ts.isMetaProperty(node) ? importMeta(scope.file) : unknown();
}

/** The name of a property, where it is known. */
export function keyOf(tracer: Tracer, scope: LexicalScope, name: ts.PropertyName): string | undefined {
  if (!ts.isComputedPropertyName(name)) return name.text;
  const key = evaluate(tracer, scope, name.expression);
  return isLiteral(key) ? String(key.thing.literal) : undefined;
}

export function readAccess(
  tracer: Tracer,
  scope: LexicalScope,
  owner: Value,
  node: ts.AccessExpression,
): Value {
  if (ts.isPropertyAccessExpression(node)) return readMember(tracer, owner, node.name.text, node);
  const key = evaluate(tracer, scope, node.argumentExpression);
  if (isLiteral(key)) return influenced(readMember(tracer, owner, String(key.thing.literal), node), key);
  // A framework object's method that is picked at run time is still one of its methods.
  return owner.thing.native?.member?.("computed", node) ?? influenced(elementOf(owner), key);
}

function binary(tracer: Tracer, scope: LexicalScope, node: ts.BinaryExpression): Value {
  const operator = node.operatorToken.kind;
  const right = () => evaluate(tracer, scope, node.right);
  if (operator === Kind.EqualsToken) return assign(tracer, scope, node.left, right());
  const left = evaluate(tracer, scope, node.left);
  const result = combine(tracer, node, left, right);
  const assigns = operator >= Kind.FirstCompoundAssignment && operator <= Kind.LastCompoundAssignment;
  return assigns ? assign(tracer, scope, node.left, result) : result;
}

function combine(tracer: Tracer, node: ts.BinaryExpression, left: Value, right: () => Value): Value {
  switch (node.operatorToken.kind) {
    case Kind.CommaToken:
      return right();
    case Kind.AmpersandAmpersandToken:
    case Kind.AmpersandAmpersandEqualsToken:
      return either(tracer, node, left, right, () => left);
    case Kind.BarBarToken:
    case Kind.BarBarEqualsToken:
      return either(tracer, node, left, () => left, right);
    case Kind.QuestionQuestionToken:
    case Kind.QuestionQuestionEqualsToken: {
      const isPresent = isLiteral(left) ? (left.thing.literal ?? null) !== null : truthOf(left);
      return either(
        tracer,
        node,
        isPresent === undefined ? left : literal(isPresent, [left]),
        () => left,
        right,
      );
    }
    default:
      return applyBinary(node.operatorToken.kind, left, right());
  }
}

/** Writes to a variable, a member, or every part of a pattern. */
export function assign(tracer: Tracer, scope: LexicalScope, expression: ts.Expression, value: Value): Value {
  const target = unwrap(expression);
  if (ts.isIdentifier(target)) {
    writeVariable(tracer, scope, target, value);
  } else if (ts.isPropertyAccessExpression(target)) {
    writeMember(tracer, evaluate(tracer, scope, target.expression), target.name.text, value, target.parent);
  } else if (ts.isElementAccessExpression(target)) {
    const owner = evaluate(tracer, scope, target.expression);
    const key = evaluate(tracer, scope, target.argumentExpression);
    const name = isLiteral(key) ? String(key.thing.literal) : undefined;
    writeMember(tracer, owner, name, name === undefined ? influenced(value, key) : value, target.parent);
  } else if (ts.isArrayLiteralExpression(target)) {
    for (const element of target.elements) assign(tracer, scope, element, elementOf(value));
  } else if (ts.isObjectLiteralExpression(target)) {
    for (const property of target.properties) assignProperty(tracer, scope, property, value);
  } else if (ts.isBinaryExpression(target)) {
    assign(tracer, scope, target.left, withDefault(tracer, scope, value, target.right));
  } else if (ts.isSpreadElement(target)) {
    assign(tracer, scope, target.expression, derived([value]));
  }
  return value;
}

function assignProperty(
  tracer: Tracer,
  scope: LexicalScope,
  property: ts.ObjectLiteralElementLike,
  value: Value,
): void {
  if (ts.isSpreadAssignment(property))
    return void assign(tracer, scope, property.expression, derived([value]));
  const key = keyOf(tracer, scope, property.name);
  const part = key === undefined ? elementOf(value) : readMember(tracer, value, key, property);
  if (ts.isShorthandPropertyAssignment(property))
    assign(
      tracer,
      scope,
      property.name,
      withDefault(tracer, scope, part, property.objectAssignmentInitializer),
    );
  else if (ts.isPropertyAssignment(property)) assign(tracer, scope, property.initializer, part);
}
