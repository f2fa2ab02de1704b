import path from "node:path";
import type { Audit } from "@truegreen/core/audit";
import { checkStatus, type Check } from "@truegreen/core/check";
import { SOURCE_FILE } from "@truegreen/core/project";
import { withExcuses } from "@truegreen/core/proof";
import { isGreen, type Receipt } from "@truegreen/core/run";
import { sorted } from "@truegreen/core/text";
import type { Ports } from "../../ports.js";
import { projectFiles } from "../../project/files.js";
import { matcherOf } from "../../project/globs.js";
import type { Project } from "../../project/project.js";
import { readText } from "../../project/read-text.js";
import { storeDocument } from "../../project/store.js";
import { resolveTargets } from "../../project/test-files.js";
import { attempt, refuse } from "../../refusal.js";
import { auditTests, judgeFacts } from "../audit/audit.js";
import { withBase, type Judged } from "../diff/base-policy.js";
import { concludeDiff, runChange } from "../diff/diff.js";
import { judgeChange } from "../diff/judge-change.js";
import { proveTests } from "../prove/prove-tests.js";
import { review } from "../review/review.js";
import { rewriteTests } from "../rewrite/rewrite.js";
import { run, type RunRequest } from "../run/run.js";

export interface CheckRequest extends Omit<RunRequest, "shard" | "flash"> {
  /** After a green run, break the code to see which tests notice. The audit then rests on that proof. */
  prove?: boolean;
  /** Also settle every expression mutant. Implies `prove`. */
  mutants?: boolean;
  /** Fail if the tests detect less than this percentage of the mutants. Implies `prove`. */
  minScore?: number;
  /** Seconds for breaking code. What is left then gives a warning. Implies `prove`. */
  budget?: number;
  /** With `since`: the ids of the diff's findings that a person has accepted. */
  accept?: readonly string[];
  /** Ask the configured models. */
  review?: boolean;
  /** Go on to propose repairs. No file is changed, and neither is the status. */
  rewrite?: boolean;
}

/** Errors that are about the request, not about the tests. A check ends with them. */
const UNUSABLE = ["aborted", "bad-config", "bad-option"];

export async function check(project: Project, ports: Ports, request: CheckRequest): Promise<Check> {
  if (request.since === undefined) {
    if (request.accept?.length)
      refuse("bad-option", "--accept is for the findings of a change.", "Add --since REF.");
    return checkTree(project, ports, request);
  }
  return withBase(project, ports, request.since, (judged) =>
    checkTree(judged.project, judged.ports, request, judged),
  );
}

async function checkTree(
  project: Project,
  ports: Ports,
  request: CheckRequest,
  judged?: Judged,
): Promise<Check> {
  const started = performance.now();
  const { mutants, minScore, budget, accept, timeout, signal, onEvent } = request;
  const since = judged?.change.base;
  const command = request.command?.length ? request.command : undefined;
  const receipt = await (judged
    ? runChange(judged, request)
    : run(project, ports, { ...request, full: true }));
  const limits = { timeout, signal, onEvent };
  const scope = { paths: await pathsToJudge(project, receipt, request.paths), since, ...limits };

  const unjudged: Check["unjudged"] = [];
  async function judge<Document>(step: Check["unjudged"][number]["step"], work: () => Promise<Document>) {
    const result = await attempt(work, signal);
    if (result.isOk()) return result.value;
    const { code, message, hint } = result.error;
    if (UNUSABLE.includes(code)) refuse(code, message, hint);
    unjudged.push({ step, ...result.error });
    return undefined;
  }

  const breakCode = request.prove === true || mutants === true || (minScore ?? budget) !== undefined;
  const made =
    breakCode && isGreen(receipt.status)
      ? await judge("prove", () =>
          proveTests(project, ports, { ...scope, command, mutants, minScore, budget }),
        )
      : undefined;
  const deadline = performance.now() + (timeout ?? project.config.timeout) * 1000;
  const left = budget && Math.max(1, budget - (made?.durationMs ?? 0) / 1000);
  const judging = { ...scope, command, breakCode, budget: left, accept, deadline, proof: made };
  const found = judged && (await judge("diff", () => judgeChange(judged, receipt, judging)));
  const diff = found && (await concludeDiff(project, { judged, receipt, found, started }, request));
  const audit =
    found?.audit ??
    (await judge("audit", () => auditTests(project, ports, { ...scope, proof: made }, { receipt }))) ??
    emptyAudit(project);
  const proof = made && withExcuses(made, audit);
  const quorum = request.review
    ? await judge("review", () => review(project, ports, { receipt, diff, ...limits }))
    : undefined;
  const rewrite = request.rewrite
    ? await judge("rewrite", () => rewriteTests(project, ports, { audit, ...limits }))
    : undefined;

  const evidence = { receipt, audit, proof, diff: diff && { ...diff, receipt: undefined }, quorum, unjudged };
  const document: Check = { schemaVersion: 1, kind: "check", ...checkStatus(evidence), ...evidence, rewrite };
  storeDocument(project, "check.json", document);
  return document;
}

/** The files that a feature ran. Otherwise the caller's paths, and any tests with names that only their runner knows. */
async function pathsToJudge(
  project: Project,
  receipt: Receipt,
  paths: CheckRequest["paths"],
): Promise<CheckRequest["paths"]> {
  const ran = sorted(receipt.tests.map(({ file }) => file));
  if (receipt.feature) return ran;
  if (project.config.include) return paths;
  const files = await projectFiles(project);
  const known = resolveTargets(project, files, paths);
  const isExcluded = matcherOf(project.config.exclude);
  const others = ran
    .filter(
      (file) =>
        SOURCE_FILE.test(file) && files.includes(file) && !known.files.includes(file) && !isExcluded(file),
    )
    // A file with in-source tests is production code, which the audit would take for a test's own.
    .filter((file) => !readText(path.join(project.root, file)).includes("import.meta.vitest"));
  return others.length > 0 ? [...known.files, ...others] : paths;
}

const emptyAudit = (project: Project): Audit => ({
  ...judgeFacts(project, { scope: { targets: [] }, analyses: [], problems: [], rules: [] }),
  status: "BLOCKED",
});
