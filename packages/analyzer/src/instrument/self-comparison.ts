import type { AssertionProbe } from "@truegreen/core/trials";
import { ts } from "ts-morph";
import { findNode, isFunction } from "../source/syntax.js";
import type { Claim, WrittenAssertion } from "./assertions.js";
import { Terms, type Binding, type Term } from "./terms.js";

type Sameness = AssertionProbe["same"];

const EQUALITY =
  /^(toBe|toEqual|toStrictEqual|toMatchObject|toBeCloseTo|eql|(deepS|s)trictEqual|(deepE|e)qual)$/;
const TRUTH = /^(toBeTruthy|ok|assert)$/;

/** The two sides of an equality, whether a matcher or an operator compares them. */
function sidesOf({ matcher, actual, expected: [right] }: Claim): (ts.Expression | undefined)[] {
  const isAffirmed = TRUTH.test(matcher) || (EQUALITY.test(matcher) && right?.getText() === "true");
  if (isAffirmed && ts.isBinaryExpression(actual) && /^===?$/.test(actual.operatorToken.getText()))
    return [actual.left, actual.right];
  return EQUALITY.test(matcher) ? [actual, right] : [];
}

/** What the two sides of an equality share, if they are one thing. A parameter may be taken to have its default. */
export function samenessOf({ node, claim }: WrittenAssertion, defaulted?: Binding): Sameness {
  const scope = ts.findAncestor(node, isFunction);
  const [left, right] = claim ? sidesOf(claim) : [];
  if (!scope || !left || !right || [left, right].some(ts.isLiteralExpression)) return undefined;
  const terms = new Terms(scope, node, defaulted);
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
