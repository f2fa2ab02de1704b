import { subjectReader } from "@truegreen/analyzer";
import type { Advisory, Design } from "@truegreen/core";
import { adviseDesign, adviseTests, storedProof } from "@truegreen/engine";
import type { AdvisePorts, AdviseRequest, DesignRequest, Project } from "@truegreen/engine";
import { stageModel } from "../models.js";
import { step, type Outcome } from "../step.js";
import { auditProject, type AuditOptions } from "./audit.js";
import { reusableReceipt, runProject, type RunOptions } from "./run.js";

export type AdviseOptions = RunOptions & AuditOptions;

export interface AdviseMethods {
  /** Says what to do first. It runs the tests once, unless a receipt already covers the tree as it is. */
  advise(request?: AdviseRequest): Outcome<Advisory>;
  /** Judges the suite's shape, or places the tests of a feature. */
  design(request?: DesignRequest): Outcome<Design>;
}

function advisePorts(
  project: Project,
  options: AdviseOptions,
  request: AdviseRequest | DesignRequest,
): AdvisePorts {
  const { timeout, signal, onEvent } = request;
  const shared = { timeout, signal, onEvent };
  return {
    subjectReader: subjectReader(),
    receipt: (paths) => reusableReceipt(project, paths),
    run: (paths) => runProject(project, options, { paths, full: true, ...shared }),
    audit: (paths, proof) => auditProject(project, options, { paths, proof, smells: true, ...shared }),
    proof: () => storedProof(project),
    model: request.models === false ? undefined : stageModel(project, options, "advice"),
  };
}

export const adviseMethods = (options: AdviseOptions): AdviseMethods => ({
  advise: (request = {}) =>
    step(options, request, (project) =>
      adviseTests(project, advisePorts(project, options, request), request),
    ),
  design: (request = {}) =>
    step(options, request, (project) =>
      adviseDesign(project, advisePorts(project, options, request), request),
    ),
});
