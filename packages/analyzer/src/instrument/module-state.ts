import type { Source } from "@truegreen/core/trials";
import { ts } from "ts-morph";
import { findNode, isFunction, unwrap, walk, type FunctionNode } from "../source/syntax.js";
import { chainOf, isAssignment } from "./names.js";

const MUTATING_METHODS = new Set(
  "push pop shift unshift splice sort reverse fill set add delete clear".split(" "),
);
const STATELESS_MAKERS = new Set("require Symbol RegExp Object String Number Math Set Map JSON".split(" "));
const OUTSIDE_STATE = /^(node:)?(fs|child_process|net|http2?|https|worker_threads)\b/;
const SHARED_GLOBALS = new Set("globalThis global window document process localStorage".split(" "));
const SUITES = new Set(["describe", "suite", "context"]);
const DOUBLES = new Set("fn spyOn mock doMock stub spy stubGlobal stubEnv".split(" "));

/** The names that code below a node assigns to or changes in place. */
export function changedNames(root: ts.Node, isLeftOut?: (name: string, at: ts.Node) => boolean): Set<string> {
  const names = new Set<string>();
  function note(target: ts.Expression): void {
    const [name = ""] = chainOf(target);
    if (!names.has(name) && !isLeftOut?.(name, target)) names.add(name);
  }
  walk(root, (node) => {
    if (isAssignment(node)) note(node.left);
    else if (ts.isDeleteExpression(node)) note(node.expression);
    else if (ts.isPostfixUnaryExpression(node)) note(node.operand);
    else if (ts.isPrefixUnaryExpression(node) && /^(\+\+|--)/.test(node.getText())) note(node.operand);
    else if (ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression)) {
      const { name, expression } = node.expression;
      if (MUTATING_METHODS.has(name.text)) note(expression);
      if (name.text === "assign" && node.arguments[0]) note(node.arguments[0]);
    }
  });
  return names;
}

/** Whether anything in a module may carry over from one test to the next. It errs towards yes. */
export function holdsState(source: ts.SourceFile, role: Source["role"]): boolean {
  const changed = changedNames(source, (name, at) => !SHARED_GLOBALS.has(name) && isLocal(name, at));
  if ([...changed].some((name) => SHARED_GLOBALS.has(name))) return true;
  const isState = (node: ts.Node): boolean => {
    if (ts.isStringLiteral(node)) return OUTSIDE_STATE.test(node.text) && namesModule(node);
    if (ts.isIdentifier(node)) return node.text === "document";
    if (ts.isPropertyDeclaration(node))
      return Boolean(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Static);
    if (ts.isCallExpression(node)) return role === "test" && DOUBLES.has(chainOf(node).at(-1) ?? "");
    if (!ts.isVariableDeclaration(node) || !isLongLived(node)) return false;
    return (
      changed.has(node.name.getText()) || (node.initializer !== undefined && makesState(node.initializer))
    );
  };
  return findNode(source, isState) !== undefined;
}

const namesModule = ({ parent }: ts.StringLiteral): boolean =>
  ts.isCallExpression(parent)
    ? /(require|import|Module)\w*$/.test(parent.expression.getText())
    : ts.isImportDeclaration(parent) ||
      ts.isExportDeclaration(parent) ||
      ts.isExternalModuleReference(parent);

const localNames = new WeakMap<ts.Node, Set<string>>();

/** Whether the name stands for a variable that each call has anew, whatever the module has of that name. */
const isLocal = (name: string, node: ts.Node): boolean =>
  ts.findAncestor(node, (scope) => {
    if (!isFunction(scope) && !ts.isBlock(scope)) return false;
    const names = localNames.get(scope) ?? new Set(variablesOf(scope).map((one) => one.name.getText()));
    localNames.set(scope, names);
    return names.has(name) && !isLongLived(scope);
  }) !== undefined;

const variablesOf = (scope: FunctionNode | ts.Block): readonly { name: ts.BindingName }[] =>
  ts.isBlock(scope)
    ? scope.statements.filter(ts.isVariableStatement).flatMap((one) => one.declarationList.declarations)
    : scope.parameters;

/** At the top of the module, of a function that runs at once, or of a suite. */
function isLongLived(node: ts.Node): boolean {
  const around = ts.findAncestor(node, isFunction);
  if (!around) return true;
  const call = ts.findAncestor(around.parent, (outer) => !ts.isParenthesizedExpression(outer));
  if (!call || !ts.isCallExpression(call)) return false;
  return (unwrap(call.expression) === around || SUITES.has(chainOf(call)[0] ?? "")) && isLongLived(call);
}

function makesState(initializer: ts.Expression): boolean {
  const value = unwrap(initializer);
  if (ts.isAwaitExpression(value)) return true;
  if (ts.isObjectLiteralExpression(value)) return changedNames(value).has("this");
  if (!ts.isCallExpression(value) && !ts.isNewExpression(value)) return false;
  const [maker = ""] = chainOf(value.expression);
  return !STATELESS_MAKERS.has(maker) || !value.arguments?.length;
}
