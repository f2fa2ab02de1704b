import { hasWitness, type FileEvidence, type Instructions, type TestEvidence } from "@truegreen/core/trials";
import { Catalog } from "@truegreen/core/verdicts";
import type { FollowedJournal } from "./journals.js";

/** A test file whose journal has been quiet for longer is done. */
const BETWEEN_ROUNDS_MS = 1000;

/** Gives the function that says how far one launch has come, in tests. One that is not proven counts once its file is done. */
export function progressOf(catalog: Catalog, { probes, confirm }: Instructions, files: readonly string[]) {
  const started = performance.now();
  const sizes = new Map(
    files.map((file) => [
      file,
      catalog.units.get(file)?.probes.filter(({ kind }) => kind === "test").length || 1,
    ]),
  );
  const total = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  /** This is asked several times a second, so a test is looked at only until it has a witness. */
  const provenIn = new Map<FileEvidence, Set<TestEvidence>>();

  function doneIn({ evidence, grewAt }: FollowedJournal): number {
    const size = grewAt > started ? (sizes.get(evidence.file) ?? 0) : 0;
    if (!evidence.open && performance.now() - grewAt > BETWEEN_ROUNDS_MS) return size;
    if (confirm) return 0;
    const proven = provenIn.get(evidence) ?? new Set();
    provenIn.set(evidence, proven);
    for (const test of evidence.tests.values())
      if (!proven.has(test) && hasWitness(test, probes)) proven.add(test);
    return Math.min(size, proven.size);
  }
  return (journals: readonly FollowedJournal[]) => ({
    done: Math.min(
      total,
      journals.reduce((sum, journal) => sum + doneIn(journal), 0),
    ),
    total,
  });
}
