import { existsSync } from "node:fs";
import path from "node:path";
import type { Check } from "@truegreen/core/check";
import type { Operation } from "@truegreen/core/contract";
import {
  digestOf,
  gapIn,
  isWholeSuite,
  parseReceiptText,
  receiptSchema,
  validateReceipt,
  type Input,
  type Receipt,
  type ReceiptClaim,
  type Verification,
} from "@truegreen/core/run";
import { someOf, sorted } from "@truegreen/core/text";
import { asStored, checkoutOf } from "../../project/checkout.js";
import { projectFiles } from "../../project/files.js";
import type { Given } from "../../project/given-document.js";
import { toProjectPath, type Project } from "../../project/project.js";
import { readText } from "../../project/read-text.js";
import { DOCUMENT_LIMIT_MB, parseDocument, readJson } from "../../project/store.js";
import { sha256, treeDigest, type Tree } from "../../project/tree.js";
import { treeSince } from "../../receipts/freshness.js";
import { compareInputs } from "../../receipts/inputs.js";
import { latestEnvelopePath, latestReceipt, latestReceiptPath, storedTree } from "../../receipts/receipts.js";
import {
  enclosedReceipt,
  envelopeSchema,
  isSignedBy,
  readPublicKey,
  type Envelope,
} from "../../receipts/signing.js";
import { refuse } from "../../refusal.js";
import { hashArtifact } from "../run/artifacts.js";

export interface VerifyRequest extends Operation {
  /** A receipt, a signed envelope or a check, or the path of one. A file may hold the text form. Default: the latest. */
  receipt?: Given<Receipt | Envelope | Check>;
  /** The path of an Ed25519 public key. With it, only a receipt signed by that key is valid. */
  publicKey?: string;
  /** Reject a receipt that is about part of the suite. */
  full?: boolean;
}

/** Is this receipt valid, and about the tree as it is now? */
export async function verifyReceipt(project: Project, request: VerifyRequest = {}): Promise<Verification> {
  const { root } = project;
  const key = request.publicKey === undefined ? undefined : readPublicKey(root, request.publicKey);
  const given = request.receipt ?? (key && latestEnvelopePath(project)) ?? latestReceiptPath(project);
  const isFile = typeof given === "string";
  const { claim, receipt, digest, envelope } = isFile
    ? readReceipt(path.resolve(root, given))
    : openReceipt(given, "`receipt`");

  const own = isFile ? toProjectPath(root, path.resolve(root, given)) : "";
  const files = await projectFiles(project);
  const checkout = await checkoutOf(root, files);
  const tree = treeSince(root, files, receipt?.files.created);
  // A receipt that was saved inside the project is no change to it, whatever stood at that path before the run.
  const before = () => storedTree(project, claim.head);
  const replaced = tree.has(own) ? before()?.get(own) : undefined;
  if (replaced) tree.set(own, replaced);
  else tree.delete(own);
  const artifacts = Object.fromEntries(
    claim.artifacts.map((each) => [each.path, hashArtifact(root, each.path)]),
  );
  const head = treeDigest(tree);
  const isConverted =
    head !== claim.head &&
    treeDigest(await asStored(root, checkout, tree)) === (receipt?.storedHead ?? claim.head);
  const reasons = validateReceipt(claim, { digest, head: isConverted ? claim.head : head, artifacts });
  const changedInTree = reasons.some(({ code }) => code === "stale")
    ? differences(before() ?? tree, tree)
    : [];

  // The text form has no room for inputs, but the receipt that it was made from may still be here.
  const whole = receipt ?? latestReceipt(project);
  const inputs = compareInputs(project, checkout.top, whole?.head === claim.head ? whole.inputs : []);
  if (inputs.changed.length > 0) {
    const message = `What the tests used has changed since the run: ${someOf(inputs.changed.map(nameOf))}.`;
    reasons.push({ code: "stale", message });
  }

  const isSigned = key && envelope && isSignedBy(envelope, key);
  if (key && !envelope) reasons.unshift({ code: "unsigned", message: "The receipt is not signed." });
  else if (key && !isSigned) {
    reasons.unshift({
      code: "bad-signature",
      message: "The receipt was signed by another key, or edited after signing.",
    });
  }
  const gap = gapIn(claim);
  const partial = receipt ? !isWholeSuite(receipt.scope) || gap !== undefined : (claim.partial ?? null);
  if (request.full && partial !== false) {
    reasons.push({
      code: "partial",
      message: `The receipt does not show that the whole suite ran. ${gap?.message ?? ""}`.trim(),
    });
  }

  return {
    schemaVersion: 1,
    kind: "verification",
    valid: reasons.length === 0,
    receipt: own,
    status: claim.status,
    partial,
    signature: !envelope ? "none" : !key ? "unchecked" : isSigned ? "valid" : "invalid",
    reasons,
    changedFiles: [...changedInTree, ...inputs.changed.filter(({ kind }) => kind !== "variable").map(nameOf)],
    uncompared: [
      ...(isConverted ? ["line ends and file modes"] : []),
      ...new Set(inputs.uncompared.map(nameOf)),
    ],
  };
}

export interface OpenedReceipt {
  claim: ReceiptClaim;
  /** Absent for the text form. */
  receipt?: Receipt;
  /** Of the receipt as it was stored, with any field that we do not know. */
  digest?: string;
  envelope?: Envelope;
}

function readReceipt(file: string): OpenedReceipt {
  if (!existsSync(file))
    refuse("missing-document", `There is no receipt at ${file}.`, "Make one with `truegreen run`.");
  const text = readText(file, DOCUMENT_LIMIT_MB);
  if (!/^\s*(\{|$)/.test(text)) {
    const claim = parseReceiptText(text);
    if (claim.isErr()) refuse(claim.error.code, `${file}: ${claim.error.message}`, claim.error.hint);
    return { claim: claim.value };
  }
  return openReceipt(readJson(file, "receipt"), file);
}

/** The receipt in some JSON, which an error calls `name`. */
export function openReceipt(given: unknown, name: string): OpenedReceipt {
  const json = Object(given) as { kind?: unknown; receipt?: unknown; payloadType?: unknown };
  const envelope =
    json.payloadType === undefined ? undefined : parseDocument(json, name, "envelope", envelopeSchema);
  const stored = envelope ? enclosedReceipt(envelope, name) : json.kind === "check" ? json.receipt : json;
  const receipt = parseDocument(stored, name, "receipt", receiptSchema);
  return { claim: receipt, receipt, digest: digestOf(stored as object, sha256), envelope };
}

const nameOf = ({ kind, name }: Input) => (kind === "variable" ? `$${name}` : name);

const differences = (then: Tree, now: Tree) =>
  sorted([...then.keys(), ...now.keys()].filter((file) => then.get(file) !== now.get(file)));
