import { ts } from "ts-morph";
import { isFunction, unwrap, walk } from "../source/syntax.js";
import { isAssignment, namesUsed } from "./names.js";

/** A value that a variable is given. `key` is the property that destructuring takes from it. */
export interface Origin {
  value: ts.Expression;
  key?: string;
}

const scopes = new WeakMap<ts.Node, Map<string, Origin[]>>();

/** Every value that a variable of the test code is given. None where it is a parameter or an import. */
export function originsOf(name: ts.Identifier): Origin[] {
  for (let scope = name.parent as ts.Node | undefined; scope; scope = scope.parent) {
    if (isFunction(scope) && scope.parameters.some((one) => namesUsed(one.name).includes(name.text)))
      return [];
    const origins =
      ts.isBlock(scope) || ts.isSourceFile(scope) ? variablesOf(scope).get(name.text) : undefined;
    if (origins) return origins;
  }
  return [];
}

function variablesOf(scope: ts.Block | ts.SourceFile): Map<string, Origin[]> {
  const known = scopes.get(scope);
  if (known) return known;
  const variables = new Map<string, Origin[]>();
  const declarations = scope.statements
    .filter(ts.isVariableStatement)
    .flatMap((one) => one.declarationList.declarations);
  for (const { name, initializer } of declarations) {
    const given = (key?: string) => (initializer ? [{ value: settled(initializer), key }] : []);
    if (ts.isIdentifier(name)) variables.set(name.text, given());
    else
      for (const one of name.elements)
        if (ts.isBindingElement(one))
          variables.set(one.name.getText(), given((one.propertyName ?? one.name).getText()));
  }
  if (variables.size > 0) {
    walk(scope, (node) => {
      if (
        !isAssignment(node) ||
        ts.isPropertyAccessExpression(node.left) ||
        ts.isElementAccessExpression(node.left)
      )
        return;
      const key = (name: string) => (ts.isIdentifier(node.left) ? undefined : name);
      for (const name of namesUsed(node.left))
        variables.get(name)?.push({ value: settled(node.right), key: key(name) });
    });
  }
  scopes.set(scope, variables);
  return variables;
}

/** An expression without its `await`, parentheses and casts. */
export function settled(expression: ts.Expression): ts.Expression {
  const value = unwrap(expression);
  return ts.isAwaitExpression(value) ? unwrap(value.expression) : value;
}
