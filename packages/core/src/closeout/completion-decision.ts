import type { BlockerCode, RejectionCode, WarningCode } from "../contract/codes.js";
import type { Failure, Note, Receipt } from "../run/receipt.js";
import { isGreen } from "../run/status.js";
import { validateReceipt, type Observed } from "../run/validate-receipt.js";
import { bindingFault, type ReceiptBinding } from "./binding.js";
import { objectionsOf, type Judgements } from "./objections.js";
import { openObligations, type ObligationCode, type TaskEvidence } from "./obligations.js";

export interface CompletionInput extends TaskEvidence {
  receipt: Receipt;
  receiptBinding?: ReceiptBinding | undefined;
  /** Another spelling of `receiptBinding`. */
  receipt_binding?: ReceiptBinding | undefined;
  observed?: Observed | undefined;
}

/** Why a task stays open. */
export type OpenTaskCode =
  | BlockerCode
  | WarningCode
  | RejectionCode
  | ObligationCode
  | Failure["of"]
  | keyof Judgements
  | "provenance"
  | "status";

export interface CompletionDecision {
  action:
    | "complete"
    | "blocked-runtime-provenance"
    | "await-required-proof"
    | "review-passed-with-warnings"
    | "fix-and-rerun"
    | "configure-or-run-tests"
    | "stop";
  complete: boolean;
  /** What stands in the way. Empty only when complete. */
  reasons: Note<OpenTaskCode>[];
}

const NO_TESTS = ["no-tests", "nothing-executed"];

/** Whether a receipt closes a task. Only a valid, bound, literal PASS with every obligation met and no objection does. */
export function completionDecision(input: CompletionInput): CompletionDecision {
  const { receipt } = input;
  const open = (action: CompletionDecision["action"], reasons: Note<OpenTaskCode>[]): CompletionDecision => ({
    action,
    complete: false,
    reasons: reasons.length > 0 ? reasons : [{ code: "status", message: `The status is ${receipt.status}.` }],
  });

  // A stored receipt may hold a legacy word, or one that no release ever wrote.
  const status: string = receipt.status;
  const { failed, undecided } = objectionsOf(input);
  if (status === "FAIL") {
    const failures = receipt.failures.map(({ of, test, file, message }) => ({
      code: of,
      message: [file, test, message].filter(Boolean).join(": "),
    }));
    return open("fix-and-rerun", [...failures, ...failed]);
  }
  if (isGreen(receipt.status) && failed.length > 0) return open("fix-and-rerun", failed);
  if (status === "PASS_WITH_WARNINGS")
    return open("review-passed-with-warnings", [...receipt.warnings, ...undecided]);
  if (status !== "PASS") {
    const blockers = receipt.blockers.map(({ code, message, hint }) => ({
      code,
      message: `${message} ${hint}`,
    }));
    const hasNoTests = status === "NO_TESTS" || blockers.some(({ code }) => NO_TESTS.includes(code));
    return open(hasNoTests ? "configure-or-run-tests" : "stop", blockers);
  }

  const fault = bindingFault(receipt, (input.receiptBinding ?? input.receipt_binding)?.expectedProvenance);
  if (fault) return open("blocked-runtime-provenance", [{ code: "provenance", message: fault }]);
  const reasons = [
    ...validateReceipt(receipt, input.observed),
    ...undecided,
    ...openObligations(receipt, input),
  ];
  return reasons.length > 0
    ? open("await-required-proof", reasons)
    : { action: "complete", complete: true, reasons };
}
