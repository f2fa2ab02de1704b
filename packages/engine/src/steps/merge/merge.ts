import path from "node:path";
import { auditSchema, mergeAudits, type Audit } from "@truegreen/core/audit";
import type { Operation } from "@truegreen/core/contract";
import { mergeProofs, proofSchema, type Proof } from "@truegreen/core/proof";
import { mergeReceipts, type Receipt } from "@truegreen/core/run";
import type { Project } from "../../project/project.js";
import { readDocument, readJson, storeDocument } from "../../project/store.js";
import { sha256 } from "../../project/tree.js";
import { storeReceipt } from "../../receipts/receipts.js";
import { readSigningKey } from "../../receipts/signing.js";
import { orRefuse, refuse } from "../../refusal.js";
import { openReceipt } from "../verify/verify.js";

export interface MergeRequest extends Operation {
  /** The paths of the shards' JSON documents: all receipts, all audits or all proofs. */
  documents: readonly string[];
  /** The path of an Ed25519 private key, to sign a merged receipt. */
  signKey?: string;
}

/** Joins the shards of a run, an audit or a proof, and stores the result as the latest of its kind. */
export function mergeDocuments(project: Project, request: MergeRequest): Receipt | Audit | Proof {
  const key = request.signKey === undefined ? undefined : readSigningKey(project.root, request.signKey);
  const files = request.documents.map((file) => path.resolve(project.root, file));
  const kinds = new Set(
    files.map((file) => (Object(readJson(file, "document")) as { kind?: string }).kind ?? "receipt"),
  );
  const [kind] = kinds;
  if (kinds.size > 1) {
    refuse(
      "foreign-shard",
      `The documents are of different kinds: ${[...kinds].join(", ")}.`,
      "Merge each kind by itself.",
    );
  }
  if (kind !== "audit" && kind !== "proof") {
    const receipt = orRefuse(mergeReceipts(files.map(uneditedReceipt), sha256));
    storeReceipt(project, receipt, key);
    return receipt;
  }
  if (key) refuse("bad-option", "Only a receipt can be signed.", "Leave out --sign-key.");
  const merged =
    kind === "audit"
      ? orRefuse(mergeAudits(files.map((file) => readDocument(file, kind, auditSchema))))
      : orRefuse(mergeProofs(files.map((file) => readDocument(file, kind, proofSchema))));
  storeDocument(project, `${kind}.json`, merged);
  return merged;
}

/** Merging seals anew, which must not launder an edit. */
function uneditedReceipt(file: string): Receipt {
  const { receipt, digest } = openReceipt(file);
  if (receipt && receipt.digest === digest) return receipt;
  refuse("edited", `${file} was edited: its digest does not match its content.`, "Run that shard again.");
}
