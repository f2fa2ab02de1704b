import type { Audit } from "../audit/audit.js";
import type { Status } from "../contract/document.js";
import { proofStatus } from "../proof/proof-status.js";
import type { Proof } from "../proof/proof.js";
import type { Quorum } from "../review/quorum.js";
import type { Note } from "../run/receipt.js";
import type { Provenance } from "./binding.js";

/** What other steps have said of the work. Whatever is given counts, in every lane. */
export interface Judgements {
  /** Elevated assurance needs one. */
  audit?: Pick<Audit, "status"> | undefined;
  check?: { status: Status } | undefined;
  diff?: { status: Status } | undefined;
  proof?: Proof | undefined;
  quorum?: Pick<Quorum, "consensus"> | undefined;
  /** The Critical lane needs a PASS on the same tree, from someone other than the `implementer`. */
  review?: (Provenance & { reviewer: string; verdict: string }) | undefined;
}

type Objection = Note<keyof Judgements>;

const GREEN = ["PASS", "PASS_WITH_WARNINGS", "REVIEW-NEEDED"];
const RED = ["FAIL", "BLOCK"];

/** The judgements that are not green: those that `failed`, and those that are `undecided` or in unknown words. */
export function objectionsOf({
  audit,
  check,
  diff,
  proof,
  quorum,
  review,
}: Judgements): Record<"failed" | "undecided", Objection[]> {
  const objections = { failed: [] as Objection[], undecided: [] as Objection[] };
  const consider = (code: keyof Judgements, said: unknown) => {
    const word = String(said).trim().toUpperCase();
    if (GREEN.includes(word)) return;
    objections[RED.includes(word) ? "failed" : "undecided"].push({
      code,
      message: `The ${code} says ${word}.`,
    });
  };
  if (audit) consider("audit", audit.status);
  if (check) consider("check", check.status);
  if (diff) consider("diff", diff.status);
  if (proof) consider("proof", proofStatus(proof));
  if (quorum) consider("quorum", quorum.consensus);
  if (review) consider("review", review.verdict);
  return objections;
}
