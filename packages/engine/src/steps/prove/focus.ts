import type { Catalog } from "@truegreen/core/verdicts";
import type { ProofScope } from "./scope.js";

/** What `diff` wants of a proof, which it knows more exactly than lines can say. */
export interface Focus {
  /** The test files to run. No other test can reach the code in question. */
  files: readonly string[];
  /** The tests to judge. */
  tests: readonly { file: string; line: number }[];
  /** The expressions and functions to break, by their offsets. */
  code: readonly { file: string; start: number; end: number }[];
  /** Mutants of another proof of the same code, to settle too. */
  mutants: readonly { file: string; line: number; column: number }[];
}

/** Marks every probe outside the focus as out of scope. */
export function focusOn(catalog: Catalog, { files, tests, code, mutants }: Focus): ProofScope {
  const wanted = new Set([
    ...tests.map(({ file, line }) => `test ${file} ${line}`),
    ...code.map(({ file, start, end }) => `code ${file} ${start} ${end}`),
    ...mutants.map(({ file, line, column }) => `mutant ${file} ${line} ${column}`),
  ]);
  for (const [, probe, file] of catalog.entries()) {
    if (probe.kind === "module" || probe.kind === "assertion") continue;
    const { start = 0, end = 0 } = probe.at ?? {};
    const { line, column } = catalog.positionOf(file, start);
    const names =
      probe.kind === "test"
        ? [`test ${file} ${line}`]
        : [`code ${file} ${start} ${end}`, `${probe.kind} ${file} ${line} ${column}`];
    probe.isOutOfScope = !names.some((name) => wanted.has(name)) || undefined;
  }
  return { testFiles: [...files], namedFiles: [], unrelated: [], isNarrowed: true, isWhole: false };
}
