import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import {
  claimProcess,
  COVERAGE_UNCHECKED,
  describeError,
  handOver,
  isNarrowed,
  isSelected,
  SELF_NARROWED,
  withdraw,
  type EventLog,
  type Session,
} from "@truegreen/runner-kit/internal";
import type { TestProject, Vitest } from "vitest/node";
import { allowOriginals } from "./allow-originals.js";
import { forOldVitest } from "./old-vitest.js";
import { restoreOwnReporters } from "./own-reporters.js";
import { reporterClass } from "./reporter.js";

const RUNS_NO_TESTS = ["bench", "list", "init", "--version", "-v", "--help", "-h", "--clearCache"];

/** Adds our reporter to Vitest's command line. `onInit` is called once Vitest has read its configuration. */
export function listenToVitest(
  session: Session,
  onInit?: (vitest: Vitest, log: EventLog) => void | Promise<void>,
): void {
  const [, program = "", ...args] = process.argv;
  const isVitest = /[\\/](\.bin[\\/]vitest|vitest[\\/](vitest\.mjs|dist[\\/]cli\.js))$/.test(program);
  if (!isVitest || RUNS_NO_TESTS.includes(args[0] ?? "")) return;
  // That replays stored results, which are no evidence of this run.
  if (args.some((arg) => /^--merge-?reports/i.test(arg))) return;
  const requireFromVitest = createRequire(createRequire(program).resolve(program));
  const { version } = requireFromVitest("vitest/package.json") as { version: string };
  const log = claimProcess(session, { name: "vitest", version });
  if (!log) return;
  withdraw(session);
  const major = Number.parseInt(version);
  if (major < 1) {
    log({
      type: "unsupported",
      message: `Vitest ${version} is too old to listen to.`,
      hint: "Upgrade to Vitest 1 or later. `truegreen audit` works as it is.",
    });
    log({ type: "end" });
    process.exit(1);
  }

  const hasReporterFlag = args.some((arg) => /^--reporter(=|$)/.test(arg));
  const flags = [`--reporter=${placeReporter(session)}`, ...(args.includes("--run") ? [] : ["--run"])];
  process.argv.splice(args.includes("--") ? process.argv.indexOf("--") : Infinity, 0, ...flags);

  const prepare = async (vitest: Vitest) => {
    for (const project of new Set([vitest.getRootProject(), ...vitest.projects])) {
      prepareProject(project, session, log);
    }
    if (vitest.config.changed) log(SELF_NARROWED);
    if (isNarrowed(session)) {
      vitest.config.passWithNoTests = true;
      const provider = (vitest as { coverageProvider?: { options?: { thresholds?: object } } | null })
        .coverageProvider;
      if (Object.values(provider?.options?.thresholds ?? {}).some(Boolean)) log(COVERAGE_UNCHECKED);
      Object.assign(provider?.options ?? {}, { thresholds: undefined });
    }
    await onInit?.(vitest, log);
    if (!hasReporterFlag) await restoreOwnReporters(vitest, requireFromVitest);
  };
  const Reporter = reporterClass(log, prepare);
  handOver("vitest-reporter", major < 3 ? forOldVitest(Reporter, version) : Reporter);
}

/** Vite 6 refuses to load a file outside the project, but Vitest leaves one in a `node_modules` folder to Node. */
function placeReporter({ logDirectory }: Session): string {
  const file = path.join(logDirectory, "node_modules", `reporter-${process.pid}.mjs`);
  mkdirSync(path.dirname(file), { recursive: true });
  copyFileSync(new URL("../dist/vitest-reporter.mjs", import.meta.url), file);
  return file;
}

/** A set-up file, the one way into the workers that leaves the project's runner and environment alone. */
function placeVariableWatch({ logDirectory }: Session): string {
  const file = path.join(logDirectory, "node_modules", `variables-${process.pid}.mjs`);
  const bundle = JSON.stringify(fileURLToPath(new URL("../dist/vitest-variables.cjs", import.meta.url)));
  const loaded = `process.getBuiltinModule("node:module").createRequire(${bundle})(${bundle})`;
  writeFileSync(file, `${loaded}.watchVariables(${JSON.stringify(logDirectory)});\n`);
  return file;
}

function prepareProject(project: TestProject, session: Session, log: EventLog): void {
  project.config.includeTaskLocation = true;
  allowOriginals(project);
  // The prover, which has settings, reports the variables itself.
  if (!session.settings && !project.config.browser.enabled)
    project.config.setupFiles = [placeVariableWatch(session), ...project.config.setupFiles];
  if (session.seed !== undefined)
    Object.assign(project.config.sequence, { shuffle: true, seed: session.seed });

  // A file argument is matched as a substring, and would add to those in the project's script.
  const glob = project.globTestFiles.bind(project);
  project.globTestFiles = async (filters) => {
    const found = await glob(filters);
    const wanted = (file: string) => isSelected(session, file);
    log({
      type: "plan",
      files: [],
      leftOut: Object.values(found)
        .flat()
        .filter((file) => !wanted(file)),
    });
    // Before Vitest 2.1, the files come as one list.
    if (Array.isArray(found)) return found.filter(wanted) as unknown as typeof found;
    return {
      testFiles: found.testFiles.filter(wanted),
      typecheckTestFiles: found.typecheckTestFiles.filter(wanted),
    };
  };

  // Vitest 4 prints a failing global teardown and exits 0.
  const internals = project as unknown as { _teardownGlobalSetup?: () => Promise<void> };
  const teardown = internals._teardownGlobalSetup?.bind(project);
  internals._teardownGlobalSetup = async () =>
    teardown?.().catch((error: unknown) => {
      log({ type: "failure", of: "hook", error: describeError(error) });
      throw error;
    });
}
