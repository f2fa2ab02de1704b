import { changesSince } from "../project/git.js";
import { isWithin, toProjectPath, type Project } from "../project/project.js";
import { SOURCE_FILE } from "../project/test-files.js";
import { readTree, sha256, treeDigest } from "../project/tree.js";

/** The source files that differ from a commit, sorted. */
export async function changedCode({ root, outDir }: Project, commit: string): Promise<string[]> {
  const own = toProjectPath(root, outDir);
  const files = (await changesSince(root, commit)).map(({ file }) => file);
  return files.filter((file) => SOURCE_FILE.test(file) && !isWithin(file, own)).sort();
}

/** It covers the names too, so that a deleted file counts. */
export const digestOfFiles = ({ root }: Project, files: readonly string[]): string =>
  sha256([treeDigest(readTree(root, files)), ...files].join("\0"));
