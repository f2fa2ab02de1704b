/** For each surface, the proofs that it needs. Of an inner list, any one will do. */
const PROOF_BY_SURFACE = {
  logic: [["unit"], ["negative-path"]],
  "stateful-ui": [["component", "integration"]],
  wiring: [["component", "integration"]],
  boundary: [["contract", "state-handoff"]],
  workflow: [["e2e", "ui-flow"]],
  layout: [["viewport"]],
  accessibility: [["accessibility"]],
  "bug-fix": [["regression"]],
  security: [["security"]],
  performance: [["performance"]],
} as const;

/** What a change touches. Name `security` and `performance` only where a requirement or a risk asks for them. */
export type Surface = keyof typeof PROOF_BY_SURFACE;
export type ProofKind = (typeof PROOF_BY_SURFACE)[Surface][number][number];

/** The proof that the changed surfaces still lack. Any one of an entry's `anyOf` would meet it. */
export function missingProof(
  surfaces: readonly Surface[],
  given: readonly ProofKind[],
): { surface: Surface; anyOf: ProofKind[] }[] {
  return [...new Set(surfaces)]
    .flatMap((surface) => PROOF_BY_SURFACE[surface].map((kinds) => ({ surface, anyOf: [...kinds] })))
    .filter(({ anyOf }) => !anyOf.some((kind) => given.includes(kind)));
}
