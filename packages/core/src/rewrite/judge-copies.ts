import type { PastedCopy, Repair } from "./repairer.js";
import type { RewriteObjection } from "./rewrite.js";

/** The test lacks something that the original needs. That is no bug in the original. */
const LACKS_SETUP =
  /ReferenceError|is not defined|is not a (function|constructor)|timed? ?out|\bE[A-Z]{4,}\b/;

/** Says what a failure means, once a test runs the original in place of its copy. */
export function judgeCopyFailure(
  objection: RewriteObjection,
  copies: readonly PastedCopy[],
): RewriteObjection {
  const { code, test, message } = objection;
  if (test === undefined || (code !== "fails" && code !== "suspected-bug")) return objection;
  const doubted = copies.find(({ isSure }) => !isSure);
  if (doubted) {
    const doubt = `\`${doubted.name}\` of ${doubted.file} may not be what the test copied, so no bug is claimed.`;
    return { code: "fails", test, message: `${doubt} ${message}` };
  }
  // To throw on an input that the copy handled is as much a bug as to give a wrong result.
  const isHidden = copies.some(({ drift }) => drift) && !LACKS_SETUP.test(message);
  return isHidden ? { ...objection, code: "suspected-bug" } : objection;
}

/** Why a repair cannot be tried on the code as it is. */
export function obstacleTo({ objection, copies = [] }: Repair): RewriteObjection | undefined {
  const hidden = copies.find(({ exportEdit }) => exportEdit);
  if (objection || !hidden) return objection;
  const message = `${hidden.file} does not export \`${hidden.name}\`. Export it, or allow the rewrite to with --export.`;
  return { code: "not-exported", message };
}

/** Splits repairs into groups that can be made apart. Those that replace the same copy stay together. */
export function independentGroups(repairs: readonly Repair[]): Repair[][] {
  const share = (a: Repair, b: Repair) =>
    a.copies?.some(({ name }) => b.copies?.some((copy) => copy.name === name));
  return repairs.reduce<Repair[][]>((groups, repair) => {
    const joined = groups.filter((group) => group.some((other) => share(other, repair)));
    return [...groups.filter((group) => !joined.includes(group)), [...joined.flat(), repair]];
  }, []);
}
