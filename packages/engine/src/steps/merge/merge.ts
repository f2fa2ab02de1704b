import { auditSchema, mergeAudits, type Audit } from "@truegreen/core/audit";
import type { Operation } from "@truegreen/core/contract";
import { mergeProofs, proofSchema, type Proof } from "@truegreen/core/proof";
import { mergeReceipts, type Receipt } from "@truegreen/core/run";
import { openGiven, type Given } from "../../project/given-document.js";
import type { Project } from "../../project/project.js";
import { parseDocument, storeDocument } from "../../project/store.js";
import { sha256 } from "../../project/tree.js";
import { storeReceipt } from "../../receipts/receipts.js";
import { readSigningKey, type Envelope } from "../../receipts/signing.js";
import { orRefuse, refuse } from "../../refusal.js";
import { openReceipt } from "../verify/verify.js";

export interface MergeRequest extends Operation {
  /** The shards, or the paths of their JSON: all receipts, all audits or all proofs. */
  documents: readonly Given<Receipt | Envelope | Audit | Proof>[];
  /** The path of an Ed25519 private key, to sign a merged receipt. */
  signKey?: string;
}

/** Joins the shards of a run, an audit or a proof, and stores the result as the latest of its kind. */
export function mergeDocuments(project: Project, request: MergeRequest): Receipt | Audit | Proof {
  const key = request.signKey === undefined ? undefined : readSigningKey(project.root, request.signKey);
  const shards = request.documents.map((given, at) => openGiven(project.root, given, `\`documents[${at}]\``));
  const kinds = new Set(shards.map(({ json }) => (Object(json) as { kind?: string }).kind ?? "receipt"));
  const [kind] = kinds;
  if (kinds.size > 1) {
    refuse(
      "foreign-shard",
      `The documents are of different kinds: ${[...kinds].join(", ")}.`,
      "Merge each kind by itself.",
    );
  }
  if (kind !== "audit" && kind !== "proof") {
    const receipt = orRefuse(mergeReceipts(shards.map(uneditedReceipt), sha256));
    storeReceipt(project, receipt, key);
    return receipt;
  }
  if (key) refuse("bad-option", "Only a receipt can be signed.", "Leave out --sign-key.");
  const merged =
    kind === "audit"
      ? orRefuse(mergeAudits(shards.map(({ json, name }) => parseDocument(json, name, kind, auditSchema))))
      : orRefuse(mergeProofs(shards.map(({ json, name }) => parseDocument(json, name, kind, proofSchema))));
  storeDocument(project, `${kind}.json`, merged);
  return merged;
}

/** Merging seals anew, which must not launder an edit. */
function uneditedReceipt({ json, name }: ReturnType<typeof openGiven>): Receipt {
  const { receipt, digest } = openReceipt(json, name);
  if (receipt && receipt.digest === digest) return receipt;
  refuse("edited", `${name} was edited: its digest does not match its content.`, "Run that shard again.");
}
