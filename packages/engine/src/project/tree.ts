import { createHash } from "node:crypto";
import { closeSync, lstatSync, openSync, readlinkSync, readSync } from "node:fs";
import path from "node:path";

export const sha256 = (content: string | Uint8Array): string =>
  createHash("sha256").update(content).digest("hex");

const chunk = Buffer.allocUnsafe(256 * 1024);

/** Synchronous reads are several times faster than the thread pool on many small files. */
export function hashFile(file: string): string {
  const hash = createHash("sha256");
  const descriptor = openSync(file, "r");
  try {
    for (let size; (size = readSync(descriptor, chunk)) > 0;) hash.update(chunk.subarray(0, size));
  } finally {
    closeSync(descriptor);
  }
  return hash.digest("hex");
}

/** Each file's mode, as git records it, and content hash. */
export type Tree = ReadonlyMap<string, string>;

export function readTree(root: string, files: readonly string[]): Tree {
  const tree = new Map<string, string>();
  for (const file of files) {
    const absolute = path.join(root, file);
    const stats = lstatSync(absolute, { throwIfNoEntry: false });
    if (stats?.isSymbolicLink()) tree.set(file, `120000 ${sha256(readlinkSync(absolute))}`);
    else if (stats?.isFile()) tree.set(file, `${stats.mode & 0o100 ? 100755 : 100644} ${hashFile(absolute)}`);
  }
  return tree;
}

/** A receipt's `head`. The tree must be in sorted order, as `projectFiles` gives it. */
export const treeDigest = (tree: Tree): string =>
  sha256([...tree].map(([file, entry]) => `${entry} ${file}\0`).join(""));
