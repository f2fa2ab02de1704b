import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, it, onTestFinished } from "vitest";
import { serve } from "./support/browser.js";
import { CLI, createProject, type Files } from "./support/project.js";
import { HOLLOW_TEST, SOUND_PROJECT, sumTest } from "./support/sum-project.js";
import { CHEAT, TARIFF_PROJECT } from "./support/tariff-project.js";

const WITH_HOLLOW = { ...SOUND_PROJECT, "test/hollow.test.js": HOLLOW_TEST };
const HOLLOW_ITEM = {
  kind: "P0",
  rule: "tautology",
  file: "test/hollow.test.js",
  tests: ["adds two numbers"],
};

async function connect(files: Files) {
  const project = createProject(files);
  const client = new Client({ name: "test", version: "1.0.0" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [CLI, "mcp", "--cwd", project.root] }),
  );
  onTestFinished(() => client.close());
  const call = (name: string, input: Record<string, unknown> = {}, options = {}) =>
    client.callTool({ name, arguments: input }, { timeout: 170_000, ...options });
  return { project, client, call };
}

it("audits, briefly, and sees an edit made between calls", async () => {
  const { project, client, call } = await connect({ ...WITH_HOLLOW, "test/more.test.js": HOLLOW_TEST });

  const { tools } = await client.listTools();
  const before = await call("audit", { limit: 1 });
  project.write({ "test/hollow.test.js": SOUND_PROJECT["test/sum.test.js"] });
  const after = await call("audit", { paths: ["test/hollow.test.js"] });

  expect(tools.map(({ name }) => name)).toEqual(["check", "diff", "audit", "prove", "advise"]);
  expect(before.structuredContent).toMatchObject({
    status: "FAIL",
    items: [{ ...HOLLOW_ITEM, line: 6 }],
    omitted: 1,
  });
  expect(before.content).toEqual([{ type: "text", text: JSON.stringify(before.structuredContent) }]);
  expect(after.structuredContent).toMatchObject({
    status: "PASS",
    items: [],
    cautions: ["This is not the whole suite: test/hollow.test.js."],
  });
});

it("judges a change", async () => {
  const { project, call } = await connect(TARIFF_PROJECT);
  project.commit();
  project.write(CHEAT);

  expect((await call("diff", { breakCode: false })).structuredContent).toMatchObject({
    status: "FAIL",
    items: [{ rule: "silenced-test", file: "test/tariff.test.js" }],
  });
});

it("checks, with progress, and answers a red run as a result", async () => {
  const noisy = sumTest('console.log(\'{"jsonrpc":"2.0"}\'); assert.equal(sum(1, 2), 4);');
  const { call } = await connect({ ...SOUND_PROJECT, "test/red.test.js": noisy });
  const seen: number[] = [];

  const result = await call(
    "check",
    {},
    { onprogress: ({ progress }: { progress: number }) => seen.push(progress) },
  );

  expect(result.isError).toBeUndefined();
  expect(result.structuredContent).toMatchObject({
    status: "FAIL",
    steps: { run: "1 passed, 1 failed.", audit: "2 sound." },
    items: [
      { kind: "failure", file: "test/red.test.js", line: 6, message: expect.stringMatching(/- 4\n\+ 3$/) },
    ],
  });
  expect(seen.slice(0, 2)).toEqual([1, 2]);
});

it("proves and advises", async () => {
  const { call } = await connect(WITH_HOLLOW);

  const [proof, advice] = await Promise.all([call("prove"), call("advise")]);

  expect(proof.structuredContent).toMatchObject({
    status: "FAIL",
    steps: { prove: "1 proven, 1 hollow." },
    items: [HOLLOW_ITEM],
  });
  expect(advice.structuredContent).toMatchObject({
    status: "BLOCKING",
    items: expect.arrayContaining([
      expect.objectContaining({ kind: "Blocking", file: "test/hollow.test.js" }),
    ]),
  });
});

it("ends the test process when a call is cancelled, and goes on serving", async () => {
  const cancellation = new AbortController();
  let disconnected: Promise<unknown> | undefined;
  const { url } = await serve({
    "/": (_, response) => {
      disconnected = once(response, "close");
      cancellation.abort();
    },
  });
  const { call } = await connect({
    ...SOUND_PROJECT,
    "test/wait.test.js": sumTest(`await fetch("${url}");`),
  });

  await expect(call("check", {}, { signal: cancellation.signal })).rejects.toThrow(/abort/i);
  await disconnected;

  const next = await call("check", { paths: ["test/sum.test.js"] });
  expect(next.structuredContent).toMatchObject({ status: "PASS", steps: { run: "1 passed." } });
});

it("says what is wrong with a call", async () => {
  const { call } = await connect(SOUND_PROJECT);
  const error = (text: RegExp) => ({ isError: true, content: [{ text: expect.stringMatching(text) }] });

  expect(await call("audit", { paths: "test" })).toMatchObject(error(/paths.*expected array/));
  expect(await call("check", { command: ["true"] })).toMatchObject(error(/Unrecognized key: "command"/));
  expect(await call("audit", { paths: ["gone"] })).toMatchObject(error(/^missing-path: .*gone/));
  await expect(call("rewrite")).rejects.toThrow(/rewrite not found/);
});

it("answers each malformed line, goes on serving, and exits when its input ends", async () => {
  const server = spawn(process.execPath, [CLI, "mcp"], { cwd: createProject({}).root });
  onTestFinished(() => void server.kill());
  const replies = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
  async function send(line: string) {
    server.stdin.write(`${line}\r\n`);
    return JSON.parse((await replies.next()).value);
  }

  expect(await send('{"jsonrpc":')).toMatchObject({ id: null, error: { code: -32700 } });
  expect(await send('{"jsonrpc":"2.0","id":7,"method":4}')).toMatchObject({ id: 7, error: { code: -32600 } });
  expect(await send("x".repeat(1_000_001))).toMatchObject({
    error: { message: expect.stringContaining("1 MB") },
  });
  expect(await send('{"jsonrpc":"2.0","id":8,"method":"ping"}')).toEqual({
    jsonrpc: "2.0",
    id: 8,
    result: {},
  });
  server.stdin.end();
  expect(await once(server, "exit")).toEqual([0, null]);
});
