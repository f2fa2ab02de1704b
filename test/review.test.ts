import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { scriptedModel } from "@truegreen/core/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { createTruegreen } from "../packages/sdk/src/create-truegreen.js";
import { respond, serve } from "./support/loopback.js";
import { createProject } from "./support/project.js";

const KEY = "made-up-key-for-a-test";
const FILES = {
  "package.json": {},
  "src/fee.js": "exports.fee = (total) => (total >= 50 ? 0 : 5);\n",
  "test/fee.test.js": `const { test } = require("node:test");
const assert = require("node:assert");
const { fee } = require("../src/fee.js");

test("is waived from 50 up", () => {
  assert.equal(fee(50), 0);
});
`,
};

const chat = (content: string) =>
  respond(200, { choices: [{ message: { content }, finish_reason: "stop" }] });
const saying = (reply: string) => ({
  provider: "command",
  command: [process.execPath, "-p", JSON.stringify(reply)],
});
const withModels = (models: object, files = {}) =>
  createProject({ ...FILES, ...files, "truegreen.config.json": { models } });

test("prints the table, saves the report, exits 1 on a BLOCK, and repeats from the cache", async () => {
  const { url, requests } = await serve(chat('{"verdict":"PASS","concerns":[]}'));
  const project = withModels({
    local: { provider: "openai-compatible", model: "small", baseUrl: url },
    mine: saying("verdict: BLOCK\nconcerns:\n- 49 is never tried\n- nor is 0"),
    absent: { provider: "claude-cli", command: ["./no-such-agent"] },
  });
  const { exit, stdout } = await project.cli(["review"]);
  expect(exit).toBe(1);
  expect(stdout).toMatch(
    /local +PASS +—\nmine +BLOCK +49 is never tried\nabsent +UNAVAIL +\S+no-such-agent is not installed/,
  );
  expect(stdout).toMatch(
    /Consensus +BLOCK +1 PASS · 0 REVIEW-NEEDED · 1 BLOCK · 1 UNAVAIL\n\nMore from mine\n {2}• nor is 0/,
  );
  expect(requests[0].body.messages[1].content).toMatch(
    /=== TEST SOURCES ===.*assert\.equal.*=== src\/fee\.js ===/s,
  );
  expect(project.read(".truegreen/quorum-test-latest.md")).toContain("| mine | BLOCK | 49 is never tried |");

  const again = await project.cli(["check", "--review", "--format", "json"]);
  expect(JSON.parse(again.stdout)).toMatchObject({ status: "FAIL", quorum: { consensus: "BLOCK" } });
  expect(requests).toHaveLength(1);
});

test("no key reaches a test process, a prompt, the output or a stored file", async () => {
  const { url, requests } = await serve(respond(401, { error: { message: `Wrong key ${KEY}` } }));
  const leaky = `require("node:test").test("sees no key", () => {
  // Pasted by mistake: ${KEY}
  require("node:assert").deepEqual([process.env.DOOR, process.env.OPENAI_API_KEY], [undefined, undefined]);
});`;
  const project = withModels(
    {
      named: { provider: "anthropic", model: "m", baseUrl: url, apiKeyEnv: "DOOR" },
      usual: { provider: "openai", model: "m", baseUrl: url },
    },
    { "test/leaky.test.js": leaky },
  );
  const { exit, stdout, stderr } = await project.cli(["review", "--format", "json"], {
    env: { DOOR: KEY, OPENAI_API_KEY: KEY },
  });
  const stored = readdirSync(path.join(project.root, ".truegreen"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(path.join(entry.parentPath, entry.name), "utf8"));
  expect([exit, JSON.parse(stdout).consensus, requests.length]).toEqual([2, "CANNOT-EVALUATE", 2]);
  expect([stdout, stderr, ...stored, JSON.stringify(requests.map(({ body }) => body))].join()).not.toContain(
    KEY,
  );
});

test.each([
  ["HOUSE_API_KEY", undefined],
  ["DOOR", ["DOOR"]],
])("the key of a model in code, in %s, reaches no test and no report", async (variable, keyVariables) => {
  vi.stubEnv(variable, KEY);
  onTestFinished(() => void vi.unstubAllEnvs());
  const leaky = `require("node:test").test("sees no key", () => {
  require("node:assert").equal(process.env.${variable}, undefined);
});`;
  const project = createProject({ ...FILES, "test/leaky.test.js": leaky });
  const house = scriptedModel([{ outcome: "unavailable", reason: `Wrong key ${KEY}` }]);
  const quorum = await createTruegreen({ cwd: project.root, models: { house }, keyVariables }).review();
  expect(quorum._unsafeUnwrap().reviews).toEqual([
    { reviewer: "house", verdict: "UNAVAIL", concerns: ["Wrong key [redacted]"] },
  ]);
});

test("a red run is a BLOCK with its failure, and no model is called", async () => {
  const { url, requests } = await serve(chat("verdict: PASS"));
  const local = { provider: "openai-compatible", model: "small", baseUrl: url };
  const { exit, stdout } = await withModels({ local }, { "src/fee.js": "exports.fee = () => 5;" }).cli([
    "review",
  ]);
  expect([exit, requests]).toEqual([1, []]);
  expect(stdout).toMatch(/is waived from 50 up.*Infrastructure failure/s);
});

test("REVIEW-NEEDED is a warning, which --strict makes a failure", async () => {
  const project = withModels({ mine: saying("verdict: REVIEW-NEEDED") });
  expect((await project.cli(["review"])).exit).toBe(0);
  expect((await project.cli(["review", "--strict"])).exit).toBe(1);
});

test("--dry-run prints the prompt and its size", async () => {
  const { exit, stdout } = await withModels({ mine: saying("verdict: BLOCK") }).cli(["review", "--dry-run"]);
  expect(exit).toBe(0);
  expect(stdout).toMatch(/Prompt 1, to mine: \d KB.*Be sceptical.*assert\.equal.*Nothing was sent/s);
});

test.each([
  [{ models: { big: { provider: "antropic" } } }, "models.big.provider: Name a provider, one of: anthropic"],
  [{ quorum: { reviewers: ["big"] } }, 'quorum.reviewers names "big", and there is no such model'],
])("a mistake in %j is named", async (config, message) => {
  const { exit, stderr } = await createProject({ ...FILES, "truegreen.config.json": config }).cli(["review"]);
  expect([exit, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test("the SDK takes a model of the user's own, and without one labels the rules as the reviewer", async () => {
  const { root } = createProject(FILES);
  const own = await createTruegreen({
    cwd: root,
    models: { own: scriptedModel(["verdict: BLOCK"]) },
  }).review();
  const none = await createTruegreen({ cwd: root }).review();
  expect(own._unsafeUnwrap().reviews).toEqual([{ reviewer: "own", verdict: "BLOCK", concerns: [] }]);
  expect(none._unsafeUnwrap()).toMatchObject({
    basis: "rules",
    reviews: [{ reviewer: "audit rules (no model)", verdict: "PASS" }],
  });
});
