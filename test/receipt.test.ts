import { generateKeyPairSync } from "node:crypto";
import { chmodSync, readdirSync, renameSync, truncateSync } from "node:fs";
import path from "node:path";
import { completionDecision, createReceiptBinding } from "@truegreen/core";
import { render } from "@truegreen/sdk";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createProject, runCli } from "./support/project.js";
import { FAILS, PASSES, runnerProject } from "./support/runners.js";

const FILES = {
  "a.test.js": PASSES,
  "src/a.js": "export const a = 1;\n",
  "notes/é [1].md": "notes\n",
  ".gitignore": "*.log\n",
};

async function ranProject(files: Record<string, string> = FILES, request = {}) {
  const project = runnerProject("node", files);
  project.commit();
  const receipt = await project.run(request);
  const verify = async (asked = {}) => (await project.truegreen.verify(asked))._unsafeUnwrap();
  const reasons = async (asked = {}) => (await verify(asked)).reasons.map(({ code }) => code);
  return { ...project, receipt, verify, reasons };
}

function keyPair() {
  const { privateKey, publicKey } = generateKeyPairSync("ed25519");
  const { root } = createProject({
    "key.pem": privateKey.export({ type: "pkcs8", format: "pem" }) as string,
    "key.pub": publicKey.export({ type: "spki", format: "pem" }) as string,
  });
  return { signKey: path.join(root, "key.pem"), publicKey: path.join(root, "key.pub") };
}

/** The path to every value of a JSON document, containers included. */
const pathsIn = (value: unknown, above: string[] = []): string[][] =>
  typeof value === "object" && value !== null
    ? Object.entries(value).flatMap(([key, inner]) => [[...above, key], ...pathsIn(inner, [...above, key])])
    : [];

