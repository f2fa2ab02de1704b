import { auditSummary } from "@truegreen/core/audit";
import type { Status } from "@truegreen/core/contract";
import { budgetNotice, proofStatus, scoreShortfall } from "@truegreen/core/proof";
import type { Receipt } from "@truegreen/core/run";
import { someOf } from "@truegreen/core/text";
import type { Segment } from "./remark.js";
import { segmentsOf } from "./segments.js";
import type { Reportable, StepResults } from "./step-results.js";

export const statusOf = (document: Reportable): Status =>
  document.kind === "proof" ? proofStatus(document) : document.status;

export const tally = (segments: readonly Segment[]): string =>
  `${segments.map(({ count, label }) => `${count} ${label}`).join(", ") || "No test was judged"}.`;

/** The reason for the status, in a sentence. */
export function headlineOf(document: Reportable): string {
  switch (document.kind) {
    case "check":
    case "diff":
      return document.reason;
    case "audit":
      return `${auditSummary(document).verdict}.`;
    case "proof":
      return scoreShortfall(document)?.message ?? tally(segmentsOf("proof", document.tests));
    case "receipt":
      return hiddenCause(document) ?? tally(segmentsOf("run", document.tests));
  }
}

/** Why a run is not green, where the counts of its tests would not show it. */
function hiddenCause({ status, counts, blockers, failures }: Receipt): string | undefined {
  if (status === "BLOCKED") return blockers[0]?.message;
  return counts.failed === 0 ? failures[0]?.message.split("\n")[0] : undefined;
}

/** What limits the result. First comes its scope: a passing part must never read as a passing suite. */
export function cautionsOf(results: StepResults): string[] {
  const ofChange = results.diff?.warnings ?? [];
  // By itself, a diff speaks of the change alone. It has taken in those of the run's warnings that are new.
  if (results.diff && !results.audit) return ofChange.map(({ message }) => message);
  const notes = [...(results.receipt?.warnings ?? []), ...ofChange, ...(results.proof?.notes ?? [])];
  const part = partOf(results);
  const notRun = notes.some(({ code }) => code === "not-run") ? [] : (results.receipt?.files.notRun ?? []);
  return [
    ...new Set([
      ...(part ? [`This is not the whole suite: ${part}.`] : []),
      ...(notRun.length > 0 ? [`No runner ran ${someOf(notRun)}.`] : []),
      ...[results.proof && budgetNotice(results.proof)].filter((text) => text !== undefined),
      ...notes.map(({ message }) => message),
    ]),
  ];
}

function partOf({ receipt, audit, proof }: StepResults): string {
  const { scope, shard = receipt?.scope.shard } = audit ?? proof ?? {};
  const inShard = shard ? [`shard ${shard.index} of ${shard.total}`] : [];
  if (receipt && receipt.scope.mode !== "full") {
    return [receipt.scope.reason, ...inShard, `test files left out: ${receipt.scope.leftOut.length}`].join(
      "; ",
    );
  }
  return [
    ...(scope?.targets.filter((target) => target !== ".") ?? []),
    ...(scope?.since ? [`changes since ${scope.since.slice(0, 7)}`] : []),
    ...inShard,
  ].join(", ");
}
