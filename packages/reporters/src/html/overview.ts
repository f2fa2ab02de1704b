import { roundedPercent, type Audit } from "@truegreen/core/audit";
import type { Status } from "@truegreen/core/contract";
import type { Diff } from "@truegreen/core/diff";
import { proofStatus, type Proof } from "@truegreen/core/proof";
import type { Quorum } from "@truegreen/core/review";
import type { Receipt } from "@truegreen/core/run";
import { duration, plural } from "@truegreen/core/text";
import type { Tone } from "../remarks/remark.js";
import { segmentsOf } from "../remarks/segments.js";
import { stepResultsOf, type Reportable } from "../remarks/step-results.js";
import { cautionsOf, headlineOf, statusOf } from "../remarks/verdict.js";
import type { Card, ReportData } from "./report-data.js";

const TONES: Partial<Record<Status | Quorum["consensus"], Tone>> = {
  PASS: "good",
  FAIL: "bad",
  BLOCK: "bad",
};
const verdict = (status: keyof typeof TONES) => ({
  status: status.replaceAll("_", " "),
  tone: TONES[status] ?? "warn",
});

type Overview = Pick<ReportData, "status" | "tone" | "headline" | "facts" | "cautions" | "cards">;

/** The top of the page: the status, why, and one card for each step. */
export function overviewOf(document: Reportable): Overview {
  const results = stepResultsOf(document);
  const { receipt, audit, proof, diff, quorum } = results;
  return {
    ...verdict(statusOf(document)),
    headline: headlineOf(document),
    facts: [
      document.kind === "check" && document.decidedBy && `Decided by ${document.decidedBy}`,
      receipt && `${receipt.startedAt.slice(0, 16).replace("T", " ")} UTC`,
      receipt?.base && `commit ${receipt.base.slice(0, 7)}`,
      diff?.base && `compared with ${diff.base.slice(0, 7)}`,
      ...new Set(receipt?.runners.map(({ name, version }) => `${name} ${version}`)),
    ].filter((fact) => typeof fact === "string"),
    cautions: cautionsOf(results),
    cards: [
      receipt && runCard(receipt),
      diff && changeCard(diff),
      audit && auditCard(audit),
      proof && proofCard(proof),
      quorum && reviewCard(quorum),
    ].filter((card) => card !== undefined),
  };
}

const runCard = ({ status, counts, tests, durationMs }: Receipt): Card => ({
  step: "Run",
  ...verdict(status),
  figure: `${counts.passed}/${counts.executed}`,
  caption: `passed in ${duration(durationMs)}`,
  segments: segmentsOf("run", tests),
});

const changeCard = ({ status, findings, files }: Diff): Card => ({
  step: "Change",
  ...verdict(status),
  figure: plural(findings.length, "finding"),
  caption: `in ${plural(files.length, "changed file")}`,
  segments: segmentsOf(
    "change",
    findings.map(({ accepted, level }) => ({ verdict: accepted ? "accepted" : level })),
  ),
});

const auditCard = ({ status, effectiveness, files }: Audit): Card => ({
  step: "Audit",
  ...verdict(status),
  figure: files.some((file) => file.effectiveness !== null) ? `${roundedPercent(effectiveness)}%` : "–",
  caption: "of test logic is effective",
  segments: segmentsOf(
    "audit",
    files.flatMap(({ tests }) => tests),
  ),
});

const proofCard = (proof: Proof): Card => ({
  step: "Proof",
  ...verdict(proofStatus(proof)),
  figure: `${proof.tests.filter((test) => test.verdict === "proven").length}/${proof.tests.length}`,
  caption: "fail when the code is broken",
  segments: segmentsOf("proof", proof.tests),
});

const reviewCard = ({ consensus, reviews }: Quorum): Card => ({
  step: "Review",
  ...verdict(consensus),
  figure: `${reviews.filter((review) => review.verdict === "PASS").length}/${reviews.length}`,
  caption: "reviewers pass it",
  segments: segmentsOf("review", reviews),
});
