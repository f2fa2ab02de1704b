import type { Hasher } from "../run/seal.js";
import { byPlace } from "../text/lists.js";
import { DIFF_KINDS, type DiffFinding } from "./diff.js";
import type { DraftFinding } from "./evidence.js";

const ID_LENGTH = 8;

/** Gives each finding its id, marks those that a person has accepted, and puts the gravest first. */
export function settleFindings(
  drafts: readonly DraftFinding[],
  accept: readonly string[],
  sha256: Hasher,
): DiffFinding[] {
  const findings = drafts.map(({ key, ...finding }) => {
    const id = sha256([finding.kind, finding.level, finding.file, key].join("\0")).slice(0, ID_LENGTH);
    return { id, ...finding, accepted: accept.includes(id) };
  });
  const gravity = ({ level, kind }: DiffFinding) =>
    DIFF_KINDS.indexOf(kind) + (level === "failure" ? 0 : DIFF_KINDS.length);
  return findings.sort((a, b) => gravity(a) - gravity(b) || byPlace(a, b));
}
