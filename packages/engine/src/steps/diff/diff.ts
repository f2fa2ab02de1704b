import type { Operation } from "@truegreen/core/contract";
import { diffStatus, joinJudgements, settleFindings, STORED_DIFF, type Diff } from "@truegreen/core/diff";
import type { Blocker, Receipt } from "@truegreen/core/run";
import { findBase } from "../../change/find-base.js";
import type { Ports } from "../../ports.js";
import { projectFiles } from "../../project/files.js";
import type { Project } from "../../project/project.js";
import { withSourceDigests } from "../../project/source-digests.js";
import { storeDocument } from "../../project/store.js";
import { readTree, sha256, treeDigest } from "../../project/tree.js";
import { run, type RunRequest } from "../run/run.js";
import { withBasePolicy, type Judged } from "./base-policy.js";
import { seenUses } from "../run/scope/seen-uses.js";
import { changedFiles } from "./changed-files.js";
import { loosenedGates } from "./gates.js";
import { judgeChange, type JudgedChange } from "./judge-change.js";
import { hasNewCommand } from "./replay-scope.js";

export interface DiffRequest extends Operation {
  /** The git ref that the change branched from. Default: the default branch, or HEAD where that is checked out. */
  since?: string;
  /** The ids of findings that a person has accepted. */
  accept?: readonly string[];
  /** False leaves out the findings that take broken code, as `check --since` does. */
  breakCode?: boolean;
  /** The command that runs the tests, in place of both versions' test scripts. */
  command?: readonly string[];
  /** False skips the compile or type-check script, on record. */
  precheck?: boolean;
  /** Seconds for breaking code. What is left then gives a warning. */
  budget?: number;
  /** Seconds for the whole step. */
  timeout?: number;
}

/** Did this change earn its green? Runs the new tests, replays the old ones, and stores the answer. */
export async function diff(given: Project, ports: Ports, request: DiffRequest = {}): Promise<Diff> {
  const started = performance.now();
  const base = await findBase(given.root, request.since);
  if (typeof base !== "string") return concludeDiff(given, { blocker: base, started }, request);
  return withBasePolicy(given, ports, base, async (judged) => {
    if (!reachesTests(judged)) return concludeDiff(judged.project, { judged, started }, request);
    return (await runAndJudge(judged, request, started)).diff;
  });
}

function reachesTests(judged: Judged): boolean {
  const { project, change } = judged;
  if (change.surroundings.length > 0 || hasNewCommand(judged)) return true;
  if (change.changes.some(({ side }) => side !== "other")) return true;
  // A test may read a document whose name it never spells out.
  const seen = [...seenUses(project, readTree(project.root, change.files.new)).values()];
  return seen.some(({ files }) => change.changes.some(({ from }) => files.has(from)));
}

export async function runAndJudge(
  judged: Judged,
  request: DiffRequest & Pick<RunRequest, "paths">,
  started = performance.now(),
): Promise<{ diff: Diff; receipt: Receipt }> {
  const { breakCode = true, timeout = judged.project.config.timeout } = request;
  const receipt = await runChange(judged, request);
  const found = await judgeChange(judged, receipt, {
    ...request,
    breakCode,
    deadline: started + timeout * 1000,
  });
  return { receipt, diff: await concludeDiff(judged.project, { judged, receipt, found, started }, request) };
}

/** The new tests on the new code. No import shows what a change to the surroundings reaches, so all tests run then. */
export const runChange = ({ project, ports, change }: Judged, request: RunRequest): Promise<Receipt> =>
  run(
    project,
    ports,
    { ...request, since: change.base, full: request.full === true || change.surroundings.length > 0 },
    { isJudged: true },
  );

interface Gathered {
  /** On the clock of `performance.now()`. */
  started: number;
  /** Why there is no base. */
  blocker?: Blocker;
  judged?: Judged;
  receipt?: Receipt;
  found?: JudgedChange;
}

/** The keys that hold paths and our own words. Any other text may quote source. */
const NEVER_QUOTES = new Set(["file", "kind", "level", "role", "code"]);

/** Makes the document of whatever was gathered, and stores it. */
export async function concludeDiff(
  project: Project,
  { started, blocker, judged, receipt, found }: Gathered,
  { accept = [], onEvent }: Pick<DiffRequest, "accept" | "onEvent">,
): Promise<Diff> {
  const gathered = [
    { blockers: blocker && [blocker] },
    found ?? {},
    { findings: judged && loosenedGates(judged) },
  ];
  const {
    findings: drafts,
    warnings,
    blockers,
  } = project.secrets.maskAll(joinJudgements(gathered), NEVER_QUOTES);
  const findings = settleFindings(drafts, accept, sha256);
  for (const id of accept.filter((one) => findings.every((finding) => finding.id !== one)))
    onEvent?.({ type: "notice", message: `No finding has the id ${id}, so nothing was accepted by it.` });
  const evidence = { findings, warnings, blockers, receipt };
  const document: Diff = withSourceDigests(project, {
    schemaVersion: 1,
    kind: "diff",
    ...diffStatus(evidence),
    base: judged?.change.base ?? null,
    head: receipt?.head ?? treeDigest(readTree(project.root, await projectFiles(project))),
    created: receipt?.files.created ?? [],
    brokeCode: found?.brokeCode ?? false,
    durationMs: Math.round(performance.now() - started),
    files: changedFiles(project, judged?.change.changes ?? []),
    replays: found?.replays ?? [],
    ...evidence,
  } as const);
  // A stop hook takes the stored diff for a judgement of the whole change.
  if (!receipt?.scope.targets.length && !receipt?.feature) storeDocument(project, STORED_DIFF, document);
  return document;
}
