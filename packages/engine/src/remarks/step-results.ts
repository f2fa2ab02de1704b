import type { Audit, Check, Proof, Quorum, Receipt } from "@truegreen/core";

/** The documents that say something about lines of code. */
export type Reportable = Check | Receipt | Audit | Proof;

export const isReportable = (document: { kind: string }): document is Reportable =>
  ["check", "receipt", "audit", "proof"].includes(document.kind);

/** The steps' results that a document holds. */
export interface StepResults {
  receipt?: Receipt;
  audit?: Audit;
  proof?: Proof;
  quorum?: Quorum;
  unjudged?: Check["unjudged"];
}

export const resultsOf = (document: Reportable): StepResults =>
  document.kind === "check" ? document : { [document.kind]: document };
