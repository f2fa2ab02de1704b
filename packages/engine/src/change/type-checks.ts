import type { RunFacts } from "@truegreen/core/diff";
import { mapValues } from "es-toolkit";
import type { Overlay } from "../sandbox/overlay.js";

const TYPESCRIPT = /(?<!\.d)\.[cm]?tsx?$/;
/** Jest reads its pragmas only from a comment that opens the file. */
const OPENING = /^(#!.*\n|\s*\/\*[^]*?\*\/)?/;

export const failedTypeCheck = ({ failures, crash = "" }: RunFacts): boolean =>
  [crash, ...failures.filter(({ of }) => of === "file").map(({ message }) => message)].some((said) =>
    /\bTS\d{4}\b/.test(said),
  );

/** Has the compiler pass over the files of an overlay. That moves their lines down by one, which `restoreLines` undoes. */
export function withoutTypeChecks(given: Overlay): {
  overlay: Overlay;
  restoreLines: (facts: RunFacts) => RunFacts;
} {
  const moved = new Set<string | undefined>();
  const overlay = mapValues(given, (entry, file) => {
    const content = entry && typeof entry === "object" && "content" in entry ? entry.content : entry;
    if (!TYPESCRIPT.test(file) || !(typeof content === "string" || content instanceof Uint8Array))
      return entry;
    moved.add(file);
    const text = typeof content === "string" ? content : new TextDecoder().decode(content);
    return text.replace(OPENING, (opening) => `${opening}// @ts-nocheck\n`);
  });
  const restored = <Place extends { file?: string; line?: number }>(place: Place): Place =>
    moved.has(place.file) && place.line ? { ...place, line: Math.max(1, place.line - 1) } : place;
  return {
    overlay,
    restoreLines: (facts) => ({
      ...facts,
      tests: facts.tests.map(restored),
      failures: facts.failures.map((failure) => ({
        ...restored(failure),
        testId: failure.testId && restored(failure.testId),
      })),
    }),
  };
}
