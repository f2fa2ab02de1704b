import { ts } from "ts-morph";
import { isFunction, unwrap } from "../source/syntax.js";
import { isLogging } from "./mutators.js";
import { chainOf, isAssignment } from "./names.js";

/** A value that a function stores, passes on or renders. A wrong one there leaves all around it intact. */
export interface Handover {
  /** The names by which a test would look for it. Absent for a callback's argument, which is a result like any other. */
  names?: string[];
  /** What must stand before another value in its place. */
  prefix: string;
}

/** Svelte's compiler must find these where they were written. */
const RUNE = /^\$(state|derived|props|bindable|effect|inspect|host)$/;

/** Literals have mutants of their own, and a function takes its name from its place. */
export const isReplaceable = (value: ts.Expression): boolean =>
  ts.isIdentifier(value) ||
  ts.isPropertyAccessExpression(value) ||
  (ts.isCallExpression(value) && !RUNE.test(chainOf(value)[0] ?? "")) ||
  ts.isBinaryExpression(value) ||
  value.kind === ts.SyntaxKind.NullKeyword;

export function handoverOf(node: ts.Expression): Handover | undefined {
  const { parent } = node;
  const value = unwrap(node);
  const around = ts.findAncestor(parent, (outer) => isFunction(outer) || ts.isPropertyDeclaration(outer));
  if (!isReplaceable(value) || !around) return undefined;

  const own = ts.isIdentifier(value) || ts.isPropertyAccessExpression(value) ? chainOf(value).slice(-1) : [];
  const named = (...names: string[]) => (names.length > 0 ? { names, prefix: "" } : undefined);
  if (ts.isShorthandPropertyAssignment(parent))
    return parent.name === node ? { names: own, prefix: `${parent.name.text}: ` } : undefined;
  if (ts.isPropertyAssignment(parent) || ts.isPropertyDeclaration(parent))
    return parent.initializer === node ? named(parent.name.getText()) : undefined;
  if (isAssignment(parent) && parent.right === node && ts.isPropertyAccessExpression(parent.left))
    return named(parent.left.name.text);
  if (ts.isJsxExpression(parent) || ts.isTemplateSpan(parent)) return named(...own);
  if (!ts.isCallOrNewExpression(parent) || parent.expression === node || isLogging(parent)) return undefined;
  if (isCallback(parent.expression)) return { prefix: "" };
  return ts.isNewExpression(parent) ? named(...own) : undefined;
}

/** A parameter, or the variable of a loop over listeners. */
const isCallback = (callee: ts.Expression): boolean =>
  ts.isIdentifier(callee) &&
  ts.findAncestor(callee, (outer) => bindingsOf(outer).some(({ name }) => name.getText() === callee.text)) !==
    undefined;

function bindingsOf(node: ts.Node): readonly (ts.ParameterDeclaration | ts.VariableDeclaration)[] {
  if (isFunction(node)) return node.parameters;
  return ts.isForOfStatement(node) && ts.isVariableDeclarationList(node.initializer)
    ? node.initializer.declarations
    : [];
}
