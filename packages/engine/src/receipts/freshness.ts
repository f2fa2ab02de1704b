import { isWithin } from "@truegreen/core/project";
import { digestOf, type Receipt } from "@truegreen/core/run";
import { checkoutOf } from "../project/checkout.js";
import { projectFiles } from "../project/files.js";
import type { Project } from "../project/project.js";
import { resolveTargets } from "../project/test-files.js";
import { readTree, sha256, treeDigest } from "../project/tree.js";
import { compareInputs } from "./inputs.js";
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

/**
 * The latest receipt, of any status, if it is unedited and about the tree and its other inputs as they are now. A caller
 * that was started apart from the shell in which tests run, as a hook is, has `otherVariables` and cannot compare those.
 */
export async function freshReceipt(
  project: Project,
  { otherVariables = false } = {},
): Promise<Receipt | undefined> {
  const receipt = latestReceipt(project);
  if (!receipt || digestOf(receipt, sha256) !== receipt.digest) return undefined;
  const files = await projectFiles(project);
  if (treeDigest(treeSince(project.root, files, receipt.files.created)) !== receipt.head) return undefined;
  const inputs = receipt.inputs?.filter(({ kind }) => kind !== "variable" || !otherVariables) ?? [];
  if (inputs.length === 0) return receipt;
  const { top } = await checkoutOf(project.root, files);
  return compareInputs(project, top, inputs).changed.length === 0 ? receipt : undefined;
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
