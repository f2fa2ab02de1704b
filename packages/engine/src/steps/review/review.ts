import type { Quorum } from "@truegreen/core/review";
import type { Receipt } from "@truegreen/core/run";
import type { Ports } from "../../ports.js";
import type { Project } from "../../project/project.js";
import { auditTests } from "../audit/audit.js";
import { receiptFor, type EvidenceRequest } from "../run/receipt-for.js";
import { run } from "../run/run.js";
import { bundleOf } from "./bundle.js";
import { reviewRun } from "./review-run.js";

export interface ReviewRequest extends EvidenceRequest {
  /** A git ref: run and review only the tests that the changes since can affect. */
  since?: string;
  /** Record what would be sent, and send nothing. */
  dryRun?: boolean;
}

/** The review step. It reviews the given receipt's run, or else the latest one that covers the paths. */
export async function review(
  project: Project,
  ports: Ports,
  request: ReviewRequest & { receipt?: Receipt },
): Promise<Quorum> {
  const { paths, since, dryRun, timeout, signal, onEvent } = request;
  // A mistake in the configuration is reported before any test runs.
  const reviewers = ports.models.reviewers();
  const scope = { paths, timeout, signal, onEvent };
  const receipt =
    request.receipt ??
    (await (since === undefined
      ? receiptFor(project, ports, scope)
      : run(project, ports, { ...scope, since })));
  const bundle = await bundleOf(project, ports, receipt, {
    paths: request.receipt ? undefined : paths,
    production: true,
  });
  const audit = (files: readonly string[]) => auditTests(project, ports, { ...scope, paths: files });
  const consultation = { dryRun, timeoutSeconds: timeout, signal, onEvent };
  return reviewRun(project, { reviewers, audit }, { receipt, bundle }, consultation);
}
