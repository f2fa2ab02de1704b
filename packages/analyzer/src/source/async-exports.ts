import { ts } from "ts-morph";
import { exportRoute } from "./exports.js";
import type { SourceTree } from "./source-tree.js";
import { declaredName, isAsync, isFunction, walk } from "./syntax.js";

/** Whether an exported function, or a method of an exported class, is declared `async`. `path` leads from the module to it. */
export function isAsyncExport(tree: SourceTree, module: string, path: readonly string[]): boolean {
  const [exported, , method] = path;
  if (exported === undefined || path.length !== (method ? 3 : 1)) return false;
  // Parsing is dear, so the module must show a sign: `async` on a line with the name, or the name re-exported.
  const lines = (tree.optionalText(module) ?? "").split("\n");
  const isSign = (line: string) =>
    (line.includes(method ?? exported) && line.includes("async")) ||
    (line.includes(exported) && /^export \{.* from /.test(line));
  if (!lines.some(isSign)) return false;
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
