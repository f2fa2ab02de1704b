// A policy is a pure function over documents. It needs only core: no files, processes or compiler.
import { isFirm, validateReceipt } from "truegreen/core";

/** The reasons not to release. */
export function releaseObjections({ receipt, audit }) {
  const objections = validateReceipt(receipt).map(({ code }) => code);
  if (receipt.scope.mode !== "full") objections.push("partial-run");
  if (audit.problems.length > 0) objections.push("incomplete-audit");
  if (audit.findings.some((finding) => isFirm(finding) && finding.priority !== "P2"))
    objections.push("weak-tests");
  return objections;
}
