import path from "node:path";
import type { Audit } from "@truegreen/core/audit";
import { checkStatus, type Check } from "@truegreen/core/check";
import { SOURCE_FILE } from "@truegreen/core/project";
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
import { proveTests } from "../prove/prove-tests.js";
import { review } from "../review/review.js";
import { rewriteTests } from "../rewrite/rewrite.js";
import { run, type RunRequest } from "../run/run.js";

export interface CheckRequest extends Omit<RunRequest, "shard" | "flash"> {
  /** After a green run, break the code to see which tests notice. The audit then rests on that proof. */
  prove?: boolean;
  /** Ask the configured models. */
  review?: boolean;
  /** Go on to propose repairs. No file is changed, and neither is the status. */
  rewrite?: boolean;
}

/** Errors that are about the request, not about the tests. A check ends with them. */
const UNUSABLE = ["aborted", "bad-config", "bad-option"];

export async function check(project: Project, ports: Ports, request: CheckRequest): Promise<Check> {
  const { since, timeout, signal, onEvent } = request;
  const receipt = await run(project, ports, {
    ...request,
    full: request.full === true || since === undefined,
  });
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

  const canProve = request.prove === true && isGreen(receipt.status);
  const proof = canProve
    ? await judge("prove", () =>
        proveTests(project, ports, {
          ...scope,
          command: request.command?.length ? request.command : undefined,
        }),
      )
    : undefined;
  const audit =
    (await judge("audit", () => auditTests(project, ports, { ...scope, proof }))) ?? emptyAudit(project);
  const quorum = request.review
    ? await judge("review", () => review(project, ports, { receipt, ...limits }))
    : undefined;
  const rewrite = request.rewrite
    ? await judge("rewrite", () => rewriteTests(project, ports, { audit, ...limits }))
    : undefined;

  const evidence = { receipt, audit, proof, quorum, unjudged };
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
