import { isWithin } from "@truegreen/core/project";
import { digestOf, type Receipt } from "@truegreen/core/run";
import { projectFiles } from "../project/files.js";
import type { Project } from "../project/project.js";
import { resolveTargets } from "../project/test-files.js";
import { readTree, sha256, treeDigest } from "../project/tree.js";
import { latestReceipt } from "./receipts.js";

/** The tree as it is now, less the files that a run created and that are still as it left them. */
export function treeSince(
  root: string,
  files: readonly string[],
  created: Receipt["files"]["created"] = [],
): Map<string, string> {
  const tree = readTree(root, files);
  for (const { file, state } of created) if (tree.get(file) === state) tree.delete(file);
  return tree;
}

/** The latest receipt, of any status, if it is unedited and about the tree as it is now. */
export async function freshReceipt(project: Project): Promise<Receipt | undefined> {
  const receipt = latestReceipt(project);
  if (!receipt || digestOf(receipt, sha256) !== receipt.digest) return undefined;
  const tree = treeSince(project.root, await projectFiles(project), receipt.files.created);
  return treeDigest(tree) === receipt.head ? receipt : undefined;
}

/** Whether a receipt's scope takes in every test under the given paths. With none, that is the whole suite. */
export async function coversPaths(
  project: Project,
  { scope }: Receipt,
  paths?: readonly string[],
): Promise<boolean> {
  if (scope.shard || scope.mode === "flash") return false;
  const targets = resolveTargets(project, await projectFiles(project), paths);
  if (targets.missing.length > 0) return false;
  if (scope.mode === "full") return true;
  const isLeftOut = scope.leftOut.some((file) => targets.paths.some((target) => isWithin(file, target)));
  return !isLeftOut && !targets.paths.includes(".");
}

/** Whether a receipt's scope takes in every test that the uncommitted changes can affect. */
export const coversChanges = ({ scope }: Receipt): boolean =>
  !scope.shard && (scope.mode === "full" || scope.mode === "changes");
