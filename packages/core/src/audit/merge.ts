import { err, ok, type Result } from "neverthrow";
import type { TruegreenError } from "../contract/errors.js";
import { joinSourceDigests, shardFault } from "../contract/shards.js";
import type { Audit } from "./audit.js";
import { conclude } from "./conclude.js";
import type { StagedAudit } from "./staged.js";

const SHARED: Readonly<Record<string, (audit: Audit) => unknown>> = {
  tree: ({ head }) => head,
  scope: ({ scope }) => [scope.targets, scope.since],
  threshold: ({ directive }) => directive.threshold,
  "set of rules": ({ rules }) => rules.map(({ name, priority }) => [name, priority]),
  "choice of --models": ({ models }) => models !== undefined,
};

/** Joins the shards of an audit into what one unsharded audit would have given. */
export function mergeAudits(audits: readonly Audit[]): Result<Audit, TruegreenError> {
  const fault = shardFault(audits, ({ shard }) => shard, SHARED);
  if (fault) return err(fault);
  const [first] = audits as [Audit];
  const merged = conclude(
    {
      scope: first.scope,
      findings: audits.flatMap(({ findings }) => findings),
      suppressed: audits.flatMap(({ suppressed }) => suppressed),
      invalidSuppressions: audits.flatMap(({ invalidSuppressions }) => invalidSuppressions),
      baselined: audits.flatMap(({ baselined }) => baselined),
      staleBaselineEntries: audits.reduce((sum, audit) => sum + audit.staleBaselineEntries, 0),
      files: audits.flatMap(({ files }) => files),
      problems: audits.flatMap(({ problems }) => problems),
      rules: first.rules,
      ...(first.models && { models: audits.flatMap(({ models }) => models ?? []).reduce(joinStages) }),
    },
    first.directive.threshold,
  );
  return ok({ ...merged, sourceDigests: joinSourceDigests(audits) });
}

/** Each shard chose its own mode and ran its own stages. */
const joinStages = (a: StagedAudit, b: StagedAudit): StagedAudit => ({
  ...(a.mode === "scale" ? a : b),
  fileCount: a.fileCount + b.fileCount,
  stages: [...a.stages, ...b.stages],
  classifications: [...a.classifications, ...b.classifications],
  rulings: [...a.rulings, ...b.rulings],
  files: [...a.files, ...b.files],
  recommendations: [...new Set([...a.recommendations, ...b.recommendations])],
  summary: `${a.summary} ${b.summary}`.trim(),
  errors: [...a.errors, ...b.errors],
  calls: [...a.calls, ...b.calls],
});
