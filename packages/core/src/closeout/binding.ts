/** The commit and the tree that a receipt is about. */
export interface Provenance {
  base: string | null;
  head: string;
}

export interface ReceiptBinding {
  expectedProvenance: Provenance;
}

/** States which commit and tree the caller expects a receipt to be about. Never take them from that receipt. */
export const createReceiptBinding = ({ base, head }: Provenance): ReceiptBinding => ({
  expectedProvenance: { base, head },
});

/** Why evidence is not bound to the expected anchors, if it is not. */
export function bindingFault(actual: Provenance, expected: Provenance | undefined): string | undefined {
  if (!expected?.base || !expected.head) return "No expected commit and tree were given.";
  if (actual.base === null) return "The run was made outside a git commit.";
  if (actual.base !== expected.base)
    return `The run was made on commit ${actual.base}, not ${expected.base}.`;
  if (actual.head !== expected.head) return `The run was made on tree ${actual.head}, not ${expected.head}.`;
  return undefined;
}
