// Tries a project as `check` would, and leaves none of our documents in it.
import path from "node:path";
import { baselineSchema, type Baseline } from "@truegreen/core/audit";
import type { Operation } from "@truegreen/core/contract";
import { NOT_FOUND, type Receipt } from "@truegreen/core/run";
import { createExecutor } from "../../execution/executor.js";
import { testJobs, type TestJob } from "../../execution/test-jobs.js";
import type { Ports } from "../../ports.js";
import { projectFiles } from "../../project/files.js";
import type { Project } from "../../project/project.js";
import { withScratch } from "../../project/scratch.js";
import { readDocument } from "../../project/store.js";
import { attempt } from "../../refusal.js";
import { auditTests } from "../audit/audit.js";
import { check } from "../check/check.js";
import { precheck } from "../run/precheck.js";
import { findCommand } from "./find-command.js";

export interface SurveyRequest extends Operation {
  /** False runs neither the tests nor the precheck. */
  run?: boolean;
  /** Seconds for each step. */
  timeout?: number;
}

export interface Survey {
  /** The command to configure, where the default would be the wrong one. */
  command?: string;
  jobs: TestJob[];
  /** The commands of the precheck that fail. */
  failedPrechecks: string[];
  receipt?: Receipt;
  /** How many test files could not be audited. */
  unaudited: number;
  /** Accepts all that the audit finds now. Absent where there is no test. */
  baseline?: Baseline;
}

export const survey = (given: Project, ports: Ports, request: SurveyRequest): Promise<Survey> =>
  withScratch(async (outDir) => {
    const { signal, onEvent, timeout = given.config.timeout } = request;
    const limits = { signal, onEvent, timeout };
    const files = await projectFiles(given);
    const command = findCommand(given, ports.runners, await testJobs(given, ports.runners, files));
    const config = { ...given.config, baseline: false as const, ...(command && { command }) };
    const project = { ...given, config, outDir };
    const jobs = await testJobs(project, ports.runners, files);
    const tried = request.run === false ? undefined : await tryTests(project, ports, jobs, limits);

    const baselineFile = path.join(outDir, "baseline.json");
    const accepting = {
      paths: tried?.audited,
      updateBaseline: true,
      baseline: baselineFile,
      signal,
      timeout,
    };
    const audit = (await attempt(() => auditTests(project, ports, accepting), signal)).unwrapOr(undefined);
    return {
      command,
      jobs,
      failedPrechecks: tried?.failedPrechecks ?? [],
      receipt: tried?.receipt,
      unaudited: audit?.problems.length ?? 0,
      baseline: audit && readDocument(baselineFile, "baseline", baselineSchema),
    };
  });

async function tryTests(
  project: Project,
  ports: Ports,
  jobs: readonly TestJob[],
  limits: Operation & { timeout: number },
) {
  const packages = jobs.map(({ directory }) => directory);
  const executor = createExecutor(project, ports.runners, limits);
  // A precheck that the configuration names is the team's own choice.
  const { commands = [] } = await precheck(
    project,
    executor,
    packages,
    project.config.precheck === undefined,
  );
  const failedPrechecks = commands
    // One that could not start, as before an install, has not failed.
    .filter(({ exit }) => exit && exit !== NOT_FOUND)
    .map(({ command, directory }) => `\`${command}\`${directory === "." ? "" : ` in ${directory}`}`);
  const { receipt, audit } = await check(project, ports, { ...limits, precheck: false });
  // Among these are the tests with names that only their runner knows.
  return { failedPrechecks, receipt, audited: audit.files.map(({ file }) => file) };
}
