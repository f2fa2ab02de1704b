import { ts } from "ts-morph";
import { exportRoute } from "../source/exports.js";
import { declaredName, findNode, isFunction, type FunctionNode } from "../source/syntax.js";
import type { Call, TestFile } from "./model.js";

/** The production function, method or constructor that a call runs, where it can be found by its name. */
export function codeCalled(
  { tree }: TestFile,
  { target, module, path, name }: Call,
): FunctionNode | undefined {
  if (target !== "production" || module === undefined || !tree.has(module)) return undefined;
  const source = tree.tryParse(exportRoute(tree, module, path[0] ?? name).at(-1)?.file ?? module);
  const isCallee = (node: ts.Node) =>
    isFunction(node) && declaredName(ts.isConstructorDeclaration(node) ? node.parent : node) === name;
  return source && (findNode(source, isCallee) as FunctionNode | undefined);
}
