import { appendFileSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { SHARED } from "@truegreen/core/trials";
import type { Session } from "@truegreen/runner-kit";
import { exitCleanly, proofSettings } from "@truegreen/runner-kit/proving";
import type { TestProject, Vitest } from "vitest/node";
import { listenToVitest } from "../listen-to-vitest.js";

/** Gives each of Vitest's projects a test runner that extends its own. Plugins and transforms are left alone. */
export function proveWithVitest(session: Session): void {
  const before = process.argv.length;
  listenToVitest(session, (vitest) => {
    exitCleanly();
    const { directory } = proofSettings(session);
    const projects = [...new Set([vitest.getRootProject(), ...vitest.projects])];
    for (const [position, project] of projects.entries()) {
      const { config } = project;
      if (config.browser.enabled) leaveToBrowser(project, directory);
      config.runner = writeRunner(project, vitest, position, directory);
      config.snapshotOptions.updateSnapshot = "none";
      config.typecheck.enabled = false;
      Object.assign(config, { bail: 0, silent: true, includeTaskLocation: false });
      Object.assign(config.sequence, { shuffle: false });
      // A context that is made once for each file cannot load it afresh.
      if (config.pool.startsWith("vm")) config.pool = "forks";
      if (!config.maxWorkers && Reflect.get(config, "fileParallelism") !== false) {
        config.maxWorkers = os.availableParallelism();
      }
    }
  });
  // The listener adds its flags only where this process is Vitest's.
  if (process.argv.length === before) return;
  process.argv = process.argv.filter((arg) => !/^--coverage($|[.=])/.test(arg));
  process.argv.splice(
    process.argv.includes("--") ? process.argv.indexOf("--") : Infinity,
    0,
    "--no-coverage",
  );
}

/** Runs none of a project's files, and tells the engine which they are. */
function leaveToBrowser(project: TestProject, directory: string): void {
  const glob = project.globTestFiles.bind(project);
  project.globTestFiles = async (filters) => {
    const found = await glob(filters);
    const files = Object.values(found).flat();
    appendFileSync(path.join(directory, SHARED.inBrowser), files.map((file) => `${file}\n`).join(""));
    // Before Vitest 2.1, the files come as one list.
    return Array.isArray(found) ? ([] as never) : { testFiles: [], typecheckTestFiles: [] };
  };
}

/** The module must lie in the project, to import the project's own Vitest. */
function writeRunner(
  { config }: TestProject,
  { version }: Vitest,
  position: number,
  directory: string,
): string {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  const text = JSON.stringify;
  const bundle = fileURLToPath(new URL("../dist/vitest-prove-runner.cjs", import.meta.url));
  const isRecent = major > 4 || (major === 4 && minor > 0);
  const endsTry = isRecent ? "after-retry" : major >= 3 ? "on-finished" : "at-next-try";
  const lines = isRecent
    ? ['import { TestRunner as Base } from "vitest";', "const getFn = Base.getTestFn;"]
    : ['import { VitestTestRunner as Base } from "vitest/runners";', 'import { getFn } from "vitest/suite";'];
  const fromVitest = createRequire(
    createRequire(realpathSync(process.argv[1] ?? "")).resolve("vitest/package.json"),
  );
  lines.push(
    'import { vi } from "vitest";',
    major < 4
      ? `import { startTests } from ${text(fromVitest.resolve("@vitest/runner"))};`
      : "const startTests = undefined;",
    config.runner ? `import Own from ${text(config.runner)};` : "const Own = Base;",
    `const { provingRunner } = process.getBuiltinModule("node:module").createRequire(${text(bundle)})(${text(bundle)});`,
    `export default provingRunner(Own, { vi, getFn, startTests, endsTry: ${text(endsTry)}, directory: ${text(directory)} });`,
  );
  const file = path.join(process.cwd(), "node_modules", ".truegreen", `runner-${position}.mjs`);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, lines.join("\n"));
  return file;
}
