import path from "node:path";
import {
  baselineOf,
  baselineSchema,
  isFirm,
  judgeAudit,
  type Audit,
  type Baseline,
  type Finding,
} from "@truegreen/core/audit";
import {
  inheritedFindings,
  loosenedBySuppression,
  newSuppressions,
  type DraftFinding,
} from "@truegreen/core/diff";
import type { Proof } from "@truegreen/core/proof";
import type { Receipt } from "@truegreen/core/run";
import { once } from "es-toolkit";
import type { ComparedChange } from "../../change/compare-change.js";
import type { Replays } from "../../change/replays.js";
import type { Ports } from "../../ports.js";
import { toProjectPath, type Project } from "../../project/project.js";
import { withSourceDigests } from "../../project/source-digests.js";
import { analyseFiles } from "../audit/analyse-files.js";
import { DEFAULT_FILE, readBaseline } from "../audit/baseline-file.js";
import { gatherFacts, type FactsRequest } from "../audit/gather-facts.js";
import { withUnrun, withVerdicts } from "../audit/refine.js";

export interface ChangeAudit {
  /** The audit of the changed tests, in which what the base had already counts as baselined. */
  judge(proof?: Pick<Proof, "tests">, isAccepted?: (finding: Finding) => boolean): Promise<Audit>;
  /** One for each `truegreen-ignore` comment that the change adds. Those excuse nothing here. */
  suppressions: DraftFinding[];
}

/** Audits the changed tests by the base's rules, baseline and comments. */
export async function auditChange(
  project: Project,
  { analyzer }: Ports,
  change: ComparedChange,
  replays: Replays,
  { receipt, ...request }: FactsRequest & { receipt: Receipt },
): Promise<ChangeAudit> {
  const read = withUnrun(await gatherFacts(project, analyzer, { ...request, since: change.base }), receipt);
  const earlier = once(async () => {
    const changed = change.changes.filter(({ side }) => side === "tests").map(({ from }) => from);
    const wanted = new Set([...changed, ...read.analyses.map(({ file }) => file)]);
    const files = change.tests.old.filter((file) => wanted.has(file));
    if (files.length === 0) return [];
    const copy = await replays.copyOf({ tests: "old", code: "old" });
    return (
      await analyseFiles(copy, analyzer, { ...request, files, projectFiles: change.files.old, design: false })
    ).analyses;
  });

  const before = read.analyses.some(({ suppressions }) => suppressions.length > 0) ? await earlier() : [];
  const sifted = read.analyses.map((analysis) => ({
    analysis,
    added: newSuppressions(analysis, before, change.changes),
  }));
  const analyses = sifted.map(({ analysis, added }) => {
    return { ...analysis, suppressions: analysis.suppressions.filter((one) => !added.includes(one)) };
  });
  const { threshold, rules } = project.config;
  const baseline = baselinesOf(project, change).old;

  return {
    suppressions: sifted.flatMap(({ analysis, added }) =>
      added.map((one) => loosenedBySuppression(analysis.file, one)),
    ),
    async judge(proof, isAccepted = () => false) {
      const facts = proof ? withVerdicts({ ...read, analyses }, proof) : { ...read, analyses };
      const { findings } = judgeAudit(facts, { threshold, rules, baseline });
      const old = findings.some(isFirm) ? (await earlier()).flatMap((analysis) => analysis.findings) : [];
      const inherited = inheritedFindings(findings, old, change.matching);
      const excusing = (some: Finding[]) =>
        judgeAudit(facts, {
          threshold,
          rules,
          baseline: baselineOf({ findings: some, baselined: [] }, baseline?.entries),
        });
      return withSourceDigests(
        project,
        excusing([...inherited, ...excusing(inherited).findings.filter(isAccepted)]),
      );
    },
  };
}

/** The base's baseline, and what the change has made of it. */
export function baselinesOf(project: Project, { changes }: Pick<ComparedChange, "changes">) {
  const name = project.config.baseline ?? DEFAULT_FILE;
  const file = name && toProjectPath(project.root, path.resolve(project.root, name));
  const changed = changes.find(({ from }) => from === file);
  if (!changed) return { old: readBaseline(project, undefined) };
  return { file: changed.file, old: parsed(changed.before), new: parsed(changed.after) };
}

/** A baseline that cannot be read excuses nothing. */
function parsed(text = ""): Baseline | undefined {
  try {
    return baselineSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
