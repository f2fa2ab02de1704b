import type { Status } from "../contract/document.js";
import { plural } from "../text/shown-text.js";
import type { Diff } from "./diff.js";

export type DiffEvidence = Pick<Diff, "findings" | "warnings" | "blockers" | "receipt">;

/** The status of a change: that of the first row that applies. Accepted findings do not count. */
export function diffStatus(evidence: DiffEvidence): Pick<Diff, "status" | "reason"> {
  const { findings, warnings, blockers, receipt } = evidence;
  const standing = findings.filter(({ accepted }) => !accepted);
  const failures = standing.filter(({ level }) => level === "failure");
  const doubts = standing.length + warnings.length;
  const failed = receipt?.counts.failed ?? 0;
  const red = failed > 0 ? `${plural(failed, "test")} failed.` : receipt?.failures[0]?.message.split("\n")[0];
  const kinds = [...new Set(failures.map(({ kind }) => kind))].join(", ");

  const rows: [Status, reason: string | false | undefined][] = [
    ["FAIL", receipt?.status === "FAIL" && (red ?? "The run failed.")],
    ["FAIL", failures.length > 0 && `The change did not earn its green: ${kinds}.`],
    ["BLOCKED", blockers[0]?.message],
    ["BLOCKED", receipt?.status === "BLOCKED" && (receipt.blockers[0]?.message ?? "The run was blocked.")],
    ["PASS_WITH_WARNINGS", doubts > 0 && `The change has ${plural(doubts, "warning")} for a reviewer.`],
    ["PASS", findings.length > 0 && "Every finding has been accepted."],
    ["PASS", !receipt && "The change reaches no test."],
  ];
  for (const [status, reason] of rows) if (reason) return { status, reason };
  return { status: "PASS", reason: "The change earned its green." };
}
