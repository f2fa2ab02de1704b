// Runs the runner tests on the oldest and newest supported versions of Node and of each runner, and under pnpm and Yarn,
// and `prove` through the transforms that projects bring. Arguments, such as `ava@4`, keep it to the rows that install those.
// It needs micromamba for Node 22 and 24, unless NODE_22 and NODE_24 name folders that hold a `node`.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";

const HOME = path.join(os.tmpdir(), "truegreen-versions");
const RUNNER_TESTS = ["test/conformance.test.ts", "test/runners.test.ts"];
const MANAGERS = ["pnpm@10", "yarn@1", "berry@npm:@yarnpkg/cli-dist@4"];
const TRANSFORMS =
  `jest@29 jest-environment-jsdom@29 @types/jest@29 ts-jest@29 typescript@5 @swc/core@1 @swc/jest@0.2
  @babel/preset-env@7 @babel/preset-react@7 @babel/preset-typescript@7 tsx@4 vitest@3 vite@6 jsdom@26
  @vitejs/plugin-react@4 react@18 react-dom@18 @testing-library/react@16 @testing-library/dom@10
  vue@3 @vitejs/plugin-vue@5 @vue/test-utils@2 svelte@5 @sveltejs/vite-plugin-svelte@5 @testing-library/svelte@5
  mocha@10 @vitest/browser@3 playwright@1`.split(/\s+/);

const MOCHA = ["mocha", "mocha --parallel"];

/** A row that holds one runner to the conformance suite, in each of these dialects. */
const conformance = (node, packages, dialects) => ({ node, packages, dialects, args: [RUNNER_TESTS[0]] });

const MATRIX = [
  conformance(20, ["vitest@1.0", "vite@5"], ["vitest"]),
  conformance(20, ["vitest@2"], ["vitest"]),
  // On today's Node, the workers of Mocha 8 do not start, with or without truegreen.
  conformance(20, ["mocha@8.2"], ["mocha"]),
  conformance(20, ["mocha@9"], ["mocha --parallel"]),
  conformance(24, ["mocha@12"], MOCHA),
  conformance(20, ["@playwright/test@1.40"], ["playwright"]),
  conformance(24, ["@playwright/test@1"], ["playwright"]),
  conformance(20, ["ava@4.0"], ["ava"]),
  conformance(24, ["ava@8"], ["ava"]),
  conformance(20, ["jasmine@3.99"], ["jasmine"]),
  conformance(24, ["jasmine@7"], ["jasmine", "jasmine --parallel"]),
  { node: 20, packages: ["jest@29", "vitest@3", "vite@6"], args: [...RUNNER_TESTS, "-t", "jest|vitest"] },
  { node: 22, packages: ["jest@30", "vitest@5"], args: RUNNER_TESTS },
  { node: 24, packages: ["jest@29", "vitest@4"], args: RUNNER_TESTS },
  { node: 20, packages: MANAGERS, args: ["test/package-managers.test.ts"] },
  { node: 20, packages: TRANSFORMS, args: ["test/prove-transforms.test.ts"] },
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
  const folder = path.join(
    HOME,
    packages
      .slice(0, 3)
      .join("+")
      .replace(/[^\w+]/g, "-"),
  );
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, "package.json"), "{}");
  // Both Yarns call their program `yarn`, so the tests link the one that they want.
  const flags = packages === MANAGERS ? ["--no-bin-links"] : [];
  execFileSync("npm", ["install", "--silent", ...flags, ...packages], { cwd: folder, env, stdio: "inherit" });
  return path.join(folder, "node_modules");
}

const wanted = process.argv.slice(2);
const rows = MATRIX.filter(({ packages }) => !wanted.length || packages.some((one) => wanted.includes(one)));
if (rows.length === 0) throw new Error(`No row installs ${wanted.join(" or ")}.`);

for (const { node, packages, dialects = ["jest", "vitest", "node"], args } of rows) {
  console.log(`\nNode ${node}: ${packages.join(", ")}`);
  const env = { ...process.env, PATH: [nodeFolder(node), process.env.PATH].join(path.delimiter) };
  env.DIALECTS = dialects.join();
  env[packages === MANAGERS ? "MANAGER_MODULES" : "RUNNER_MODULES"] = install(packages, env);
  const vitest = ["node_modules/vitest/vitest.mjs", "run", ...args];
  if (spawnSync("node", vitest, { env, stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
