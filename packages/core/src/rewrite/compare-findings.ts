import { isFirm, type Finding } from "../audit/finding.js";
import type { RewriteObjection } from "./rewrite.js";
import { surplus } from "./surplus.js";

/** Lines move in a rewrite and titles may not, so a finding is known by its rule and each test that it touches. */
function faultsOf(findings: readonly Finding[]) {
  return findings.filter(isFirm).flatMap((finding) => {
    const titles = finding.tests.length > 0 ? finding.tests.map(({ name }) => name) : [""];
    return titles.map((title) => ({ finding, key: `${finding.rule} ${title}` }));
  });
}

const keyOf = ({ key }: { key: string }) => key;

/** Objects to each target that is still there, and to each firm finding that is new. */
export function compareFindings(
  before: readonly Finding[],
  after: readonly Finding[],
  targets: readonly Finding[],
): RewriteObjection[] {
  const targeted = faultsOf(targets);
  const tolerated = surplus(faultsOf(before), targeted, keyOf);
  const objections = surplus(faultsOf(after), tolerated, keyOf).map(
    ({ finding, key }): [Finding, RewriteObjection] => {
      const isOld = targeted.some((target) => target.key === key);
      const message = `${finding.rule} ${isOld ? "remains" : "is new"} at line ${finding.line}: ${finding.message}`;
      return [finding, { code: isOld ? "finding-remains" : "new-finding", message }];
    },
  );
  return [...new Map(objections).values()];
}
