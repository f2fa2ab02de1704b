import type { Note, Receipt } from "../run/receipt.js";
import { missingProof, type ProofKind, type Surface } from "./adequate-proof.js";
import { bindingFault } from "./binding.js";
import { isWord, laneOf, type TaskPolicy } from "./lane.js";
import type { Judgements } from "./objections.js";

/** A task, and the evidence that there is for it beside the receipt. */
export interface TaskEvidence extends Judgements {
  task?: TaskPolicy | undefined;
  /** What the change touches. */
  surfaces?: readonly Surface[] | undefined;
  /** The kinds of proof that the passing tests give. */
  proofs?: readonly ProofKind[] | undefined;
  /** Whether the diff was read. The Direct lane needs it. */
  diffChecked?: boolean | undefined;
  /** Who did the work. The Critical lane needs it. */
  implementer?: string | undefined;
}

export type ObligationCode =
  "adequate-proof" | "affected-suite" | "audit" | "diff-check" | "independent-review" | "merge-shards";

/** What the task's lane and surfaces still ask for. */
export function openObligations(
  receipt: Pick<Receipt, "scope" | "base" | "head">,
  evidence: TaskEvidence,
): Note<ObligationCode>[] {
  const { task = {}, surfaces = [], proofs = [], audit, review, implementer } = evidence;
  const lane = laneOf(task);
  const { mode, shard } = receipt.scope;
  const isIndependent =
    review?.verdict === "PASS" &&
    !bindingFault(review, receipt) &&
    [implementer, review.reviewer].every((name) => name?.trim()) &&
    !isWord(implementer, review.reviewer.trim().toLowerCase());

  const obligations: [isOpen: boolean, code: ObligationCode, message: string][] = [
    [shard !== undefined, "merge-shards", "The receipt is of one shard: merge them all."],
    [lane === "Direct" && !evidence.diffChecked, "diff-check", "The Direct lane needs a check of the diff."],
    [
      lane !== "Direct" && (mode === "targets" || mode === "flash"),
      "affected-suite",
      `The ${lane} lane needs the affected suite, not a chosen part of it.`,
    ],
    [
      isWord(task.workflow_policy?.assurance_level, "elevated") && !audit,
      "audit",
      "Elevated assurance needs a complete audit that fires no gate.",
    ],
    [
      lane === "Critical" && !isIndependent,
      "independent-review",
      "The Critical lane needs a PASS on the same tree from a reviewer other than the named implementer.",
    ],
  ];
  return [
    ...obligations.filter(([isOpen]) => isOpen).map(([, code, message]) => ({ code, message })),
    ...missingProof(surfaces, proofs).map(({ surface, anyOf }) => ({
      code: "adequate-proof" as const,
      message: `The ${surface} surface needs ${anyOf.join(" or ")} proof.`,
    })),
  ];
}
