import { ts } from "ts-morph";
import { exportRoute } from "./exports.js";
import type { SourceTree } from "./source-tree.js";
import { declaredName, isAsync, isFunction, walk } from "./syntax.js";

/** Whether an exported function, or a method of an exported class, is declared `async`. `path` leads from the module to it. */
export function isAsyncExport(tree: SourceTree, module: string, path: readonly string[]): boolean {
  const [exported, , method] = path;
  if (exported === undefined || path.length !== (method ? 3 : 1)) return false;
  // Most modules are spared the parse.
  if (!/\basync\b|\bfrom\b/.test(tree.optionalText(module) ?? "")) return false;
  const { file, name } = exportRoute(tree, module, exported).at(-1) ?? { file: module, name: exported };
  const source = tree.tryParse(file);
  const namesakes: boolean[] = [];
  const isIt = (node: ts.Node) =>
    method
      ? declaredName(node) === method && declaredName(node.parent) === name
      : declaredName(node) === name;
  if (source) {
    walk(source, (node) => {
      if (isFunction(node) && isIt(node)) namesakes.push(isAsync(node) && !node.asteriskToken);
    });
  }
  return namesakes.length > 0 && namesakes.every(Boolean);
}
