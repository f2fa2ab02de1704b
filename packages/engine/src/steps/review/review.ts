import type { Diff } from "@truegreen/core/diff";
import type { Quorum } from "@truegreen/core/review";
import type { Receipt } from "@truegreen/core/run";
import type { Ports } from "../../ports.js";
import type { Project } from "../../project/project.js";
import { auditTests } from "../audit/audit.js";
import { withBase } from "../diff/base-policy.js";
import { runAndJudge } from "../diff/diff.js";
import { receiptFor, type EvidenceRequest } from "../run/receipt-for.js";
import { bundleOf } from "./bundle.js";
import { reviewRun } from "./review-run.js";

export interface ReviewRequest extends EvidenceRequest {
  /** A git ref: review the change since, with what `diff` finds, and only the tests that it can affect. */
  since?: string;
  /** Record what would be sent, and send nothing. */
  dryRun?: boolean;
}

/** The review step. It reviews the given receipt's run, or else the latest one that covers the paths. */
export async function review(
  project: Project,
  ports: Ports,
  request: ReviewRequest & { receipt?: Receipt; diff?: Diff },
): Promise<Quorum> {
  const { paths, since, dryRun, timeout, signal, onEvent } = request;
  // A mistake in the configuration is reported before any test runs.
  const reviewers = ports.models.reviewers();
  const scope = { paths, timeout, signal, onEvent };
  if (since !== undefined) {
    return withBase(project, ports, since, async (judged) => {
      const { diff, receipt } = await runAndJudge(judged, { ...scope, breakCode: false });
      return review(judged.project, judged.ports, { ...request, since: undefined, receipt, diff });
    });
  }
  const receipt = request.receipt ?? (await receiptFor(project, ports, scope));
  const bundle = await bundleOf(project, ports, receipt, {
    paths: request.receipt ? undefined : paths,
    production: true,
  });
  const audit = (files: readonly string[]) => auditTests(project, ports, { ...scope, paths: files });
  const consultation = { dryRun, timeoutSeconds: timeout, signal, onEvent };
  return reviewRun(project, { reviewers, audit }, { receipt, bundle, diff: request.diff }, consultation);
}
