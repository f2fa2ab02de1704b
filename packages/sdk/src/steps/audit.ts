import type { Analyzer, Audit } from "@truegreen/core";
import { auditTests, refuse, type AuditRequest, type Project } from "@truegreen/engine";
import type { ProjectOptions } from "../load-project.js";
import { step, type Outcome } from "../step.js";

export interface AuditOptions extends ProjectOptions {
  /** Reads the test files, in place of the built-in analyzer. */
  analyzer?: Analyzer;
}

export interface AuditMethods {
  /** Finds the tests that cannot prove what they claim. It never executes project code. */
  audit(request?: AuditRequest): Outcome<Audit>;
}

export const analyzerOf = (options: AuditOptions): Analyzer =>
  options.analyzer ?? refuse("no-analyzer", "There is no analyzer.", "Pass one as `analyzer`.");

export const auditProject = (
  project: Project,
  options: AuditOptions,
  request: AuditRequest,
): Promise<Audit> => auditTests(project, { analyzer: analyzerOf(options) }, request);

export const auditMethods = (options: AuditOptions): AuditMethods => ({
  audit: (request = {}) => step(options, request, (project) => auditProject(project, options, request)),
});
