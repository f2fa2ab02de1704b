import type { Audit } from "@truegreen/core/audit";
import type { Check } from "@truegreen/core/check";
import type { Diff } from "@truegreen/core/diff";
import type { Proof } from "@truegreen/core/proof";
import type { Quorum } from "@truegreen/core/review";
import type { Receipt } from "@truegreen/core/run";

/** The documents that say something about lines of code. */
export type Reportable = Check | Receipt | Audit | Proof | Diff;

/** The steps' results that a document holds. */
export interface StepResults {
  receipt?: Receipt;
  audit?: Audit;
  proof?: Proof;
  diff?: Diff;
  quorum?: Quorum;
  unjudged?: Check["unjudged"];
}

export const stepResultsOf = (document: Reportable): StepResults =>
  document.kind === "check"
    ? document
    : { ...(document.kind === "diff" && { receipt: document.receipt }), [document.kind]: document };
