import {
  judgeAudit,
  type Analyzer,
  type Audit,
  type AuditFacts,
  type RuleDescription,
} from "@truegreen/core";
import type { Project } from "../project/project.js";
import { refuse } from "../refusal.js";
import { readBaseline, updateBaseline } from "./baseline-file.js";
import { gatherFacts, type FactsRequest } from "./gather-facts.js";

export interface AuditPorts {
  analyzer: Analyzer;
}

export interface AuditRequest extends FactsRequest {
  /** The file of accepted findings, in place of the configuration's; false for none. */
  baseline?: string | false;
  /** Accept the present findings by writing them to the baseline file. */
  updateBaseline?: boolean;
}

/** The audit step: gathers facts, then judges them. */
export async function auditTests(
  project: Project,
  { analyzer }: AuditPorts,
  request: AuditRequest,
): Promise<Audit> {
  checkRuleNames(project, analyzer.rules);
  return judgeFacts(project, await gatherFacts(project, analyzer, request), request);
}

/** Applies the project's configuration and baseline to facts. */
export function judgeFacts(project: Project, facts: AuditFacts, request: AuditRequest = {}): Audit {
  const policy = { threshold: project.config.threshold, rules: project.config.rules, smells: request.smells };
  if (!request.updateBaseline) {
    return judgeAudit(facts, { ...policy, baseline: readBaseline(project, request.baseline) });
  }
  const { name, baseline } = updateBaseline(project, request.baseline, judgeAudit(facts, policy));
  request.onEvent?.({
    type: "notice",
    message: `Wrote ${name}. Commit it, and only new findings will count.`,
  });
  return judgeAudit(facts, { ...policy, baseline });
}

function checkRuleNames({ config }: Project, rules: readonly RuleDescription[]): void {
  const known = rules.map(({ name }) => name);
  const unknown = Object.keys(config.rules).find((name) => !known.includes(name));
  if (unknown === undefined) return;
  refuse(
    "bad-config",
    `rules.${unknown}: there is no rule of that name.`,
    `The rules are: ${known.join(", ")}.`,
  );
}
