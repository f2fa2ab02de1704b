import path from "node:path";
import type { Audit } from "@truegreen/core/audit";
import type { Diff } from "@truegreen/core/diff";
import type { Model } from "@truegreen/core/models";
import { consensus, countVerdicts, reviewByRules, STORED_QUORUM, type Quorum } from "@truegreen/core/review";
import { isGreen, type Bundle, type Receipt } from "@truegreen/core/run";
import { quorumArtifact } from "@truegreen/reporters";
import { consult, type Consultation } from "../../models/consult.js";
import { shownPath, type Project } from "../../project/project.js";
import { storeDocument, storedPath } from "../../project/store.js";
import { writeWhole } from "../../project/write-whole.js";
import { askReviewer } from "./ask-reviewer.js";
import { bundlePieces } from "./bundle-pieces.js";
import { changePieces } from "./change-pieces.js";

export interface ReviewPorts {
  reviewers: readonly Model[];
  /** Audits some test files. Called only where there are no reviewers. */
  audit: (files: readonly string[]) => Promise<Audit>;
}

export interface ReviewedRun {
  receipt: Receipt;
  bundle: Bundle;
  /** The change that the run is of. */
  diff?: Diff;
}

type Conclusion = Pick<Quorum, "consensus" | "reason" | "basis" | "reviews" | "calls">;

const ARTIFACT = "quorum-test-latest.md";
const OUTPUT_TAIL_LINES = 40;

/** What independent reviewers say of one run. It never runs tests. */
export async function reviewRun(
  project: Project,
  ports: ReviewPorts,
  evidence: ReviewedRun,
  request: Consultation,
): Promise<Quorum> {
  const { receipt, bundle } = evidence;
  const { minAvailable, artifact } = project.config.quorum;
  const quorum: Quorum = {
    schemaVersion: 1,
    kind: "quorum",
    ...(judgeWithoutReviewers(evidence) ?? (await convene(project, ports, evidence, request))),
    minAvailable,
    reviewedAt: new Date().toISOString(),
    run: {
      receipt: receipt.digest,
      head: receipt.head,
      files: bundle.testFiles,
      exit: bundle.exit,
      ...(!isGreen(receipt.status) && { output: whatWentWrong(receipt) }),
    },
  };
  if (request.dryRun) return quorum;
  storeDocument(project, STORED_QUORUM, quorum);
  const file = artifact === undefined ? storedPath(project, ARTIFACT) : path.resolve(project.root, artifact);
  writeWhole(file, quorumArtifact(quorum, bundle));
  return { ...quorum, artifact: shownPath(project.root, file) };
}

/** Where there is nothing sound to review, nobody is asked. */
function judgeWithoutReviewers({ receipt, bundle }: ReviewedRun): Conclusion | undefined {
  const settled = (verdict: Quorum["consensus"], reason: string): Conclusion => {
    return { consensus: verdict, reason, basis: "run", reviews: [], calls: [] };
  };
  const hasNoTests = receipt.tests.length === 0 && receipt.blockers.every(({ code }) => code === "no-tests");
  if (receipt.status === "BLOCKED" && hasNoTests) {
    return settled("NOT-APPLICABLE", "There are no tests, so a review does not apply.");
  }
  if (!isGreen(receipt.status)) {
    return settled(
      "BLOCK",
      `Infrastructure failure: the run is ${receipt.status}, so no reviewer was asked.`,
    );
  }
  const tests = bundle.sources.filter(({ role }) => role === "test");
  const missing = tests.filter(({ readError }) => readError !== undefined).map(({ file }) => file);
  if (missing.length > 0) return settled("BLOCK", `Test files are missing: ${missing.join(", ")}.`);
  if (tests.every(({ text }) => text.trim() === "")) {
    return settled("REVIEW-NEEDED", "The bundle has no test sources to review.");
  }
  return undefined;
}

function whatWentWrong({ blockers, failures, output }: Receipt): string {
  const causes = [
    ...blockers.map(({ message, hint }) => `${message} ${hint}`),
    ...failures.map(({ file, line, test, message }) =>
      [[file, line].filter(Boolean).join(":"), test, message].filter(Boolean).join(" — "),
    ),
  ];
  const tail = output.excerpt.trimEnd().split("\n").slice(-OUTPUT_TAIL_LINES).join("\n");
  // A failed test explains itself; a failed command is explained by what it printed.
  const isExplained = failures.length > 0 && failures.every(({ of }) => of === "test");
  return [...causes, isExplained ? "" : tail].join("\n").trim();
}

async function convene(
  project: Project,
  { reviewers, audit }: ReviewPorts,
  { bundle, diff }: ReviewedRun,
  request: Consultation,
): Promise<Conclusion> {
  const { minAvailable } = project.config.quorum;
  const conclude = (basis: Quorum["basis"], reviews: Quorum["reviews"], calls: Quorum["calls"] = []) => {
    const verdict = consensus(reviews, { minAvailable });
    return {
      consensus: verdict,
      reason: explain(verdict, basis, reviews, minAvailable),
      basis,
      reviews,
      calls,
    };
  };
  if (reviewers.length === 0) return conclude("rules", [reviewByRules(await audit(bundle.testFiles))]);

  const pieces = [...(diff ? changePieces(diff) : []), ...bundlePieces(bundle)];
  const consultants = reviewers.map((model) => consult(project, model, request));
  let done = 0;
  const report = () =>
    request.onEvent?.({
      type: "progress",
      step: "review",
      message: "Asking reviewers",
      done: done++,
      total: reviewers.length,
    });
  report();
  const reviews = await Promise.all(
    consultants.map((reviewer) => askReviewer(reviewer, bundle, pieces).finally(report)),
  );
  return conclude(
    request.dryRun ? "dry-run" : "models",
    reviews,
    consultants.flatMap(({ calls }) => calls),
  );
}

function explain(
  verdict: Quorum["consensus"],
  basis: Quorum["basis"],
  reviews: Quorum["reviews"],
  minAvailable: number,
): string {
  const counts = countVerdicts(reviews);
  const available = reviews.length - counts.UNAVAIL;
  if (basis === "dry-run") return "A dry run: no reviewer was asked.";
  if (basis === "rules") return "No model is configured, so the audit's rules are the only reviewer.";
  if (verdict === "CANNOT-EVALUATE") return "No reviewer answered.";
  if (verdict === "BLOCK")
    return `${counts.BLOCK} of ${available} found a test that is trivial or falsely green.`;
  if (verdict === "PASS")
    return `${available} of ${reviews.length} answered, with no concern that blocks or needs review.`;
  if (counts["REVIEW-NEEDED"] > 0)
    return `${counts["REVIEW-NEEDED"]} of ${available} found gaps in the tests.`;
  return `${available} of ${reviews.length} answered, and a PASS needs ${minAvailable}.`;
}
