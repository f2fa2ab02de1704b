import { err, ok, type Result } from "neverthrow";
import type { TruegreenError } from "../errors.js";
import type { StagedAudit } from "../review/staged.js";
import type { Audit } from "./audit.js";
import { conclude } from "./conclude.js";

const HINT =
  "Give one audit for each of the shards 1/n to n/n, all made from one tree with the same options.";

/** Joins the shards of an audit into what one unsharded audit would have given. */
export function mergeAudits(audits: readonly Audit[]): Result<Audit, TruegreenError> {
  const [first] = audits;
  if (!first) return err({ code: "missing-shard", message: "There is no audit to merge.", hint: HINT });
  const fault = foreignShard(audits, first) ?? unevenShard(audits, first.shard?.total ?? 0);
  if (fault) return err({ ...fault, hint: HINT });
  return ok(
    conclude(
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
    ),
  );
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

type Fault = Omit<TruegreenError, "hint">;

const SHARED: Readonly<Record<string, (audit: Audit) => unknown>> = {
  "number of shards": ({ shard }) => shard?.total,
  tree: ({ head }) => head,
  scope: ({ scope }) => [scope.targets, scope.since],
  "use of models": ({ models }) => models !== undefined,
  threshold: ({ directive }) => directive.threshold,
  "set of rules": ({ rules }) => rules.map(({ name, priority }) => [name, priority]),
};

function foreignShard(audits: readonly Audit[], first: Audit): Fault | undefined {
  for (const audit of audits) {
    const { shard, head } = audit;
    if (!shard || !head || shard.index > shard.total) {
      return { code: "foreign-shard", message: "One of the audits is not a shard." };
    }
    const [difference] =
      Object.entries(SHARED).find(
        ([, read]) => JSON.stringify(read(audit)) !== JSON.stringify(read(first)),
      ) ?? [];
    if (difference) {
      const message = `Shard ${shard.index}/${shard.total} differs from the first audit given in its ${difference}.`;
      return { code: "foreign-shard", message };
    }
  }
  return undefined;
}

function unevenShard(audits: readonly Audit[], total: number): Fault | undefined {
  for (let index = 1; index <= total; index++) {
    const copies = audits.filter(({ shard }) => shard?.index === index).length;
    if (copies === 0) return { code: "missing-shard", message: `Shard ${index}/${total} is missing.` };
    if (copies > 1)
      return { code: "repeated-shard", message: `Shard ${index}/${total} is given ${copies} times.` };
  }
  return undefined;
}
