import type { AssertionProbe } from "@truegreen/core/trials";
import { ts } from "ts-morph";
import { findNode, isFunction } from "../source/syntax.js";
import { chainOf } from "./names.js";
import { Terms, type Binding, type Term } from "./terms.js";

type Sameness = AssertionProbe["same"];

const EQUALITY =
  /^(toBe|toEqual|toStrictEqual|toMatchObject|toBeCloseTo|eql|(deepS|s)trictEqual|(deepE|e)qual)$/;
const TRUTH = /^(toBeTruthy|ok|assert)$/;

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

/** What the two sides of an equality share, if they are one thing. A parameter may be taken to have its default. */
export function samenessOf(assertion: ts.Expression, call: ts.CallExpression, defaulted?: Binding): Sameness {
  const scope = ts.findAncestor(call, isFunction);
  const [left, right] = sidesOf(call);
  if (!scope || !left || !right || [left, right].some(ts.isLiteralExpression)) return undefined;
  const terms = new Terms(scope, assertion, defaulted);
  const sides = [terms.of(left), terms.of(right)] as const;
  const sameness = compare(...sides, terms.clock);
  // Constants are the audit's to judge: they may only record that a place was reached.
  if (sameness) return sides.every(isConstant) ? undefined : sameness;

  const [first, second] = sides[0].from <= sides[1].from ? sides : [sides[1], sides[0]];
  const isRepeated =
    first.node.getText() === second.node.getText() && first.to === second.from && second.to === terms.clock;
  return isRepeated && findNode(first.node, ts.isCallOrNewExpression) ? "call" : undefined;
}

function compare(one: Term, other: Term, now: number): Sameness {
  if (one === other) return "value";
  // A copy stays equal to its original only while nothing else runs.
  const copy = [one, other].find(({ kind, to }) => kind === "copy" && to === now);
  if (copy?.parts[0]) {
    const sameness = compare(copy.parts[0], copy === one ? other : one, now);
    const isSpread = ts.isArrayLiteralExpression(copy.node) || ts.isObjectLiteralExpression(copy.node);
    return sameness && (isSpread ? sameness : "read");
  }
  if (one.kind !== other.kind || one.label !== other.label) return undefined;
  if (one.kind === "literal") return "value";
  if (one.kind === "container") {
    const [ours, theirs] = [one.members, other.members];
    if (!ours || ours.size !== theirs?.size) return undefined;
    return compareAll(
      [...ours.values()],
      [...ours.keys()].map((key) => theirs.get(key)),
      now,
    );
  }
  if (one.to !== other.to) return undefined;
  if (one.kind === "name") return "value";
  return one.kind === "derived" && compareAll(one.parts, other.parts, now) ? "read" : undefined;
}

function compareAll(some: Term[], others: (Term | undefined)[], now: number): Sameness {
  const each = some.map((one, at) => others[at] && compare(one, others[at], now));
  if (each.includes(undefined)) return undefined;
  return each.includes("read") ? "read" : "value";
}

const isConstant = ({ kind, label, members, parts }: Term): boolean =>
  kind === "literal" ||
  (kind === "name" && label === "undefined") ||
  (kind === "container" && members !== undefined && [...members.values()].every(isConstant)) ||
  ((kind === "derived" || kind === "copy") && parts.every(isConstant));