describe("verify", () => {
  it("accepts the tree that ran, through a commit and a change to an ignored file", async () => {
    const project = await ranProject();
    project.write({ "debug.log": "ignored" });
    project.commit("later");
    expect(await project.verify()).toMatchObject({ valid: true, partial: false, signature: "none" });
  });

  it("accepts no change to any field", async () => {
    const { receipt, write, truegreen } = await ranProject();
    const edit = fc.oneof(
      fc.constant(undefined),
      fc.jsonValue({ maxDepth: 1 }),
      fc.nat(3),
      fc.constantFrom("PASS_WITH_WARNINGS", "skipped", "e".repeat(64)),
    );
    const edits = fc.sample(edit, { seed: 4, numRuns: 999 });
    const accepted: string[] = [];
    for (const keys of [...pathsIn(receipt), ["added"], ["scope", "added"]]) {
      for (const value of edits.splice(0, 3)) {
        const copy = JSON.parse(JSON.stringify(receipt));
        keys.slice(0, -1).reduce((inner, key) => inner[key], copy)[keys.at(-1)!] = value;
        if (JSON.stringify(copy) === JSON.stringify(receipt)) continue;
        write({ ".truegreen/receipt.json": copy });
        if ((await truegreen.verify()).map(({ valid }) => valid).unwrapOr(false))
          accepted.push(keys.join("."));
      }
    }
    expect(accepted).toEqual([]);
  });

  it("accepts no change to any unignored file, and names it", async () => {
    const project = await ranProject();
    const at = (file: string) => path.join(project.root, file);
    const changes = {
      append: (file: string, text: string) => project.write({ [file]: project.read(file) + text }),
      add: (file: string, text: string) => project.write({ [`${file}.new`]: text }),
      remove: (file: string) => project.remove(file),
      rename: (file: string) => renameSync(at(file), at(`${file}.moved`)),
      chmod: (file: string) => chmodSync(at(file), 0o755),
    };
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...Object.keys(FILES)),
        fc.constantFrom(...Object.values(changes)),
        fc.string({ minLength: 1 }),
        async (file, change, text) => {
          change(file, text);
          const { valid, changedFiles } = await project.verify();
          project.git("reset", "--hard", "--quiet");
          project.git("clean", "--force", "--quiet", "--exclude=node_modules");
          expect(valid).toBe(false);
          expect(changedFiles.join()).toContain(file);
        },
      ),
      { seed: 5, numRuns: 25 },
    );
  });

  it("overlooks a file that the run created, until it is edited, and checks artifacts", async () => {
    const writes = `${PASSES} import fs from "node:fs"; fs.writeFileSync("made.txt", "1"); fs.writeFileSync("out.log", "1");`;
    const project = await ranProject({ ...FILES, "a.test.js": writes }, { artifacts: ["out.log"] });
    expect(await project.reasons()).toEqual([]);
    project.write({ "made.txt": "2", "out.log": "2" });
    expect(await project.reasons()).toEqual(["stale", "artifact-changed"]);
  });

  it("reads the text form, even saved over an older one in the project", async () => {
    const project = await ranProject({ ...FILES, "receipt.txt": "older" });
    project.write({ "receipt.txt": (await render(project.receipt, "text"))._unsafeUnwrap() });
    expect(await project.verify({ receipt: "receipt.txt" })).toMatchObject({ valid: true, partial: false });
  });

  it("says that a subset is one, and rejects it where the whole suite is asked for", async () => {
    const project = await ranProject({ ...FILES, "b.test.js": FAILS }, { paths: ["a.test.js"] });
    expect(await project.verify()).toMatchObject({ valid: true, partial: true });
    expect(await project.reasons({ full: true })).toEqual(["partial"]);
    project.write({ "receipt.txt": (await render(project.receipt, "text"))._unsafeUnwrap() });
    expect(await project.verify({ receipt: "receipt.txt" })).toMatchObject({ valid: true, partial: true });
  });

  it("reads a path after `--`, and says which flag it has no use for", async () => {
    const { exit, stderr } = await (await ranProject()).cli(["verify", "--since", "main", "--", "gone.json"]);
    expect(stderr).toMatch(/--since has no effect on verify[^]*no receipt at .*gone.json/);
    expect(exit).toBe(2);
  });

  it("names the cause where a receipt cannot be opened", async () => {
    const project = await ranProject();
    const message = async (content: string | object) => {
      project.write({ ".truegreen/receipt.json": content });
      return (await project.truegreen.verify())._unsafeUnwrapErr().message;
    };
    expect(await message(JSON.stringify(project.receipt).slice(0, 200))).toContain("cut off");
    expect(await message({ ...project.receipt, schemaVersion: 2 })).toContain("schema version 2");
    expect(await message({ ...project.receipt, status: "GREEN" })).toContain("status");
    truncateSync(path.join(project.root, ".truegreen/receipt.json"), 101 * 2 ** 20);
    expect((await project.truegreen.verify())._unsafeUnwrapErr().message).toContain("100 MB");
  });

  it("works in a shallow clone, on a detached head, in a worktree and below the repository's root", async () => {
    const origin = createProject({
      "app/a.test.mjs": 'import { it } from "node:test"; it("passes", () => {});',
      "other.txt": "1",
    });
    origin.commit();
    const commit = origin.commit("second");
    const { root, write } = createProject({});
    origin.git("clone", "--quiet", "--depth=1", `file://${origin.root}`, path.join(root, "shallow"));
    origin.git("worktree", "add", "--quiet", "--detach", path.join(root, "worktree"));
    for (const checkout of ["shallow", "worktree"]) {
      const cwd = path.join(root, checkout, "app");
      expect(JSON.parse((await runCli(cwd, ["run", "--format", "json"])).stdout)).toMatchObject({
        status: "PASS",
        base: commit,
      });
      write({ [`${checkout}/other.txt`]: "outside the project" });
      expect((await runCli(cwd, ["verify"])).exit).toBe(0);
    }
    expect((await runCli(path.join(root, "shallow/app"), ["run", "--since", "HEAD~1"])).stderr).toContain(
      "shallow",
    );
  });

  it("verifies a repository with no commit, which only closeout refuses", async () => {
    const project = runnerProject("node", FILES);
    project.git("init", "--quiet");
    const receipt = await project.run();
    const receiptBinding = createReceiptBinding((await project.truegreen.provenance())._unsafeUnwrap());
    expect((await project.truegreen.verify())._unsafeUnwrap().valid).toBe(true);
    expect(completionDecision({ receipt, receiptBinding }).action).toBe("blocked-runtime-provenance");
  });

  it("closes a task with a receipt that is bound to the present commit and tree", async () => {
    const { receipt, truegreen } = await ranProject();
    const receiptBinding = createReceiptBinding((await truegreen.provenance())._unsafeUnwrap());
    expect(completionDecision({ receipt, receiptBinding }).action).toBe("complete");
  });

  it("keeps the documents of two runs at once whole", async () => {
    const project = runnerProject("node", FILES);
    await Promise.all([project.cli(["run"]), project.cli(["run"])]);
    const stored = readdirSync(path.join(project.root, ".truegreen/receipts")).map(
      (name) => `receipts/${name}`,
    );
    const verified = await Promise.all(
      [...stored, "receipt.json"].map((name) => project.truegreen.verify({ receipt: `.truegreen/${name}` })),
    );
    expect(verified.map((result) => result._unsafeUnwrap().valid)).toEqual([true, true, true]);
  });
});

