import type { JudgedMutant, Proof } from "./proof.js";

/**
 * Why a proof does not reach its minimum score, which is the percentage of its mutants that were detected. It is
 * BLOCKED where the mutants that were not settled could still lift it there. A shard has no score of its own.
 */
export function scoreShortfall({
  minScore,
  mutants,
  shard,
}: Proof): { status: "FAIL" | "BLOCKED"; message: string } | undefined {
  if (minScore === undefined || shard) return undefined;
  const count = (...statuses: JudgedMutant["status"][]) =>
    mutants.filter(({ status }) => statuses.includes(status)).length;
  const reaches = (detected: number) => 100 * detected >= minScore * mutants.length;
  const [detected, unsettled] = [count("killed", "timeout"), count("inconclusive")];
  if (reaches(detected)) return undefined;
  const score = Math.floor((100 * detected) / mutants.length);
  const message = `The tests detect ${detected} of ${mutants.length} mutants (${score}%), and the minimum is ${minScore}%.`;
  return reaches(detected + unsettled)
    ? { status: "BLOCKED", message: `${message} ${unsettled} could not be settled.` }
    : { status: "FAIL", message };
}
