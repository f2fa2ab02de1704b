import { isGreen, type Receipt } from "@truegreen/core/run";
import { git } from "../../project/git.js";
import type { Project } from "../../project/project.js";
import { coversChanges, freshReceipt } from "../../receipts/freshness.js";

/** Why the latest receipt does not vouch for the changed files; undefined where it does. */
export async function receiptGap(
  project: Project,
  changed: readonly string[],
  since: string | undefined,
): Promise<string | undefined> {
  const receipt = await freshReceipt(project);
  if (!receipt) return "No fresh receipt shows that the tests pass on the code as it is now.";
  if (!isGreen(receipt.status)) {
    return `The receipt for the code as it is now says ${receipt.status}.`;
  }
  // Where nothing but tests changed, a run of those tests is enough.
  const ran = new Set(receipt.files.ran);
  if (changed.every((file) => ran.has(file)) || (await reachesBack(project, receipt, since)))
    return undefined;
  return "The latest receipt is of a partial run, which may leave out tests of the changed code.";
}

/** A run that was selected by the changes since a later commit has not seen what the agent committed before it. */
async function reachesBack({ root }: Project, receipt: Receipt, since: string | undefined): Promise<boolean> {
  if (!coversChanges(receipt)) return false;
  const { mode, since: measured } = receipt.scope;
  if (mode === "full") return true;
  if (measured === undefined || since === undefined) return false;
  return (await git(root, "merge-base", "--is-ancestor", "--end-of-options", measured, since)) !== undefined;
}
