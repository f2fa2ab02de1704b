import type { SourceReader } from "@truegreen/core/run";
import { SourceTree } from "../source/source-tree.js";
import { importsOf } from "./imports.js";

export function openReader(
  root: string,
  files: readonly string[],
): Awaited<ReturnType<SourceReader["open"]>> {
  const tree = new SourceTree(root, files);
  return {
    importsOf: tree.memoize((file) => importsOf(tree, file)),
    sourceOf(path) {
      const resolved = tree.resolve(`./${path}`, "package.json");
      return resolved.kind === "file" ? resolved.file : undefined;
    },
  };
}
