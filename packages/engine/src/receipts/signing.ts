import { createPrivateKey, createPublicKey, sign, verify, type KeyObject } from "node:crypto";
import path from "node:path";
import { fullTitle } from "@truegreen/core/project";
import type { Receipt, TestResult } from "@truegreen/core/run";
import { messageOf } from "@truegreen/core/text";
import * as z from "zod";
import { readText } from "../project/read-text.js";
import { sha256 } from "../project/tree.js";
import { refuse } from "../refusal.js";

const PAYLOAD_TYPE = "application/vnd.in-toto+json";
const RECEIPT_NAME = "truegreen-receipt";

export const envelopeSchema = z.object({
  payloadType: z.literal(PAYLOAD_TYPE),
  payload: z.base64(),
  signatures: z.array(z.object({ keyid: z.string().optional(), sig: z.base64() })),
});
/** A DSSE envelope around an in-toto test-result statement, which holds the whole receipt. */
export type Envelope = z.infer<typeof envelopeSchema>;

function readKey(file: string, kind: "private" | "public"): KeyObject {
  const hint =
    "Make a pair with `openssl genpkey -algorithm ed25519 -out key.pem` and `openssl pkey -in key.pem -pubout`.";
  let key: KeyObject;
  try {
    key = (kind === "private" ? createPrivateKey : createPublicKey)(readText(file));
  } catch (error) {
    refuse("bad-key", `${file} is not a readable ${kind} key in PEM form: ${messageOf(error)}`, hint);
  }
  if (key.asymmetricKeyType === "ed25519") return key;
  refuse("bad-key", `${file} holds an ${key.asymmetricKeyType ?? "unknown"} key, not an Ed25519 one.`, hint);
}

export const readSigningKey = (root: string, file: string): KeyObject =>
  readKey(path.resolve(root, file), "private");

export const readPublicKey = (root: string, file: string): KeyObject =>
  readKey(path.resolve(root, file), "public");

/** DSSE signs the payload together with its type and the length of each. */
const signedBytes = (payload: Buffer) =>
  Buffer.concat([Buffer.from(`DSSEv1 ${PAYLOAD_TYPE.length} ${PAYLOAD_TYPE} ${payload.length} `), payload]);

export function signReceipt(receipt: Receipt, key: KeyObject): Envelope {
  const payload = Buffer.from(JSON.stringify(statementOf(receipt)));
  const keyid = sha256(createPublicKey(key).export({ type: "spki", format: "der" }));
  const sig = sign(null, signedBytes(payload), key).toString("base64");
  return { payloadType: PAYLOAD_TYPE, payload: payload.toString("base64"), signatures: [{ keyid, sig }] };
}

export const isSignedBy = ({ payload, signatures }: Envelope, key: KeyObject): boolean =>
  signatures.some(({ sig }) =>
    verify(null, signedBytes(Buffer.from(payload, "base64")), key, Buffer.from(sig, "base64")),
  );

function statementOf(receipt: Receipt) {
  const { status, base, head, tests, artifacts } = receipt;
  // A policy may take a warned test as passed, so one that did not run is in no list.
  const outcomeOf = (test: TestResult) => (test.status === "passed" && test.retries ? "warned" : test.status);
  const named = (outcome: ReturnType<typeof outcomeOf>) =>
    tests.filter((test) => outcomeOf(test) === outcome).map((test) => `${test.file}: ${fullTitle(test)}`);
  const content = Buffer.from(JSON.stringify(receipt));
  return {
    _type: "https://in-toto.io/Statement/v1",
    subject: [
      // The commit is no subject: the tree that ran may differ from it.
      { name: "tree", digest: { sha256: head }, annotations: { base } },
      ...artifacts.flatMap((each) =>
        each.sha256 ? [{ name: each.path, digest: { sha256: each.sha256 } }] : [],
      ),
    ],
    predicateType: "https://in-toto.io/attestation/test-result/v0.1",
    predicate: {
      result: { PASS: "PASSED", PASS_WITH_WARNINGS: "WARNED", FAIL: "FAILED", BLOCKED: "FAILED" }[status],
      configuration: [
        {
          name: RECEIPT_NAME,
          mediaType: "application/json",
          digest: { sha256: sha256(content) },
          content: content.toString("base64"),
        },
      ],
      passedTests: named("passed"),
      warnedTests: named("warned"),
      failedTests: named("failed"),
    },
  };
}

const statementSchema = z.object({
  predicate: z.object({
    configuration: z.tuple([z.object({ name: z.literal(RECEIPT_NAME), content: z.base64() })]),
  }),
});

/** The receipt inside an envelope, unchecked. */
export function enclosedReceipt({ payload }: Envelope, file: string): unknown {
  const decode = (base64: string): unknown => JSON.parse(Buffer.from(base64, "base64").toString());
  try {
    return decode(statementSchema.parse(decode(payload)).predicate.configuration[0].content);
  } catch {
    refuse(
      "damaged-document",
      `The envelope in ${file} holds no readable receipt.`,
      "Restore it, or sign a new run.",
    );
  }
}
