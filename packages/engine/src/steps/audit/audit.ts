import path from "node:path";
import {
  ANALYSIS_NAMES,
  analysisOf,
  judgeAudit,
  type AnalysisName,
  type AnalysisReport,
  type Audit,
  type AuditFacts,
  type AuditPolicy,
  type RuleDescription,
} from "@truegreen/core/audit";
import type { Proof } from "@truegreen/core/proof";
import type { Receipt } from "@truegreen/core/run";
import type { Ports } from "../../ports.js";
import type { Project } from "../../project/project.js";
import { withSourceDigests } from "../../project/source-digests.js";
import { checkName, refuse } from "../../refusal.js";
import { readBaseline, updateBaseline } from "./baseline-file.js";
import { gatherFacts, type FactsRequest } from "./gather-facts.js";
import { withProof, withUnparsedFiles, withUnrun } from "./refine.js";
import { stagedAudit } from "./staged/staged-audit.js";
import { withModelFindings } from "./staged/stored-findings.js";
import { writeLogs } from "./write-logs.js";

export interface AuditRequest extends FactsRequest {
  /** The file of accepted findings, in place of the configuration's; false for none. */
  baseline?: string | false;
  /** Accept the present findings by writing them to the baseline file. */
  updateBaseline?: boolean;
  /** A folder for the YAML logs and the per-file analyses. */
  logDir?: string;
  /** A proof of the tree as it is now. Its verdicts confirm, overturn and add findings. */
  proof?: Proof;
  /** Add the judgement of the configured models. */
  models?: boolean;
  /** With `models`: the most files for Deep mode. Default: 5. */
  threshold?: number;
  /** With `models`: show what would be sent, and send nothing. */
  dryRun?: boolean;
}

export interface AnalyzeRequest<Name extends AnalysisName> extends Omit<FactsRequest, "shard" | "smells"> {
  analysis: Name;
}

/**
 * The audit step: gathers facts, lets further evidence refine them, and judges them. A step that acts on an audit
 * `recallsModels`, so that what an earlier `audit --models` found counts too. A `receipt` says which tests ran.
 */
export async function auditTests(
  project: Project,
  { analyzer, reader, models }: Ports,
  request: AuditRequest,
  { recallsModels = false, receipt }: { recallsModels?: boolean; receipt?: Receipt } = {},
): Promise<Audit> {
  const { proof, logDir, threshold, dryRun, timeout, signal, onEvent } = request;
  checkRequest(project, analyzer.rules, request);
  const policy = policyOf(project, request);
  const stageModels = request.models && models.forAudit();
  const gathered = withUnrun(await gatherFacts(project, analyzer, request), receipt);
  const read = recallsModels ? withModelFindings(project, gathered) : gathered;
  const settled = proof ? await withProof(project, read, proof) : read;
  const { facts, staged } = stageModels
    ? await stagedAudit(project, stageModels, withUnparsedFiles(project, settled), {
        reader,
        judge: (some) => judgeAudit(some, policy),
        timeoutSeconds: timeout,
        threshold,
        dryRun,
        proof,
        signal,
        onEvent,
      })
    : { facts: settled };

  if (request.updateBaseline) {
    // An audit of a few changed files has no brake, so the baseline must hold what the brake would hide.
    const unbraked = judgeAudit(facts, { ...policy, brake: false });
    const { name, baseline } = updateBaseline(project, request.baseline, unbraked);
    onEvent?.({ type: "notice", message: `Wrote ${name}. Commit it, and only new findings will count.` });
    policy.baseline = baseline;
  }
  const audit = withSourceDigests(project, {
    ...judgeAudit(facts, policy),
    ...(staged && { models: staged }),
  });
  if (logDir !== undefined) await writeLogs(path.resolve(project.root, logDir), audit, facts.analyses);
  return audit;
}

/** Applies the project's configuration and baseline to facts. */
export const judgeFacts = (
  project: Project,
  facts: AuditFacts,
  request: Pick<AuditRequest, "smells" | "baseline"> = {},
): Audit => judgeAudit(facts, policyOf(project, request));

/** One of the four per-file analyses by itself. No rule setting or baseline bears on it. */
export async function analyseTests<Name extends AnalysisName>(
  project: Project,
  { analyzer }: Ports,
  { analysis, ...request }: AnalyzeRequest<Name>,
): Promise<AnalysisReport<Name>> {
  checkName("analysis", analysis, ANALYSIS_NAMES);
  return analysisOf(judgeAudit(await gatherFacts(project, analyzer, request)), analysis);
}

const policyOf = (project: Project, request: AuditRequest): AuditPolicy => ({
  threshold: project.config.threshold,
  rules: project.config.rules,
  lacksPlugin: project.lacksPlugin,
  smells: request.smells,
  baseline: request.updateBaseline ? undefined : readBaseline(project, request.baseline),
});

function checkRequest({ config }: Project, rules: readonly RuleDescription[], request: AuditRequest): void {
  const known = rules.map(({ name }) => name);
  const unknown = Object.keys(config.rules).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    refuse(
      "bad-config",
      `rules.${unknown}: there is no rule of that name.`,
      `The rules are: ${known.join(", ")}.`,
    );
  }
  if (request.updateBaseline && (request.baseline ?? config.baseline) === false) {
    refuse(
      "bad-option",
      "The baseline is turned off, so it cannot be updated.",
      "Name its file with --baseline or the `baseline` key.",
    );
  }
  if (!request.models && (request.threshold !== undefined || request.dryRun)) {
    const hint = "Add --models. The gate's threshold is the `threshold` key of the configuration.";
    refuse("bad-option", "--threshold and --dry-run are options of --models.", hint);
  }
}
