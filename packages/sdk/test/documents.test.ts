import { createHash, generateKeyPairSync } from "node:crypto";
import { seal } from "@truegreen/core/run";
import { aCheck, aProof, aReceipt, aTestResult } from "@truegreen/core/testing";
import { createTruegreen, render } from "@truegreen/sdk";
import { describe, expect, it } from "vitest";
import { createProject } from "../../../test/support/project.js";

const value = async (outcome) => (await outcome)._unsafeUnwrap();
const refusal = async (outcome) => (await outcome)._unsafeUnwrapErr();

/** A project with a key pair, and receipts that are about its tree. */
async function setUp() {
  const keys = generateKeyPairSync("ed25519");
  const project = createProject({
    "key.pem": keys.privateKey.export({ type: "pkcs8", format: "pem" }),
    "key.pub": keys.publicKey.export({ type: "spki", format: "pem" }),
  });
  const truegreen = createTruegreen({ cwd: project.root });
  const provenance = await value(truegreen.provenance());
  const sha256 = (text) => createHash("sha256").update(text).digest("hex");
  const receiptOf = (fields = {}) => seal(aReceipt({ ...provenance, ...fields }), sha256);
  return { ...project, truegreen, receiptOf };
}

describe("verify", () => {
  it("takes a receipt, a check or an envelope that was never a file", async () => {
    const { truegreen, receiptOf, root } = await setUp();
    const receipt = receiptOf();
    const envelope = JSON.parse(await value(render(receipt, "dsse", { cwd: root, signKey: "key.pem" })));
    expect(await value(truegreen.verify({ receipt }))).toMatchObject({ valid: true, receipt: "" });
    expect((await value(truegreen.verify({ receipt: aCheck({ receipt }) }))).valid).toBe(true);
    expect(await value(truegreen.verify({ receipt: envelope, publicKey: "key.pub" }))).toMatchObject({
      valid: true,
      signature: "valid",
    });
  });

  it("rejects one that was edited, or that is about another tree", async () => {
    const { truegreen, receiptOf, write } = await setUp();
    const reasons = async (receipt) => (await value(truegreen.verify({ receipt }))).reasons;
    expect(await reasons({ ...receiptOf(), durationMs: 2 })).toMatchObject([{ code: "edited" }]);
    write({ "new.js": "" });
    expect(await reasons(receiptOf())).toMatchObject([{ code: "stale" }]);
  });

  it("refuses a result, and a document of another kind", async () => {
    const { truegreen } = await setUp();
    const result = await truegreen.provenance();
    expect((await refusal(truegreen.verify({ receipt: result }))).message).toContain("give the `value`");
    expect((await refusal(truegreen.verify({ receipt: aProof() }))).message).toMatch(
      /^`receipt` is not a valid/,
    );
  });
});

it("merge takes documents and paths together, and names the one that was edited", async () => {
  const { truegreen, receiptOf, write } = await setUp();
  const [first, second] = [1, 2].map((index) =>
    receiptOf({
      scope: { ...aReceipt().scope, shard: { index, total: 2 } },
      tests: [aTestResult({ file: `${index}.test.js` })],
    }),
  );
  write({ "first.json": first });
  expect((await value(truegreen.merge({ documents: ["first.json", second] }))).counts.passed).toBe(2);
  expect(await refusal(truegreen.merge({ documents: [first, { ...second, durationMs: 2 }] }))).toMatchObject({
    code: "edited",
    message: expect.stringContaining("`documents[1]`"),
  });
});

it("an in-toto statement warns of a test that passed on a retry, and lists none that did not run", async () => {
  const { truegreen, receiptOf } = await setUp();
  const tests = [{ name: "sound" }, { name: "flaky", retries: 1 }, { status: "skipped" }, { status: "todo" }];
  const receipt = receiptOf({ tests: tests.map((test) => aTestResult({ file: "a.test.js", ...test })) });
  const { payload } = await value(truegreen.sign({ receipt, signKey: "key.pem" }));
  expect(JSON.parse(atob(payload)).predicate).toMatchObject({
    result: "WARNED",
    passedTests: ["a.test.js: sound"],
    warnedTests: ["a.test.js: flaky"],
    failedTests: [],
  });
});
