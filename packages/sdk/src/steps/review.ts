import type { Quorum, Receipt } from "@truegreen/core";
import { bundleOf, reviewRun, type Project } from "@truegreen/engine";
import { reviewerModels } from "../models.js";
import { step, type Outcome } from "../step.js";
import { auditProject, type AuditOptions } from "./audit.js";
import { receiptFor, runPorts, runProject, type EvidenceRequest, type RunOptions } from "./run.js";

export type ReviewOptions = RunOptions & AuditOptions;

export interface ReviewRequest extends EvidenceRequest {
  /** A git ref: run and review only the tests that the changes since can affect. */
  since?: string;
  /** Record what would be sent, and send nothing. */
  dryRun?: boolean;
}

export interface ReviewMethods {
  /** Asks independent models whether a green run can be trusted. It runs the tests only where no fresh receipt covers them. */
  review(request?: ReviewRequest): Outcome<Quorum>;
}

/** Reviews the given receipt's run, or else the latest one that covers the paths. */
export async function reviewProject(
  project: Project,
  options: ReviewOptions,
  request: ReviewRequest & { receipt?: Receipt },
): Promise<Quorum> {
  const { paths, since, dryRun, timeout, signal, onEvent } = request;
  // A mistake in the configuration is reported before any test runs.
  const reviewers = reviewerModels(project, options);
  const scope = { paths, timeout, signal, onEvent };
  const receipt =
    request.receipt ??
    (await (since === undefined
      ? receiptFor(project, options, scope)
      : runProject(project, options, { ...scope, since })));
  const narrowing = { paths: request.receipt ? undefined : paths, production: true };
  const bundle = await bundleOf(project, runPorts(options), receipt, narrowing);
  const audit = (files: readonly string[]) => auditProject(project, options, { ...scope, paths: files });
  return reviewRun(
    project,
    { reviewers, audit },
    { receipt, bundle },
    { dryRun, timeoutSeconds: timeout, signal, onEvent },
  );
}

export const reviewMethods = (options: ReviewOptions): ReviewMethods => ({
  review: (request = {}) => step(options, request, (project) => reviewProject(project, options, request)),
});
