import type { Diff } from "@truegreen/core/diff";
import type { Proof } from "@truegreen/core/proof";
import type { Quorum } from "@truegreen/core/review";
import type { Receipt } from "@truegreen/core/run";
import { duration } from "@truegreen/core/text";
import type { StepResults } from "../remarks/step-results.js";
import type { Table } from "./report-data.js";

/** What the status rests on, for a reader who wants to check it. */
export const reportTables = ({ receipt, proof, diff, quorum }: StepResults): Table[] =>
  [
    ...(diff ? [ofReplays(diff)] : []),
    ...(receipt ? [...ofRun(receipt), ...ofFeatureAndUi(receipt)] : []),
    ...(proof ? ofProof(proof) : []),
    ...(quorum ? [ofQuorum(quorum)] : []),
  ].filter(({ rows }) => rows.length > 0);

const ofReplays = ({ replays }: Diff): Table => ({
  title: "Runs in the sandbox",
  columns: ["Tests", "Code", "Passed", "Failed", "Time"],
  rows: replays.map(({ tests, code, passed, failed, durationMs }) => [
    tests,
    code === "edited" ? "new, with one part undone" : code,
    String(passed),
    String(failed),
    duration(durationMs),
  ]),
});

const ofRun = ({ commands, scope, files, artifacts, ...receipt }: Receipt): Table[] => [
  {
    title: "Commands",
    columns: ["Role", "Command", "Folder", "Exit", "Time"],
    rows: commands.map(({ role, command, directory, exit, durationMs }) => [
      role,
      command,
      directory,
      String(exit ?? "none"),
      duration(durationMs),
    ]),
  },
  {
    title: "Provenance",
    columns: ["Field", "Value"],
    rows: [
      [
        "Scope",
        scope.shard
          ? `shard ${scope.shard.index} of ${scope.shard.total}, from: ${scope.reason}`
          : `${scope.mode}: ${scope.reason}`,
      ],
      ["Precheck", receipt.precheck],
      ["Commit", receipt.base ?? "none"],
      ["Tree", receipt.head],
      ["Output", receipt.output.sha256],
      ["Receipt", receipt.digest],
    ],
  },
  {
    title: "Test files that did not run",
    columns: ["File", "Why"],
    rows: [
      ...files.notRun.map((file) => [file, "No runner ran it"]),
      ...scope.leftOut.map((file) => [file, "Outside the scope"]),
    ],
  },
  {
    title: "Artifacts",
    columns: ["Path", "SHA-256"],
    rows: artifacts.map(({ path, sha256 }) => [path, sha256 ?? "not produced"]),
  },
];

const ofFeatureAndUi = ({ feature, ui = [] }: Receipt): Table[] => [
  {
    title: "Requirements",
    columns: ["Criterion", "Covered by"],
    rows: feature?.requirements.map(({ id, coveredBy }) => [id, coveredBy.join("\n") || "nothing"]) ?? [],
  },
  ...ui.map(({ url, status, checks }) => ({
    title: `${url}: ${status}`,
    columns: ["Check", "Size", "Result", "Message"],
    rows: checks.map(({ name, viewport = "", passed, message }) => [
      name,
      viewport,
      passed ? "passed" : "FAILED",
      message,
    ]),
  })),
];

function tally(title: string, verdicts: readonly string[]): Table {
  const counts = new Map<string, number>();
  for (const verdict of verdicts.toSorted()) counts.set(verdict, (counts.get(verdict) ?? 0) + 1);
  return { title, columns: ["Verdict", "Count"], rows: [...counts].map((row) => row.map(String)) };
}

const ofProof = ({ functions, mutants }: Proof): Table[] => [
  tally(
    "Functions",
    functions.map(({ verdict }) => verdict),
  ),
  tally(
    "Mutants",
    mutants.map(({ status }) => status),
  ),
];

const ofQuorum = ({ reviews }: Quorum): Table => ({
  title: "Reviews",
  columns: ["Reviewer", "Verdict", "Concerns"],
  rows: reviews.map(({ reviewer, verdict, concerns }) => [reviewer, verdict, concerns.join("\n")]),
});
