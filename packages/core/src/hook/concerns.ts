// What the evidence on an agent's work gives a stop hook to say.
import type { Audit } from "../audit/audit.js";
import type { Diff, DiffFinding } from "../diff/diff.js";
import type { Quorum } from "../review/quorum.js";
import type { Receipt } from "../run/receipt.js";
import { isWholeSuite } from "../run/scope.js";
import { isGreen } from "../run/status.js";
import { findingLines, listed } from "./lines.js";
import type { Objection } from "./stop.js";

export interface Concern {
  /** Why the agent may not stop. Without a kind, it is only for the person to read. */
  kind?: Objection["kind"];
  /** The file that it is about. Default: the whole project. */
  file?: string;
  lines: string[];
}

const placed = ({ file, line }: { file?: string; line?: number }, message: string) =>
  file ? `${file}${line ? `:${line}` : ""} ${message}` : message;

const stated = (finding: DiffFinding) => placed(finding, `${finding.kind}: ${finding.message}`);

const redLines = (receipt: Receipt | undefined) =>
  receipt?.failures.map((one) => placed(one, [one.test, one.message].filter(Boolean).join(": "))) ?? [];

const blockerLines = (blockers: Receipt["blockers"]) =>
  blockers.map(({ message, hint }) => `${message} ${hint}`);

/** `diff` is undefined where none is about the code as it is now. `command` gives one. */
export function diffConcerns(diff: Diff | undefined, command: string): Concern[] {
  if (!diff) return [{ kind: "diff", lines: ["No fresh diff has judged the changes of this session."] }];
  const open = diff.findings.filter(({ accepted }) => !accepted);
  const failures = open.filter(({ level }) => level === "failure");
  const faults = [
    ...failures.map((finding) => `${stated(finding)} Fix: ${finding.fix}`),
    ...redLines(diff.receipt),
    ...blockerLines(diff.blockers),
  ];
  const warnings = [
    ...open.filter(({ level }) => level === "warning").map(stated),
    ...diff.warnings.map((warning) => placed(warning, warning.message)),
  ];
  // Only a person may accept a finding, and the hook cannot tell who did.
  const accepted = diff.findings.filter((finding) => finding.accepted).map(stated);
  const section = (heading: string, entries: string[]) =>
    entries.length > 0 ? [{ lines: [heading, ...listed(entries, command)] }] : [];
  const verdict = [
    `The diff says ${diff.status}.`,
    ...listed(faults.length > 0 ? faults : [diff.reason], command),
  ];
  return [
    ...(isGreen(diff.status) ? [] : [{ kind: "failed" as const, lines: verdict }]),
    ...section("These findings were accepted with --accept. Check that you agree:", accepted),
    ...section("The diff has warnings:", warnings),
  ];
}

/** Where there is no commit to compare with, the whole suite must pass. */
export function receiptConcerns(receipt: Receipt | undefined, command: string): Concern[] {
  if (receipt && !isGreen(receipt.status)) {
    const faults = listed([...redLines(receipt), ...blockerLines(receipt.blockers)], command);
    return [{ kind: "failed", lines: [`The run of the tests says ${receipt.status}.`, ...faults] }];
  }
  if (receipt && isWholeSuite(receipt.scope)) return [];
  return [
    { kind: "receipt", lines: ["No fresh receipt shows that all tests pass on the code as it is now."] },
  ];
}

export function auditConcerns(audit: Audit): Concern[] {
  const about = (kind: Objection["kind"], file: string): Concern => {
    return {
      kind,
      file,
      lines: ["A changed test file fails the audit:", ...findingLines(audit, new Set([file]))],
    };
  };
  return [
    ...audit.problems.map(({ file }) => about("unjudged", file)),
    ...audit.directive.filesToRewrite.map(({ file }) => about("rewrite", file)),
  ];
}

/** No review is asked for, but one that is about the code as it is now counts. */
export function reviewConcerns(quorum: Quorum | undefined): Concern[] {
  if (!quorum || quorum.consensus === "PASS" || quorum.consensus === "NOT-APPLICABLE") return [];
  const remarks = quorum.reviews
    .filter(({ verdict }) => verdict !== "PASS")
    .flatMap(({ reviewer, concerns }) => concerns.map((concern) => `${reviewer}: ${concern}`));
  const lines = [
    `The review says ${quorum.consensus}.`,
    ...listed([quorum.reason, ...remarks], "npx truegreen review"),
  ];
  return [quorum.consensus === "BLOCK" ? { kind: "review", lines } : { lines }];
}
