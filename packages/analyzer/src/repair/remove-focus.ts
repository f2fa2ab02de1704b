import type { TextEdit } from "@truegreen/core/rewrite";
import { ts } from "ts-morph";
import { spanOf } from "../source/syntax.js";
import { allOrNone, replace, type Mender } from "./mender.js";

export const removeFocus: Mender =
  ({ markers }) =>
  (finding) => {
    const focused = markers.filter(({ mode, node }) => mode === "only" && spanOf(node).line === finding.line);
    const edits = allOrNone(focused.map(({ node }) => fromCallee(node) ?? fromOptions(node)));
    return edits && { description: "Removed the focus, so that the whole file runs.", edits };
  };

/** `test.only.each(…)`, `fit` and their kin. */
function fromCallee(node: ts.Node): TextEdit[] | undefined {
  if (ts.isIdentifier(node))
    return /^f(it|describe)$/.test(node.text) ? [replace(node, node.text.slice(1))] : undefined;
  if (ts.isTaggedTemplateExpression(node)) return fromCallee(node.tag);
  if (ts.isCallExpression(node)) return fromCallee(node.expression);
  if (!ts.isPropertyAccessExpression(node)) return undefined;
  return node.name.text === "only"
    ? [{ start: node.expression.end, end: node.end, text: "" }]
    : fromCallee(node.expression);
}

/** `{ only: true }`, which goes whole where it holds nothing else. */
function fromOptions(call: ts.Node): TextEdit[] | undefined {
  if (!ts.isCallExpression(call)) return undefined;
  const options = call.arguments.find(ts.isObjectLiteralExpression);
  const only = options?.properties.find(({ name }) => name?.getText() === "only");
  if (!options || !only) return undefined;
  return [
    options.properties.length > 1 ? fromList(options.properties, only) : fromList(call.arguments, options),
  ];
}

function fromList(list: readonly ts.Node[], item: ts.Node): TextEdit {
  const [previous, next] = [list[list.indexOf(item) - 1], list[list.indexOf(item) + 1]];
  if (next) return { start: item.getStart(), end: next.getStart(), text: "" };
  return { start: previous?.end ?? item.getStart(), end: item.end, text: "" };
}
