import type { Finding } from "@truegreen/core/audit";
import type { Proof } from "@truegreen/core/proof";
import type { RewriteAttempt } from "@truegreen/core/rewrite";
import type { Material } from "../../models/fence.js";
import type { Source } from "../../models/sources.js";
import type { SubjectFinder } from "../audit/staged/subjects.js";

const MOST_SURVIVORS = 40;

export interface Leads {
  subjects: SubjectFinder;
  findings: readonly Finding[];
  proof: Proof;
}

export function rewriteMaterial(
  test: Source,
  subjects: readonly Material[],
  { findings, proof }: Leads,
): Material[] {
  const faults = findings.map(({ rule, line, message, fix, tests }) => {
    const titles = tests.map(({ name }) => JSON.stringify(name)).join(", ");
    return `line ${line}, ${rule}${titles && `, in ${titles}`}: ${message} Fix: ${fix}`;
  });
  const survivors = proof.mutants
    .filter(({ status }) => status === "survived")
    .slice(0, MOST_SURVIVORS)
    .map(({ file, line, change }) => `${file}:${line} ${change}`);
  return [
    { title: `TEST FILE ${test.file}`, text: test.text },
    ...subjects,
    { title: "FINDINGS", text: faults.join("\n") },
    ...(survivors.length > 0 ? [{ title: "CHANGES THAT THESE TESTS MISS", text: survivors.join("\n") }] : []),
  ];
}

export const rejectionMaterial = ({ patch, objections }: RewriteAttempt, position: number): Material => ({
  title: `YOUR ATTEMPT ${position + 1}, AND WHY IT WAS REJECTED`,
  text: [patch, ...objections.map(({ code, message }) => `${code}: ${message}`)].join("\n"),
});
