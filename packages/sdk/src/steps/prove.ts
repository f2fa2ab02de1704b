import { sourceInstrumenter } from "@truegreen/analyzer";
import type { Proof } from "@truegreen/core";
import { proveTests, type Project, type ProvePorts, type ProveRequest } from "@truegreen/engine";
import { step, type Outcome } from "../step.js";
import { analyzerOf, type AuditOptions } from "./audit.js";
import { runPorts, type RunOptions } from "./run.js";

export type ProveOptions = RunOptions & AuditOptions;

export interface ProveMethods {
  /** Breaks production code in a copy of the project, and gives each test a verdict by what it notices. */
  prove(request?: ProveRequest): Outcome<Proof>;
}

const proverPorts = (options: ProveOptions): ProvePorts => ({
  runners: runPorts(options).runners,
  analyzer: analyzerOf(options),
  instrumenter: sourceInstrumenter(),
});

export const proveProject = (
  project: Project,
  options: ProveOptions,
  request: ProveRequest,
): Promise<Proof> => proveTests(project, proverPorts(options), request);

export const proveMethods = (options: ProveOptions): ProveMethods => ({
  prove: (request = {}) => step(options, request, (project) => proveProject(project, options, request)),
});
