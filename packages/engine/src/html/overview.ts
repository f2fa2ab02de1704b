import { auditSummary, proofStatus, roundedPercent } from "@truegreen/core";
import type { Audit, Proof, Quorum, Receipt, Status } from "@truegreen/core";
import { evidenceOf, type Evidence, type Reportable } from "../remarks/evidence.js";
import type { Card, ReportData, Tone } from "./report-data.js";
import { duration, segmentsOf } from "./segments.js";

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
  const evidence = evidenceOf(document);
  const { receipt, audit, proof, quorum } = evidence;
  return {
    ...verdict(document.kind === "proof" ? proofStatus(document) : document.status),
    headline: headlineOf(document),
    facts: [
      document.kind === "check" && document.decidedBy && `Decided by ${document.decidedBy}`,
      receipt && `${receipt.startedAt.slice(0, 16).replace("T", " ")} UTC`,
      receipt?.base && `commit ${receipt.base.slice(0, 7)}`,
      ...new Set(receipt?.runners.map(({ name, version }) => `${name} ${version}`)),
    ].filter((fact) => typeof fact === "string"),
    cautions: [...new Set(cautionsOf(evidence))],
    cards: [
      receipt && runCard(receipt),
      audit && auditCard(audit),
      proof && proofCard(proof),
      quorum && reviewCard(quorum),
    ].filter((card) => card !== undefined),
  };
}

function headlineOf(document: Reportable): string {
  if (document.kind === "check") return document.reason;
  if (document.kind === "audit") return `${auditSummary(document).verdict}.`;
  const [blocker] = document.kind === "receipt" ? document.blockers : [];
  if (blocker && document.kind === "receipt" && document.status === "BLOCKED") return blocker.message;
  const parts = segmentsOf(document.kind === "proof" ? "proof" : "run", document.tests);
  const tally = `${parts.map(({ count, label }) => `${count} ${label}`).join(", ") || "No test was judged"}.`;
  const failedOtherwise =
    document.kind === "receipt" && document.status === "FAIL" && document.counts.failed === 0;
  return failedOtherwise ? (document.failures[0]?.message.split("\n")[0] ?? tally) : tally;
}

function cautionsOf({ receipt, audit, proof }: Evidence): string[] {
  const cautions = [...(receipt?.warnings ?? []), ...(proof?.notes ?? [])].map(({ message }) => message);
  if (receipt && receipt.scope.mode !== "full") {
    const { reason, leftOut } = receipt.scope;
    return [`This is not the whole suite. ${reason} Test files left out: ${leftOut.length}.`, ...cautions];
  }
  const { scope, shard } = audit ?? proof ?? {};
  const limits = [
    ...(scope?.targets.filter((target) => target !== ".") ?? []),
    ...(scope?.since ? [`changes since ${scope.since.slice(0, 7)}`] : []),
    ...(shard ? [`shard ${shard.index} of ${shard.total}`] : []),
  ];
  return limits.length > 0
    ? [`This is not the whole suite. It covers: ${limits.join(", ")}.`, ...cautions]
    : cautions;
}

const runCard = ({ status, counts, tests, durationMs }: Receipt): Card => ({
  step: "Run",
  ...verdict(status),
  figure: `${counts.passed}/${counts.executed}`,
  caption: `passed in ${duration(durationMs)}`,
  segments: segmentsOf("run", tests),
});

const auditCard = ({ status, effectiveness, files }: Audit): Card => ({
  step: "Audit",
  ...verdict(status),
  figure: files.length > 0 ? `${roundedPercent(effectiveness)}%` : "–",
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
