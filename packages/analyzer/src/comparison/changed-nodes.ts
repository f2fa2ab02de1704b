import type { ChangedFunction } from "@truegreen/core/diff";
import { groupBy } from "@truegreen/core/text";
import { ts } from "ts-morph";
import { functionName } from "../instrument/names.js";
import { isFunction, spanOf, walk } from "../source/syntax.js";
import { descendantsOf, labelOf, type Fingerprints } from "./fingerprints.js";
import type { Difference } from "./parts.js";
import type { Versions } from "./versions.js";

/** What a node does, whatever it does it to: its operator, its method or its value. */
function operationOf(node: ts.Node): string {
  if (ts.isIdentifier(node)) return "name";
  if (isFunction(node)) return "function";
  if (ts.isBinaryExpression(node)) return labelOf(node.operatorToken);
  const callee = ts.isCallExpression(node) ? node.expression : undefined;
  return callee && ts.isPropertyAccessExpression(callee) ? `.${callee.name.text}` : labelOf(node);
}

/**
 * The code that a change adds or alters. Whatever it also takes away somewhere has only moved, as into a constant,
 * a helper or another file.
 */
export function changedNodes(differences: readonly Difference[], prints: Fingerprints): Set<ts.Node> {
  const removed = new Set(differences.flatMap(({ old }) => (old ? descendantsOf(old) : [])));
  const added = new Set(differences.flatMap(({ now }) => (now ? descendantsOf(now) : [])));
  const inContext = (node: ts.Node) => `${prints.of(node)} ${prints.of(node.parent)}`;
  for (const keyOf of [inContext, prints.of, operationOf]) {
    const alike = groupBy(removed, (node) => keyOf(node));
    for (const node of added) {
      const origin = alike.get(keyOf(node))?.pop();
      if (origin && removed.delete(origin)) added.delete(node);
    }
  }
  return added;
}

const isNamedFunction = (node: ts.Node) => isFunction(node) && functionName(node) !== undefined;

/** What decides a result. A new name, or a new way to hand a value on, does not. */
const decides = (node: ts.Node) =>
  isFunction(node) ||
  ts.isBlock(node) ||
  ts.isExpressionStatement(node) ||
  (ts.isExpression(node) && (!ts.isIdentifier(node) || ts.isIfStatement(node.parent)));

export function changedFunctions(changed: ReadonlySet<ts.Node>, versions: Versions): ChangedFunction[] {
  const known = new Set<string | undefined>();
  for (const source of versions.sources("old", "code"))
    walk(source, (node) => isFunction(node) && known.add(functionName(node)));
  const owners = groupBy([...changed].filter(decides), (node) => {
    return ts.findAncestor(node, isNamedFunction) ?? node.getSourceFile();
  });
  return [...owners].map(([owner, nodes]) => {
    const name = ts.isSourceFile(owner) ? undefined : functionName(owner);
    return {
      file: owner.getSourceFile().fileName,
      name,
      line: spanOf(owner).line,
      isNew: name !== undefined && !known.has(name),
      expressions: nodes.map((node) => ({ start: node.getStart(), end: node.end, line: spanOf(node).line })),
    };
  });
}
