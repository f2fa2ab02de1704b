import type { JudgedMutant, Proof } from "@truegreen/core/proof";

const STATUSES: Record<JudgedMutant["status"], string> = {
  killed: "Killed",
  survived: "Survived",
  "no-coverage": "NoCoverage",
  timeout: "Timeout",
  inconclusive: "Ignored",
};

/** The mutants in the form of mutation-testing-report-schema, which the viewers of mutation testers open. */
export function mutationReport({ mutants, tests }: Proof, sourceOf: (file: string) => string): object {
  const testId = ({ file, line, name }: { file: string; line: number; name: string }) =>
    `${file}:${line} ${name}`;
  const byFile = <Item extends { file: string }>(
    items: readonly Item[],
    describe: (own: Item[], file: string) => object,
  ) =>
    Object.fromEntries(
      [...new Set(items.map(({ file }) => file))].map((file) => [
        file,
        describe(
          items.filter((item) => item.file === file),
          file,
        ),
      ]),
    );
  const named = [...tests, ...mutants.flatMap(({ killedBy, reachedBy }) => [...killedBy, ...reachedBy])];
  return {
    schemaVersion: "2",
    thresholds: { high: 80, low: 60 },
    framework: { name: "truegreen" },
    files: byFile(mutants, (own, file) => ({
      language: /\.[cm]?tsx?$/.test(file) ? "typescript" : "javascript",
      source: sourceOf(file),
      mutants: own.map((mutant) => ({
        id: mutant.id,
        mutatorName: mutant.mutator,
        replacement: mutant.after,
        location: {
          start: { line: mutant.line, column: mutant.column },
          end: { line: mutant.endLine, column: mutant.endColumn },
        },
        status: STATUSES[mutant.status],
        statusReason: mutant.reason ?? mutant.killedBy[0]?.message,
        killedBy: mutant.killedBy.map(testId),
        coveredBy: mutant.reachedBy.map(testId),
      })),
    })),
    testFiles: byFile([...new Map(named.map((test) => [testId(test), test])).values()], (own) => ({
      tests: own.map((test) => ({
        id: testId(test),
        name: test.name,
        location: { start: { line: test.line, column: 1 } },
      })),
    })),
  };
}
