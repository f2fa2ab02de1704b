import type { Operation } from "@truegreen/core/contract";
import { withExcuses, type Proof } from "@truegreen/core/proof";
import { sorted } from "@truegreen/core/text";
import type { Ports } from "../../ports.js";
import type { Project } from "../../project/project.js";
import { judgeFacts } from "../audit/audit.js";
import { gatherFacts } from "../audit/gather-facts.js";
import { withVerdicts } from "../audit/refine.js";

/** A comment, a baseline or a rule's setting holds in every step, so it holds for a proof's verdicts too. */
export async function excusedByPolicy(
  project: Project,
  { analyzer }: Ports,
  proof: Proof,
  { signal }: Operation,
): Promise<Proof> {
  const accused = proof.tests.filter(({ verdict }) => verdict === "hollow" || verdict === "weak");
  if (accused.length === 0) return proof;
  const facts = await gatherFacts(project, analyzer, {
    paths: sorted(accused.map(({ file }) => file)),
    signal,
  });
  return withExcuses(proof, judgeFacts(project, withVerdicts(facts, proof)));
}
