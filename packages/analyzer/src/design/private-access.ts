import { groupBy } from "@truegreen/core/text";
import { ts } from "ts-morph";
import type { Rule } from "../rules/rule.js";
import { unwrap, walk } from "../source/syntax.js";
import { importedModules, isAssignment, listed, testsAround } from "./test-parts.js";

const HIDDEN_MEMBER =
  /\b(?:private|protected)\s+(?:(?:static|readonly|async|get|set|override)\s+)*([\w$]+)\s*[(<:=?!;]/g;

/** The member that an expression reaches by a way that the compiler does not check. */
function reachedMember(node: ts.Node): string | undefined {
  if (ts.isElementAccessExpression(node))
    return ts.isStringLiteralLike(node.argumentExpression) ? node.argumentExpression.text : undefined;
  if (!ts.isPropertyAccessExpression(node)) return undefined;
  const isCast =
    ts.isParenthesizedExpression(node.expression) && ts.isAssertionExpression(node.expression.expression);
  // A global, parsed data or a function's result may happen to have a member of the same name.
  const isForeign = /^(global|globalThis|window|process)$|\b(data|body|json|payload)$|^\w+\(.*\)$/.test(
    unwrap(node.expression).getText(),
  );
  return !isForeign && (isCast || /^_[a-z]/.test(node.name.text)) ? node.name.text : undefined;
}

export const privateAccess: Rule = function* (file) {
  if (!/\bas\b|\[["']|\._/.test(file.source.text)) return;
  const modules = importedModules(file);
  const hidden = new Set(
    modules.flatMap(({ text }) => [...text.matchAll(HIDDEN_MEMBER)].map(([, name]) => name)),
  );
  const byConvention = (name: string) =>
    name.startsWith("_") && modules.some(({ text }) => text.includes(`this.${name}`));
  const reaches: { node: ts.Node; name: string }[] = [];
  walk(file.source, (node) => {
    const name = reachedMember(node);
    if (name && (hidden.has(name) || byConvention(name)) && testsAround(file, node).length > 0)
      reaches.push({ node, name });
  });
  for (const [isDeclared, group] of groupBy(reaches, ({ name }) => hidden.has(name))) {
    const names = [...new Set(group.map(({ name }) => name))];
    const writes = group.some(({ node }) => isAssignment(node.parent) && node.parent.left === node);
    yield {
      at: group[0].node,
      message: `Tests reach the private ${listed(names.slice(0, 5))}${names.length > 5 ? ` and ${names.length - 5} more` : ""}.`,
      fix: writes
        ? "Bring the object into that state through its constructor or public methods, and assert on what they give."
        : "Assert on what the public methods give. If the logic deserves tests of its own, move it to a function that is exported.",
      tests: [...new Set(group.flatMap(({ node }) => testsAround(file, node)))],
      confidence: isDeclared ? "high" : "medium",
      details: { members: names },
    };
  }
};