describe("signing", () => {
  it("accepts the signer's key and no other", async () => {
    const { signKey, publicKey } = keyPair();
    const project = await ranProject(FILES, { signKey });
    expect(await project.verify({ publicKey })).toMatchObject({ valid: true, signature: "valid" });
    expect(await project.reasons({ publicKey: keyPair().publicKey })).toEqual(["bad-signature"]);
    expect(await project.reasons({ publicKey, receipt: ".truegreen/receipt.json" })).toEqual(["unsigned"]);
  });

  it("does not let a signed receipt hide a later run", async () => {
    const { signKey, publicKey } = keyPair();
    const project = await ranProject(FILES, { signKey });
    await project.run({ command: ["node", "-e", "process.exit(1)"] });
    expect(await project.reasons({ publicKey })).toEqual(expect.arrayContaining(["unsigned", "not-green"]));
  });

  it("writes an in-toto statement, and notices a change to it", async () => {
    const { signKey, publicKey } = keyPair();
    const project = await ranProject();
    const envelope = JSON.parse(
      (await project.cli(["run", "--sign-key", signKey, "--format", "dsse"])).stdout,
    );
    const statement = Buffer.from(envelope.payload, "base64").toString();
    expect(JSON.parse(statement)).toMatchObject({
      subject: [{ digest: { sha256: project.receipt.head } }],
      predicate: { result: "PASSED", passedTests: ["a.test.js: passes"] },
    });
    const payload = Buffer.from(statement.replace("passes", "all is well")).toString("base64");
    project.write({ ".truegreen/receipt.dsse.json": { ...envelope, payload } });
    expect(await project.reasons({ publicKey })).toEqual(["bad-signature"]);
  });

  it("refuses a file that is no private key, before any test runs", async () => {
    const result = await runnerProject("node", FILES).cli(["run", "--sign-key", keyPair().publicKey]);
    expect(result).toMatchObject({
      exit: 2,
      stderr: expect.stringMatching(/^✗ .*not a readable private key/),
    });
  });

  it("shows the test process neither the key nor its path", async () => {
    const { signKey } = keyPair();
    const test = `it("sees no key", () => { assert.doesNotMatch(JSON.stringify([process.env, process.argv]), /key\\.pem|PRIVATE KEY/); });`;
    expect(
      (await runnerProject("node", { "a.test.js": test }).cli(["run", "--sign-key", signKey])).exit,
    ).toBe(0);
  });
});

