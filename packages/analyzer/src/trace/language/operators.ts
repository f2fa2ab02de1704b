import { ts } from "ts-morph";
import { derived, isLiteral, literal, truthOf, type Primitive, type Value } from "../../model/value.js";

const Kind = ts.SyntaxKind;
const MAX_TEXT = 2000;

type Operation = (left: never, right: never) => Primitive;

function looselyEqual(a: Primitive, b: Primitive): boolean {
  const [left, right] = [a ?? null, b ?? null];
  const converts = left !== null && right !== null && typeof left !== typeof right;
  return converts ? Number(left) === Number(right) : left === right;
}

const OPERATIONS: Partial<Record<ts.SyntaxKind, Operation>> = {
  [Kind.EqualsEqualsEqualsToken]: (a, b) => a === b,
  [Kind.ExclamationEqualsEqualsToken]: (a, b) => a !== b,
  [Kind.EqualsEqualsToken]: looselyEqual,
  [Kind.ExclamationEqualsToken]: (a, b) => !looselyEqual(a, b),
  [Kind.LessThanToken]: (a, b) => a < b,
  [Kind.LessThanEqualsToken]: (a, b) => a <= b,
  [Kind.GreaterThanToken]: (a, b) => a > b,
  [Kind.GreaterThanEqualsToken]: (a, b) => a >= b,
  [Kind.PlusToken]: (a: number, b: number) => a + b,
  [Kind.MinusToken]: (a, b) => a - b,
  [Kind.AsteriskToken]: (a, b) => a * b,
  [Kind.SlashToken]: (a, b) => a / b,
  [Kind.PercentToken]: (a, b) => a % b,
};

const EQUALITIES = new Map([
  [Kind.EqualsEqualsEqualsToken, false],
  [Kind.EqualsEqualsToken, false],
  [Kind.ExclamationEqualsEqualsToken, true],
  [Kind.ExclamationEqualsToken, true],
]);

export function applyBinary(operator: ts.SyntaxKind, left: Value, right: Value): Value {
  const from = [left, right];
  const operation = OPERATIONS[operator];
  if (operation && isLiteral(left) && isLiteral(right)) {
    const result = operation(left.thing.literal as never, right.thing.literal as never);
    return typeof result === "string" && result.length > MAX_TEXT ? derived(from) : literal(result, from);
  }
  const whenUnlike = EQUALITIES.get(operator);
  const isObjectAndNothing =
    left.thing.kind !== "opaque" && isLiteral(right) && (right.thing.literal ?? null) === null;
  return whenUnlike !== undefined && isObjectAndNothing ? literal(whenUnlike, from) : derived(from);
}

export function applyPrefix(operator: ts.PrefixUnaryOperator, operand: Value): Value {
  const truth = truthOf(operand);
  if (operator === Kind.ExclamationToken && truth !== undefined) return literal(!truth, [operand]);
  const { literal: number } = operand.thing;
  return operator === Kind.MinusToken && typeof number === "number"
    ? literal(-number, [operand])
    : derived([operand]);
}

export function typeOf(operand: Value): Value {
  const { kind, literal: primitive } = operand.thing;
  if (kind === "opaque") return derived([operand]);
  return literal(kind === "literal" ? typeof primitive : kind === "function" ? kind : "object", [operand]);
}

export function concatenate(parts: readonly Value[]): Value {
  const text = parts.every(isLiteral) ? parts.map(({ thing }) => String(thing.literal)).join("") : undefined;
  return text === undefined || text.length > MAX_TEXT ? derived(parts) : literal(text, parts);
}
