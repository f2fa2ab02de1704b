// Tries a project as `check` would, and leaves none of our documents in it.
import type { Audit } from "@truegreen/core/audit";
import type { Operation } from "@truegreen/core/contract";
import type { Receipt } from "@truegreen/core/run";
import { createExecutor } from "../../execution/executor.js";
import { testJobs, type TestJob } from "../../execution/test-jobs.js";
import type { Ports } from "../../ports.js";
import { projectFiles } from "../../project/files.js";
import type { Project } from "../../project/project.js";
import { withScratch } from "../../project/scratch.js";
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
  /** With no baseline applied. */
  audit?: Audit;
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
    if (request.run === false) {
      const audit = await attempt(() => auditTests(project, ports, limits), signal);
      return { command, jobs, failedPrechecks: [], audit: audit.unwrapOr(undefined) };
    }

    // A precheck that the configuration names is the team's own choice.
    const packages = jobs.map(({ directory }) => directory);
    const executor = createExecutor(project, ports.runners, limits);
    const tried = await precheck(project, executor, packages, config.precheck === undefined);
    // One that could not start, as before an install, has not failed.
    const failed = tried.blockers?.length ? [] : (tried.commands ?? []).filter(({ exit }) => exit !== 0);
    const failedPrechecks = failed.map(
      (one) => `\`${one.command}\`${one.directory === "." ? "" : ` in ${one.directory}`}`,
    );
    const { receipt, audit } = await check(project, ports, { ...limits, precheck: false });
    return { command, jobs, failedPrechecks, receipt, audit };
  });
