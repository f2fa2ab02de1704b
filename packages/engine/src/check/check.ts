import { checkStatus, type Audit, type Check, type Receipt } from "@truegreen/core";
import { judgeFacts, type AuditRequest } from "../audit/index.js";
import type { Project } from "../project/project.js";
import { storeDocument } from "../project/store.js";
import { attempt, refuse } from "../refusal.js";
import type { RunRequest } from "../run/run.js";

export type CheckRequest = Omit<RunRequest, "shard" | "flash">;

/** The steps that a check is made of, each with its ports in place. */
export interface CheckSteps {
  run(request: RunRequest): Promise<Receipt>;
  audit(request: AuditRequest): Promise<Audit>;
}

/** Errors that are about the request, not about the tests. A check ends with them. */
const UNUSABLE = ["aborted", "bad-config", "bad-option"];

export async function check(project: Project, steps: CheckSteps, request: CheckRequest): Promise<Check> {
  const { since, timeout, signal, onEvent } = request;
  const receipt = await steps.run({ ...request, full: request.full === true || since === undefined });
  const shared = {
    paths: receipt.feature ? receipt.files.ran : request.paths,
    since,
    timeout,
    signal,
    onEvent,
  };

  const unjudged: Check["unjudged"] = [];
  async function judge<Document>(step: "audit" | "prove" | "review", work: () => Promise<Document>) {
    const result = await attempt(work, signal);
    if (result.isOk()) return result.value;
    const { code, message, hint } = result.error;
    if (UNUSABLE.includes(code)) refuse(code, message, hint);
    unjudged.push({ step, ...result.error });
    return undefined;
  }

  const audit = (await judge("audit", () => steps.audit(shared))) ?? emptyAudit(project);
  const evidence = { receipt, audit, unjudged };
  const document: Check = { schemaVersion: 1, kind: "check", ...checkStatus(evidence), ...evidence };
  storeDocument(project, "check.json", document);
  return document;
}

const emptyAudit = (project: Project): Audit => ({
  ...judgeFacts(project, { scope: { targets: [] }, analyses: [], problems: [], rules: [] }),
  status: "BLOCKED",
});
