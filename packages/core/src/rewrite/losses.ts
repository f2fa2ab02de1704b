import type { JudgedMutant, Proof } from "../proof/proof.js";
import type { RewriteObjection } from "./rewrite.js";

type Judged = Pick<Proof, "mutants">;

/** A hang turns a run red too. */
const turnsRed = ({ status }: JudgedMutant) => status === "killed" || status === "timeout";

/** The changes that a rewrite could lose: those that the old file catches, and those of which that is not known. */
export const changesAtStake = ({ mutants }: Judged): JudgedMutant[] =>
  mutants.filter((mutant) => turnsRed(mutant) || mutant.status === "inconclusive");

/** Objects to each change at stake that the new file is not shown to catch. */
export function lossesOf(atStake: readonly JudgedMutant[], after: Judged): RewriteObjection[] {
  const now = new Map(after.mutants.map((mutant) => [mutant.id, mutant]));
  const open = atStake.flatMap((old) => {
    const judged = now.get(old.id);
    if (judged && turnsRed(judged)) return [];
    const doubt = [old, judged].find((mutant) => mutant?.status === "inconclusive");
    return [{ change: `${old.file}:${old.line} ${old.change}`, doubt }];
  });
  const lost = open.filter(({ doubt }) => !doubt);
  const [unknown] = open;
  if (lost.length > 0 || !unknown) {
    return lost.map(({ change }) => ({
      code: "catches-less",
      message: `The old file caught this change, and the new one does not: ${change}`,
    }));
  }
  const message = `It could not be shown that no catch is lost, as with ${unknown.change}. ${unknown.doubt?.reason ?? ""}`;
  return [{ code: "not-proven", message: message.trim() }];
}
