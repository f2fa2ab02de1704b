import type { Finding } from "@truegreen/core/audit";
import { applyProof } from "@truegreen/core/proof";
import { surplus, testsNamedBy, type RewrittenFile } from "@truegreen/core/rewrite";
import { messageOf } from "@truegreen/core/text";
import { once } from "es-toolkit";
import type { Consultant } from "../../models/consult.js";
import { refuse } from "../../refusal.js";
import type { SubjectFinder } from "../audit/staged/subjects.js";
import { repairMechanically } from "./repair-mechanically.js";
import { repairWithModel } from "./repair-with-model.js";
import { faultOf, type TriedRewrite } from "./try-rewrite.js";
import type { Predecessor, Version, Versions } from "./versions.js";

interface FileJob {
  original: Version;
  /** The findings for which a gate named the file. */
  gating: readonly Finding[];
  /** The rules to repair mechanically, in order. */
  rules: readonly string[];
  model: Consultant | undefined;
  subjects: () => Promise<SubjectFinder>;
  signal?: AbortSignal;
}

export type FileResult = Pick<RewrittenFile, "outcome" | "reason" | "attempts" | "remaining"> & {
  text: string;
};
type Ending = Pick<RewrittenFile, "outcome" | "reason">;

/** Repairs what needs no model, then hands the model what still fires a gate. */
export async function rewriteFile(versions: Versions, job: FileJob): Promise<FileResult> {
  const trials: TriedRewrite[] = [];
  let remaining = job.gating;

  async function work(): Promise<Ending | undefined> {
    const start = await startingPoint(versions, job.original);
    trials.push(...(await repairMechanically(versions, start, job.rules)));
    const baseline = trials.at(-1)?.baseline ?? start;
    const refuted = trials.flatMap((trial) => trial.refuted);
    remaining = surplus(await stillGating(job.gating, trials, baseline.version), refuted, keyOf);
    const wasForNothing = ({ targets, refuted }: TriedRewrite) =>
      targets.length > 0 && targets.length === refuted.length;
    if (remaining.length === 0 && trials.length > 0 && trials.every(wasForNothing)) return REFUTED;
    // With a bug in the open, a model could only be tempted to write around it.
    if (remaining.length === 0 || suspectsBug(trials)) return undefined;
    const [failure] = baseline.run.failures.filter(({ of }) => of !== "exit");
    if (failure) {
      const culprit = failure.test === undefined ? "The file" : `"${failure.test}"`;
      const reason = `${culprit} fails before any rewrite. Make it pass or skip it first: ${failure.message}`;
      return { outcome: "not-judged", reason };
    }
    if (!job.model) return trials.length > 0 ? { outcome: "rejected", reason: NEEDS_MODEL } : NEEDING_MODEL;

    versions.announce("looking for changes that it misses");
    const { tests } = await baseline.version.reading();
    const proof = await baseline.version.proof(testsNamedBy(remaining, tests));
    if (proof.unfinished[0]) return { outcome: "not-judged", reason: proof.unfinished[0].reason };
    const titles = titlesOf(remaining);
    remaining = applyProof(remaining, proof).filter(({ tests }) =>
      tests.every(({ name }) => titles.has(name)),
    );
    if (remaining.length === 0) return trials.length > 0 ? undefined : REFUTED;

    const leads = { subjects: await job.subjects(), findings: remaining, proof };
    const asked = await repairWithModel(versions, baseline, job.model, leads);
    trials.push(...asked.trials);
    if (asked.trials.some(isAccepted)) remaining = [];
    return asked.silence === undefined ? undefined : { outcome: "not-judged", reason: asked.silence };
  }

  const ending = await work().catch((error: unknown): Ending => {
    job.signal?.throwIfAborted();
    const { hint = "" } = Object(error) as { hint?: string };
    return { outcome: "not-judged", reason: `${messageOf(error)} ${hint}`.trim() };
  });
  return {
    outcome: outcomeOf(trials, remaining, ending),
    reason: ending?.reason,
    attempts: trials.map(({ attempt }) => attempt),
    remaining: remaining.map(faultOf),
    text: (trials.at(-1)?.baseline.version ?? job.original).text,
  };
}

const NEEDS_MODEL =
  "No mechanical repair settles these findings. Name a model in `stages.rewrite`, or repair them by hand.";
export const NEEDING_MODEL: Ending = { outcome: "needs-model", reason: NEEDS_MODEL };
const REFUTED: Ending = {
  outcome: "not-needed",
  reason: "Its tests fail when the code is broken, which refutes the findings.",
};

const isAccepted = ({ attempt }: TriedRewrite) => attempt.evidence !== undefined;
const suspectsBug = (trials: readonly TriedRewrite[]) =>
  trials.some(({ attempt }) => attempt.objections.some(({ code }) => code === "suspected-bug"));
/** Lines move from one version to the next. */
const keyOf = ({ rule, priority, tests }: Finding) => `${rule} ${priority} ${tests[0]?.name ?? ""}`;
const titlesOf = (findings: readonly Finding[]) =>
  new Set(findings.flatMap(({ tests }) => tests.map(({ name }) => name)));

function outcomeOf(
  trials: readonly TriedRewrite[],
  remaining: readonly Finding[],
  ending: Ending | undefined,
): Ending["outcome"] {
  if (suspectsBug(trials)) return "suspected-bug";
  if (!trials.some(isAccepted)) return ending?.outcome ?? "rejected";
  return remaining.length === 0 && !ending ? "repaired" : "partial";
}

async function startingPoint(versions: Versions, version: Version): Promise<Predecessor> {
  versions.announce("running it as it is");
  const run = await version.run(false);
  const [blocker] = run.blockers;
  if (blocker) refuse(blocker.code, blocker.message, blocker.hint);
  const [failure] = run.failures;
  if (failure && run.tests.length === 0) {
    refuse("does-not-run", `The file does not run as it is: ${failure.message}`, "Make it run first.");
  }
  return { version, run, passesPrecheck: once(async () => (await version.run(true)).precheck === "passed") };
}

/** The gating findings that the accepted repairs have left, at their new lines. */
async function stillGating(
  gating: readonly Finding[],
  trials: readonly TriedRewrite[],
  version: Version,
): Promise<readonly Finding[]> {
  if (!trials.some(isAccepted)) return gating;
  const { audit, tests, findings } = await version.reading();
  const repaired = titlesOf(trials.filter(isAccepted).flatMap(({ targets }) => targets));
  const lines = new Map(tests.map(({ name, line }) => [name, line]));
  const seenAgain = findings.filter((finding) => gating.some((other) => keyOf(finding) === keyOf(other)));
  // Reading cannot see again what execution or a model found. That stands unless its tests were repaired.
  const unseen = gating
    .filter(({ confidence, source }) => confidence === "proven" || source !== "analysis")
    .filter(({ tests }) => tests.some(({ name }) => !repaired.has(name) && !titlesOf(seenAgain).has(name)))
    .map((finding) => ({
      ...finding,
      tests: finding.tests.map(({ name, line }) => ({ name, line: lines.get(name) ?? line })),
    }));
  return audit.directive.rewriteRequired || unseen.length > 0 ? [...seenAgain, ...unseen] : [];
}
