// Runs the runner tests on the other supported versions of Node, Jest and Vitest, and under pnpm and Yarn.
// It needs micromamba for Node 22 and 24, unless NODE_22 and NODE_24 name folders that hold a `node`.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";

const HOME = path.join(os.tmpdir(), "truegreen-versions");
const RUNNER_TESTS = ["test/conformance.test.ts", "test/runners.test.ts"];
const MANAGERS = ["pnpm@10", "yarn@1", "berry@npm:@yarnpkg/cli-dist@4"];

const MATRIX = [
  { node: 20, packages: ["jest@29", "vitest@3", "vite@6"], args: [...RUNNER_TESTS, "-t", "jest|vitest"] },
  { node: 22, packages: ["jest@30", "vitest@5"], args: RUNNER_TESTS },
  { node: 24, packages: ["jest@29", "vitest@4"], args: RUNNER_TESTS },
  { node: 20, packages: MANAGERS, args: ["test/package-managers.test.ts"] },
];

function nodeFolder(major) {
  if (process.versions.node.startsWith(`${major}.`)) return path.dirname(process.execPath);
  if (process.env[`NODE_${major}`]) return process.env[`NODE_${major}`];
  const prefix = path.join(HOME, `node-${major}`);
  const args = [
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    prefix,
    "--channel",
    "conda-forge",
    `nodejs=${major}`,
  ];
  if (!existsSync(prefix)) execFileSync("micromamba", args, { stdio: "inherit" });
  return path.join(prefix, "bin");
}

function install(packages, env) {
  const folder = path.join(HOME, packages.join("+").replace(/[^\w+]/g, "-"));
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, "package.json"), "{}");
  // Both Yarns call their program `yarn`, so the tests link the one that they want.
  const flags = packages === MANAGERS ? ["--no-bin-links"] : [];
  execFileSync("npm", ["install", "--silent", ...flags, ...packages], { cwd: folder, env, stdio: "inherit" });
  return path.join(folder, "node_modules");
}

for (const { node, packages, args } of MATRIX) {
  console.log(`\nNode ${node}: ${packages.join(", ")}`);
  const env = { ...process.env, PATH: [nodeFolder(node), process.env.PATH].join(path.delimiter) };
  env[packages === MANAGERS ? "MANAGER_MODULES" : "RUNNER_MODULES"] = install(packages, env);
  const vitest = ["node_modules/vitest/vitest.mjs", "run", ...args];
  if (spawnSync("node", vitest, { env, stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