describe("shards", () => {
  // Only the runner takes the last file for a test.
  const files = {
    "a.test.js": PASSES,
    "b.test.js": FAILS,
    "c.test.js": 'it.skip("later", () => {});',
    "fixtures/d.test.js": PASSES,
  };

  async function shardedProject(runner: "node" | "jest" | "vitest", total: number) {
    const project = runnerProject(runner, files);
    const shard = async (index: number, name = `.truegreen/${index}.json`) => {
      project.write({ [name]: await project.run({ shard: { index, total } }) });
      return name;
    };
    const documents: string[] = [];
    while (documents.length < total) documents.push(await shard(documents.length + 1));
    return { ...project, shard, documents };
  }

  it.each([
    ["node", 4],
    ["jest", 2],
    ["vitest", 2],
  ] as const)("merge to the unsharded result under %s", async (runner, total) => {
    const project = await shardedProject(runner, total);
    const merged = (
      await project.truegreen.merge({ documents: project.documents.toReversed() })
    )._unsafeUnwrap();
    const timeless = (receipt: object) =>
      JSON.parse(
        JSON.stringify(receipt, (key, value) =>
          /^(durationMs|startedAt|commands|output|digest|hint)$/.test(key) ? undefined : value,
        ),
      );
    expect(timeless(merged)).toEqual(timeless(await project.run()));
    expect(merged).toMatchObject({ status: "FAIL", counts: { passed: 2, failed: 1, skipped: 1 } });
  });

  it("are blocked where one ran none of its share of the named files", async () => {
    const test = 'test -f "$SKIP" || node --test';
    const files = { "src/a.test.js": PASSES, "src/b.test.js": FAILS };
    const project = runnerProject("node", files, { scripts: { test } });
    const documents = [".truegreen/1.json", ".truegreen/2.json"];
    for (const [at, SKIP] of ["", "package.json"].entries()) {
      const flags = ["--shard", `${at + 1}/2`, "--format", "json", "--output", documents[at]];
      await project.cli(["run", "src", ...flags], { env: { SKIP } });
    }
    expect((await project.truegreen.merge({ documents }))._unsafeUnwrap()).toMatchObject({
      status: "BLOCKED",
      blockers: [{ message: "No shard ran src/b.test.js." }],
    });
  });

  it.each([
    [
      { command: ["node", "--test"] },
      { status: "PASS", scope: { mode: "targets", leftOut: ["e2e/c.spec.js"] } },
    ],
    [{ paths: ["e2e", "src"] }, { status: "BLOCKED", blockers: [{ message: "No shard ran e2e." }] }],
  ])("merge as one run would end, where %j leaves a file out", async (request, expected) => {
    const files = { "e2e/c.spec.js": "", "src/a.test.js": PASSES, "src/b.test.js": PASSES };
    const project = runnerProject("node", files);
    const documents = [".truegreen/1.json", ".truegreen/2.json"];
    for (const [at, name] of documents.entries()) {
      project.write({ [name]: await project.run({ ...request, shard: { index: at + 1, total: 2 } }) });
    }
    expect((await project.truegreen.merge({ documents }))._unsafeUnwrap()).toMatchObject(expected);
  });

  it("are refused when missing, repeated, edited or from another tree", async () => {
    const project = await shardedProject("node", 2);
    const [first, second] = project.documents as [string, string];
    const code = async (...documents: string[]) =>
      (await project.truegreen.merge({ documents }))._unsafeUnwrapErr().code;
    project.write({
      ".truegreen/edited.json": { ...JSON.parse(project.read(second)), failures: [] },
      "new.js": "",
    });
    expect(await code(first)).toBe("missing-shard");
    expect(await code(first, first, second)).toBe("repeated-shard");
    expect(await code(first, ".truegreen/edited.json")).toBe("edited");
    expect(await code(first, await project.shard(2, ".truegreen/foreign.json"))).toBe("foreign-shard");
  });
});

describe("the other forms", () => {
  const hostile = 'it("<b>|\\u001b[2J `x`", () => { throw new Error("```\\n]]>"); });';

  it("keep a title as text, and never show a red run as green", async () => {
    const receipt = await runnerProject("node", { "a.test.js": hostile, "b.test.js": "syntax error(" }).run();
    const form = async (format: string) => (await render(receipt, format))._unsafeUnwrap();
    expect(await form("junit")).toContain('name="&#60;b&#62;|\\u001b[2J `x`"');
    expect(await form("junit")).toContain('tests="2" failures="1" errors="1"');
    expect(JSON.parse(await form("ctrf")).results.summary).toMatchObject({ tests: 2, failed: 2 });
    expect(await form("markdown")).toContain("**Failed:** \\<b\\>\\|\\\\u001b\\[2J \\`x\\`");
    expect(await form("markdown")).toContain("Passed: 0 | Failed: 1 | Skipped: 0 | Executed: 1");
  });

  it("gives the bundle as text, with production sources only when asked", async () => {
    const project = runnerProject("node", {
      ...FILES,
      "a.test.js": `import "./src/a.js"; ${PASSES}`,
      "test/empty.js": "",
    });
    const text = async (production: boolean) =>
      (
        await project.truegreen.bundle({ production }).andThen((bundle) => render(bundle, "text"))
      )._unsafeUnwrap();
    expect(await text(false)).toMatch(
      /^NODE VERSION: v[^]*EXIT CODE: 0\n=== TEST OUTPUT ===[^]*=== a.test.js ===[^]*\[WARN\] empty source: test\/empty.js\n$/,
    );
    expect(await text(true)).toContain("=== src/a.js ===\nexport const a = 1;");
    expect(readdirSync(path.join(project.root, ".truegreen/receipts"))).toHaveLength(1);
  });
});
