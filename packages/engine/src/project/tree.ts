import { createHash, hash } from "node:crypto";
import { closeSync, lstatSync, openSync, readlinkSync, readSync } from "node:fs";

export const sha256 = (content: string | Uint8Array): string => hash("sha256", content);

const chunk = Buffer.allocUnsafe(256 * 1024);

/** Synchronous reads are several times faster than the thread pool on many small files. */
export function hashFile(file: string, knownSize?: number): string {
  const descriptor = openSync(file, "r");
  const next = () => chunk.subarray(0, readSync(descriptor, chunk, 0, chunk.length, null));
  try {
    let part = next();
    // Most files fit in one read, and need no running hash.
    if (part.length === knownSize) return sha256(part);
    const running = createHash("sha256");
    for (; part.length > 0; part = next()) running.update(part);
    return running.digest("hex");
  } finally {
    closeSync(descriptor);
  }
}

/** Each file's mode, as git records it, and content hash. */
export type Tree = ReadonlyMap<string, string>;

export function readTree(root: string, files: readonly string[]): Map<string, string> {
  const tree = new Map<string, string>();
  for (const file of files) {
    const absolute = `${root}/${file}`;
    const stats = lstatSync(absolute, { throwIfNoEntry: false });
    if (stats?.isSymbolicLink()) tree.set(file, `120000 ${sha256(readlinkSync(absolute))}`);
    else if (stats?.isFile())
      tree.set(file, `${stats.mode & 0o100 ? 100755 : 100644} ${hashFile(absolute, stats.size)}`);
  }
  return tree;
}

/** A receipt's `head`. The tree must be in sorted order, as `projectFiles` gives it. */
export const treeDigest = (tree: Tree): string =>
  sha256([...tree].map(([file, entry]) => `${entry} ${file}\0`).join(""));
