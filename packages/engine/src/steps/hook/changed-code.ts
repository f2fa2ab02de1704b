import { isWithin } from "@truegreen/core/project";
import { changesSince } from "../../project/git.js";
import { toProjectPath, type Project } from "../../project/project.js";
import { readTree, sha256, treeDigest } from "../../project/tree.js";

const PROSE_OR_PICTURE = /\.(md|rst|adoc|png|jpe?g|gif|svg|webp|ico|pdf)$|(^|\/)LICEN[CS]E$/i;
const AGENT_SETTINGS = /(^|\/)\.(claude|codex|gemini|cursor|github\/hooks)\//;

/** Whether a test could depend on a file. Components, snapshots, fixtures and manifests all count. */
export const isCode = (file: string): boolean => !PROSE_OR_PICTURE.test(file) && !AGENT_SETTINGS.test(file);

/** The files of code that differ from a commit, sorted. */
export async function changedCode({ root, outDir }: Project, commit: string): Promise<string[]> {
  const own = toProjectPath(root, outDir);
  const files = (await changesSince(root, commit)).map(({ file }) => file);
  return files.filter((file) => isCode(file) && !isWithin(file, own)).sort();
}

/** It covers the names too, so that a deleted file counts. */
export const digestOfFiles = ({ root }: Project, files: readonly string[]): string =>
  sha256([treeDigest(readTree(root, files)), ...files].join("\0"));
