import { ts } from "ts-morph";
import { unwrap } from "../source/syntax.js";

/** Types do not run, so a change to them is none. */
const isType = (node: ts.Node) =>
  (ts.isTypeNode(node) && !ts.isExpression(node)) ||
  ts.isTypeParameterDeclaration(node) ||
  ts.isInterfaceDeclaration(node) ||
  ts.isTypeAliasDeclaration(node) ||
  ts.isQuestionToken(node);

export function childrenOf(node: ts.Node): ts.Node[] {
  const children: ts.Node[] = [];
  ts.forEachChild(node, (child) => {
    if (!isType(child)) children.push(ts.isExpression(child) ? unwrap(child) : child);
  });
  return children;
}

/** A node and all that runs below it. */
export function descendantsOf(node: ts.Node): ts.Node[] {
  const nodes: ts.Node[] = [];
  const visit = (one: ts.Node) => {
    nodes.push(one);
    childrenOf(one).forEach(visit);
  };
  visit(node);
  return nodes;
}

/** What a node says by itself, apart from its children. */
export function labelOf(node: ts.Node): string {
  if (ts.isStringLiteralLike(node)) return `"${node.text}`;
  const { text, operator } = node as { text?: unknown; operator?: unknown };
  const own = ts.isSourceFile(node) ? undefined : (text ?? operator);
  return `${node.kind} ${typeof own === "string" || typeof own === "number" ? String(own).trim() : ""}`;
}

/** Gives equal numbers to code that differs only in layout, comments, quotes and types. */
export class Fingerprints {
  readonly #numbers = new Map<string, number>();
  readonly #known = new Map<ts.Node, number>();

  readonly of = (node: ts.Node): number => {
    const known = this.#known.get(node);
    if (known !== undefined) return known;
    const key = `${childrenOf(node).map(this.of).join()} ${labelOf(node)}`;
    const number = this.#numbers.get(key) ?? this.#numbers.size;
    this.#numbers.set(key, number);
    this.#known.set(node, number);
    return number;
  };
}

/** How alike two pieces of code are, from 0 to 1: the share of their words that both have. */
export function likeness(one: ts.Node, other: ts.Node): number {
  const [ones, others] = [one, other].map((node) => descendantsOf(node).map(labelOf)) as [string[], string[]];
  const left = new Map<string, number>();
  for (const label of ones) left.set(label, (left.get(label) ?? 0) + 1);
  const shared = others.filter((label) => {
    const count = left.get(label) ?? 0;
    left.set(label, count - 1);
    return count > 0;
  });
  return (2 * shared.length) / (ones.length + others.length);
}
