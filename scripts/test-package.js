// Installs the package as users do, from a tarball and from git, and uses it in every way that it offers.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";

const REPOSITORY = path.join(import.meta.dirname, "..");
const scratch = mkdtempSync(path.join(os.tmpdir(), "truegreen-package-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

const tool = (name) => path.join(REPOSITORY, "node_modules/.bin", name);
const sh = (cwd, program, ...args) => execFileSync(program, args, { cwd, stdio: "inherit" });

const USE = `createTruegreen({ cwd: "shop" }).check().map((check) => check.status)`;
const CONSUMER = {
  "package.json": '{ "private": true }',
  "import.mjs": `import { createTruegreen } from "truegreen"; ${USE}.map(console.log);`,
  "require.cjs": `const { createTruegreen } = require("truegreen"); ${USE}.map(console.log);`,
  "in-jest.test.cjs": `const { createTruegreen } = require("truegreen");
    test("checks", async () => expect((await ${USE})._unsafeUnwrap()).toBe("FAIL"), 60000);`,
  ...Object.fromEntries(
    ["types.mts", "types.cts"].map((name) => [
      name,
      `import { createTruegreen, type Status } from "truegreen";
       import { validateReceipt } from "truegreen/core";
       import { aReceipt } from "truegreen/core/testing";
       void createTruegreen().run().map((receipt): Status => receipt.status).map(() => validateReceipt(aReceipt()));
       // @ts-expect-error The types are real, not \`any\`.
       void createTruegreen().run({ paths: 1 });`,
    ]),
  ),
};

function use(label, ...install) {
  console.log(`\nInstalled from ${label}`);
  const project = mkdtempSync(path.join(scratch, "project-"));
  for (const [name, text] of Object.entries(CONSUMER)) writeFileSync(path.join(project, name), text);
  cpSync(path.join(REPOSITORY, "examples/shop"), path.join(project, "shop"), { recursive: true });
  sh(project, "npm", "install", "--no-audit", "--no-fund", "--loglevel=error", "@types/node@20", ...install);

  const output = (program, ...args) => spawnSync(program, args, { cwd: project, encoding: "utf8" }).stdout;
  assert.match(
    output(path.join(project, "node_modules/.bin/truegreen"), "--cwd", "shop"),
    /no-subject[^]*FAIL/,
  );
  assert.equal(
    output("node", "-p", 'require("truegreen/schemas/receipt.json").properties.kind.const'),
    "receipt\n",
  );
  for (const file of ["import.mjs", "require.cjs"]) assert.equal(output("node", file), "FAIL\n");
  sh(
    project,
    tool("tsc"),
    "--noEmit",
    "--strict",
    "--module",
    "node16",
    "--types",
    "node",
    "types.mts",
    "types.cts",
  );
  sh(project, tool("jest"), "--testMatch", "**/in-jest.test.cjs");
}

const tarballs = path.join(scratch, "tarballs");
mkdirSync(tarballs);
const pack = [
  "-r",
  "--include-workspace-root",
  "--filter",
  "!truegreen-examples",
  "pack",
  "--pack-destination",
  tarballs,
];
sh(REPOSITORY, "npm", "run", "-s", "pnpm", "--", "--silent", ...pack);
const packed = readdirSync(tarballs).map((name) => path.join(tarballs, name));
for (const tarball of packed) sh(REPOSITORY, tool("publint"), "run", "--strict", tarball);

const facade = packed.find((file) => /truegreen-\d[^/]*$/.test(file));
sh(REPOSITORY, tool("attw"), facade, "--profile", "node16", "--quiet");
use("the tarball", facade);
use("git", `git+file://${REPOSITORY}`);

console.log("\nInstalled as separate packages");
const separate = mkdtempSync(path.join(scratch, "separate-"));
writeFileSync(path.join(separate, "package.json"), CONSUMER["package.json"]);
sh(
  separate,
  "npm",
  "install",
  "--no-audit",
  "--no-fund",
  "--loglevel=error",
  ...packed.filter((file) => file !== facade),
);
const shop = ["--cwd", path.join(REPOSITORY, "examples/shop"), "--out-dir", path.join(separate, "out")];
const { stdout } = spawnSync(path.join(separate, "node_modules/.bin/truegreen"), shop, { encoding: "utf8" });
assert.match(stdout, /2 passed[^]*FAIL/);
