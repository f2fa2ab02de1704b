import { sourceAnalyzer, type CustomRule } from "@truegreen/analyzer";
import type { AnalysisName, AnalysisReport, Analyzer, Audit } from "@truegreen/core";
import {
  analyseTests,
  auditTests,
  messageOf,
  refuse,
  type AnalyzeRequest,
  type AuditRequest,
  type Project,
} from "@truegreen/engine";
import type { ProjectOptions } from "../load-project.js";
import { auditModels, type ModelOptions } from "../models.js";
import { step, type Outcome } from "../step.js";

export interface AuditOptions extends ProjectOptions, ModelOptions {
  /** Rules of your own, which the built-in analyzer runs beside its trust rules. */
  rules?: readonly CustomRule[];
  /** Reads the test files, in place of the built-in analyzer. */
  analyzer?: Analyzer;
}

export interface AuditMethods {
  /** Finds the tests that cannot prove what they claim. It never executes project code. */
  audit(request?: AuditRequest): Outcome<Audit>;
  /** One of the four per-file analyses by itself: line counts, skip markers, data flow or integration mocks. */
  analyze<Name extends AnalysisName>(request: AnalyzeRequest<Name>): Outcome<AnalysisReport<Name>>;
}

export function analyzerOf({ analyzer, rules }: AuditOptions): Analyzer {
  if (analyzer && rules) {
    refuse(
      "bad-option",
      "`rules` are run by the built-in analyzer only.",
      "Leave out `rules` or `analyzer`.",
    );
  }
  try {
    return analyzer ?? sourceAnalyzer({ rules });
  } catch (error) {
    refuse("bad-option", `A custom rule cannot be used: ${messageOf(error)}`, "See docs/audit.md.");
  }
}

export const auditProject = (
  project: Project,
  options: AuditOptions,
  request: AuditRequest,
): Promise<Audit> =>
  auditTests(
    project,
    { analyzer: analyzerOf(options), models: request.models ? auditModels(project, options) : undefined },
    request,
  );

export const auditMethods = (options: AuditOptions): AuditMethods => ({
  audit: (request = {}) => step(options, request, (project) => auditProject(project, options, request)),
  analyze: (request) =>
    step(options, request, (project) => analyseTests(project, { analyzer: analyzerOf(options) }, request)),
});
