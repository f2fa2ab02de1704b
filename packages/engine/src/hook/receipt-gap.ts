import { isGreen } from "@truegreen/core";
import type { Project } from "../project/project.js";
import { coversChanges, freshReceipt } from "../receipt/freshness.js";

/** Why the latest receipt does not vouch for the changed files; undefined where it does. */
export async function receiptGap(project: Project, changed: readonly string[]): Promise<string | undefined> {
  const receipt = await freshReceipt(project);
  if (!receipt) return "No fresh receipt shows that the tests pass on the code as it is now.";
  if (!isGreen(receipt.status)) {
    return `The receipt for the code as it is now says ${receipt.status}.`;
  }
  // Where nothing but tests changed, a run of those tests is enough.
  const ran = new Set(receipt.files.ran);
  if (coversChanges(receipt) || changed.every((file) => ran.has(file))) return undefined;
  return "The latest receipt is of a partial run, which may leave out tests of the changed code.";
}
