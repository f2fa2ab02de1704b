import type { FunctionProbe } from "@truegreen/core/trials";
import { ts } from "ts-morph";
import { findNode, isFunction, unwrap, walk, type FunctionNode } from "../source/syntax.js";
import { changedNames } from "./module-state.js";
import { isLogging } from "./mutators.js";
import { functionName, topLevelName } from "./names.js";
import { hook, openHook, rangeOf, type Splicer } from "./rewrite.js";

type Implementation = FunctionNode & { body: ts.ConciseBody };

export const isDirective = (node: ts.Node): boolean =>
  ts.isExpressionStatement(node) && ts.isStringLiteral(node.expression);

export const isSuperCall = (node: ts.Node): boolean =>
  ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.SuperKeyword;

/** Lets a function's body be skipped, and records what it returns. Gives its probe, unless there is nothing to skip. */
export function makeGuttable(node: Implementation, rewrite: Splicer): number | undefined {
  const { body } = node;
  const results = ts.isBlock(body) ? returnedBy(body) : [body];
  const probe: FunctionProbe = {
    kind: "function",
    name: functionName(node),
    within: topLevelName(node),
    at: rangeOf(node),
    body: rangeOf(body),
    returnsValue: results.length > 0 && !node.asteriskToken,
    ...(isTrivial(node, results) && { isTrivial: true }),
  };
  let id: number;
  if (ts.isBlock(body)) {
    const superCall = body.statements.find(
      (one) => ts.isExpressionStatement(one) && isSuperCall(one.expression),
    );
    const isConstructor = ts.isConstructorDeclaration(node);
    if (isConstructor && !superCall && findNode(body, isSuperCall)) return undefined;
    const first = body.statements.find((one) => (superCall ? one.pos >= superCall.end : !isDirective(one)));
    if (!first) return undefined;
    const kept = superCall
      ? body
          .getText()
          .slice(1, superCall.end - body.getStart())
          .trim()
      : "";
    id = rewrite.add(isConstructor ? { ...probe, kept } : probe);
    rewrite.insert(first.getStart(), `;if (${hook("enter", id)}) return ${hook("gutted")};`);
  } else {
    id = rewrite.add(probe);
    rewrite.wrap(body, `${hook("enter", id)} ? ${hook("gutted")} : `, "");
  }
  const args = recordedArguments(node, probe);
  for (const result of probe.returnsValue ? results : [])
    rewrite.wrap(result, `${openHook("returns", id)}(`, `)${args})`);
  return id;
}

function returnedBy(body: ts.Block): ts.Expression[] {
  const results: ts.Expression[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isReturnStatement(node) && node.expression) results.push(node.expression);
    else if (!isFunction(node)) ts.forEachChild(node, visit);
  };
  visit(body);
  return results;
}

function isTrivial({ body, parameters }: Implementation, results: ts.Expression[]): boolean {
  if (isLogging(body)) return true;
  const [result] = results;
  if (!result || parameters.length > 0 || (ts.isBlock(body) && body.statements.length > 1)) return false;
  let value = unwrap(result);
  while (ts.isPropertyAccessExpression(value)) value = value.expression;
  return ts.isIdentifier(value) || ts.isLiteralExpression(value) || value.kind === ts.SyntaxKind.ThisKeyword;
}

/** A call is worth recording where its parameters still hold, at each return, what the caller gave. */
function recordedArguments(node: Implementation, { name }: FunctionProbe): string {
  if (name === undefined || !node.parameters.every((parameter) => ts.isIdentifier(parameter.name))) return "";
  const unsafe = changedNames(node.body);
  walk(node.body, (inner) => {
    if (inner.kind === ts.SyntaxKind.ThisKeyword) unsafe.add("this");
    if (ts.isVariableDeclaration(inner) || ts.isBindingElement(inner)) unsafe.add(inner.name.getText());
  });
  const names = node.parameters.map((parameter) => parameter.name.getText());
  if (names.includes("this") || ["this", ...names].some((one) => unsafe.has(one))) return "";
  const args = node.parameters.map(
    ({ dotDotDotToken }, at) => `${dotDotDotToken ? "..." : ""}${names[at] ?? ""}`,
  );
  return `, [${args.join(", ")}]`;
}
