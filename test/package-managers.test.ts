// These install from the registry, so only `npm run test:versions` runs them.
import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { createProject } from "./support/project.js";
import { FAILS, PASSES, RUNNERS } from "./support/runners.js";

const MANAGERS = [
  { name: "pnpm", program: "pnpm", script: "pnpm/bin/pnpm.cjs", all: "pnpm -r --no-bail test", linker: "" },
  {
    name: "Yarn 1",
    program: "yarn",
    script: "yarn/bin/yarn.js",
    all: "yarn workspaces run test",
    linker: "",
  },
  ...["node-modules", "pnp"].map((linker) => ({
    name: `Yarn 4, ${linker}`,
    program: "yarn",
    script: "berry/bin/yarn.js",
    all: "yarn workspaces foreach --all --exclude root run test",
    linker,
  })),
];

describe.each(MANAGERS)("$name", ({ program, script, all, linker }) => {
  it("sums a workspace's runners, with a root script and without one", async () => {
    // Under Plug'n'Play a script must keep the options that Yarn gives it.
    const options = linker === "pnp" ? "" : "NODE_OPTIONS=--no-warnings ";
    const member = (name: string, test: string, more: object) => ({
      name,
      version: "1.0.0",
      scripts: { test },
      ...more,
    });
    const root = { name: "root", private: true, workspaces: ["packages/*"] };
    const project = createProject({
      "package.json": root,
      ...(program === "pnpm" ? { "pnpm-workspace.yaml": "packages: [packages/*]" } : { "yarn.lock": "" }),
      ".gitignore": ".yarn\n",
      "packages/a/package.json": member("a", `${options}jest`, { devDependencies: { jest: "29" } }),
      "packages/a/a.test.js": `${RUNNERS.jest.imports} ${PASSES}`,
      "packages/b/package.json": member("b", `${options}vitest`, {
        type: "module",
        devDependencies: { vitest: "3", vite: "6" },
      }),
      "packages/b/b.test.js": `${RUNNERS.vitest.imports} ${PASSES} ${PASSES}`,
      "packages/c/package.json": member("c", `${options}node --test || true`, { type: "module" }),
      "packages/c/c.test.js": `${RUNNERS.node.imports} ${PASSES} ${FAILS}`,
      [`bin/${program}`]: `#!/bin/sh\nexec node "${path.join(process.env.MANAGER_MODULES ?? "", script)}" "$@"\n`,
    });
    chmodSync(path.join(project.root, "bin", program), 0o755);
    const registry = execFileSync("npm", ["config", "get", "registry"], { encoding: "utf8" }).trim();
    const berry = {
      YARN_NODE_LINKER: linker,
      YARN_NPM_REGISTRY_SERVER: registry,
      YARN_UNSAFE_HTTP_WHITELIST: new URL(registry).hostname,
      YARN_ENABLE_IMMUTABLE_INSTALLS: "false",
      YARN_ENABLE_TELEMETRY: "0",
    };
    const classic = {
      YARN_REGISTRY: registry,
      YARN_IGNORE_ENGINES: "true",
      YARN_DISABLE_SELF_UPDATE_CHECK: "true",
    };
    const PATH = [path.join(project.root, "bin"), process.env.PATH].join(path.delimiter);
    const env = { PATH, ...(linker ? berry : { ...classic, YARN_NPM_REGISTRY_SERVER: undefined }) };
    execFileSync(program, ["install"], { cwd: project.root, env: { ...process.env, ...env } });

    const run = async () => JSON.parse((await project.cli(["run", "--format", "json"], { env })).stdout);
    const expected = { status: "FAIL", counts: { passed: 4, failed: 1 }, blockers: [] };
    const byPackage = await run();
    expect(byPackage).toMatchObject(expected);
    expect(byPackage.commands.map(({ command }: { command: string }) => command)).toEqual(
      Array(3).fill(`${program} run test`),
    );

    project.write({ "package.json": { ...root, scripts: { test: all } } });
    expect(await run()).toMatchObject({ ...expected, commands: [{ directory: "." }] });
  });
});
