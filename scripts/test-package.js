// Installs the package as users do, from a tarball, from git and in parts, and uses it in every way that it offers.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import os from "node:os";
import path from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { build } from "tsup";
import { followTutorial } from "./follow-tutorial.js";

const REPOSITORY = path.join(import.meta.dirname, "..");
const MOST_INSTALLED_MB = 50;
const scratch = mkdtempSync(path.join(os.tmpdir(), "truegreen-package-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

const tool = (name) => path.join(REPOSITORY, "node_modules/.bin", name);

/** What a program prints. It must end with `exit`. */
const output = (cwd, [program, ...args], exit = 0) =>
  new Promise((resolve, reject) =>
    execFile(program, args, { cwd, maxBuffer: Infinity }, (error, stdout, stderr) =>
      (error ? error.code : 0) === exit
        ? resolve(stdout)
        : reject(new Error(`${program} ${args.join(" ")} did not exit with ${exit}:\n${stdout}${stderr}`)),
    ),
  );

/** Two stand-in reviewers that find fault: a command, and a server that only a bundled client can ask. */
const BLOCK = JSON.stringify({ verdict: "BLOCK", concerns: ["It tests a copy."] });
const server = createServer((request, response) => {
  const choices = [{ message: { role: "assistant", content: BLOCK }, finish_reason: "stop" }];
  request.resume().on("end", () => response.end(JSON.stringify({ choices })));
});
await once(server.listen(0, "127.0.0.1").unref(), "listening");
const models = {
  command: { provider: "command", command: ["node", "-p", JSON.stringify(BLOCK)] },
  server: {
    provider: "openai-compatible",
    model: "any",
    baseUrl: `http://127.0.0.1:${server.address().port}`,
  },
};

/** A host with these packages installed. Its `shop` is the example project, with one commit. */
async function install(...packages) {
  const host = mkdtempSync(path.join(scratch, "host-"));
  const shop = path.join(host, "shop");
  cpSync(path.join(REPOSITORY, "test/fixtures/host"), host, { recursive: true });
  cpSync(path.join(REPOSITORY, "examples/shop"), shop, { recursive: true });
  writeFileSync(path.join(shop, "truegreen.config.json"), JSON.stringify({ models }));
  const git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  for (const args of [["init"], ["add", "."], ["commit", "--message=Open the shop"]])
    await output(shop, [...git, ...args]);
  await output(host, ["npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...packages]);
  return host;
}

async function useCommand(host) {
  const command = path.join(host, "node_modules/.bin/truegreen");
  const shop = path.join(host, "shop");
  assert.match(await output(shop, [command], 1), /no-subject[^]*FAIL/);
  assert.match(await output(shop, [command, "review"], 1), /2 BLOCK/);

  const client = new Client({ name: "host", version: "1.0.0" });
  await client.connect(new StdioClientTransport({ command, args: ["mcp"], cwd: shop }));
  const { structuredContent } = await client.callTool({ name: "audit", arguments: {} });
  await client.close();
  assert.equal(structuredContent.status, "FAIL");

  const replace = (file, before, after) =>
    writeFileSync(path.join(shop, file), readFileSync(path.join(shop, file), "utf8").replace(before, after));
  replace("src/price.js", ">= 50", "> 50");
  replace("test/price.test.js", "assert.equal(shipping(50), 0);", "");
  assert.match(await output(shop, [command, "diff", "--format=json"], 1), /"silenced-test"/);
}

async function useLibrary(host) {
  const kindOfSchema = 'require("truegreen/schemas/receipt.json").properties.kind.const';
  assert.equal(await output(host, ["node", "-p", kindOfSchema]), "receipt\n");
  for (const file of ["import.mjs", "require.cjs"])
    assert.equal(await output(host, ["node", file]), "FAIL BLOCK,BLOCK\n");
  await output(host, [tool("jest"), "--testMatch", "**/in-jest.test.cjs"]);
  cpSync(path.join(host, "types.mts"), path.join(host, "types.cts"));
  await output(host, [tool("tsc"), "--typeRoots", path.join(REPOSITORY, "node_modules/@types")]);
}

/** A host that bundles us is told so, and gets no verdict. */
async function useBundled(host) {
  await build({
    entry: [path.join(host, "import.mjs")],
    outDir: path.join(host, "dist"),
    format: ["esm", "cjs"],
    outExtension: ({ format }) => ({ js: format === "esm" ? ".mjs" : ".cjs" }),
    noExternal: [/./],
    splitting: false,
    config: false,
    silent: true,
  });
  for (const file of ["import.mjs", "import.cjs"])
    assert.equal(await output(host, ["node", `dist/${file}`]), "bundled\n");
}

async function fromTarballs() {
  const folder = path.join(scratch, "tarballs");
  const pnpm = ["npm", "run", "-s", "pnpm", "--", "-r", "--include-workspace-root"];
  await output(REPOSITORY, [
    ...pnpm,
    "--filter",
    "!truegreen-examples",
    "pack",
    "--pack-destination",
    folder,
  ]);
  const tarballs = readdirSync(folder).map((name) => path.join(folder, name));
  for (const tarball of tarballs) await output(REPOSITORY, [tool("publint"), "run", "--strict", tarball]);
  const facade = tarballs.find((file) => /truegreen-\d[^/]*$/.test(file));
  await output(REPOSITORY, [tool("attw"), facade, "--profile", "node16"]);

  const host = await install(facade);
  const megabytes = parseInt(await output(host, ["du", "-sm", "node_modules"]));
  assert.ok(megabytes < MOST_INSTALLED_MB, `The install takes ${megabytes} MB.`);
  for (const use of [useLibrary, useBundled, useCommand]) await use(host);
  console.log(`It works from the tarball, and takes ${megabytes} MB.`);

  await followTutorial(facade, path.join(scratch, "tutorial"));
  console.log("The tutorial does what it says.");

  await useCommand(await install(...tarballs.filter((file) => file !== facade)));
  console.log("It works as separate packages.");
}

async function fromGit() {
  const host = await install(`git+file://${REPOSITORY}`);
  for (const use of [useLibrary, useCommand]) await use(host);
  console.log("It works from git.");
}

// To end at the first failure would leave the other install running.
for (const { status, reason } of await Promise.allSettled([fromTarballs(), fromGit()]))
  if (status === "rejected") throw reason;
