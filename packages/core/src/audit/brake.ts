import * as z from "zod";
import { count, lineNumber, projectPath } from "../contract/document.js";
import { groupBy } from "../text/lists.js";
import type { FileAnalysis } from "./analyzer.js";
import type { Finding } from "./finding.js";
import { traitsOf } from "./rule-catalog.js";

/** One cause that would have accused most of a project's tests. Its findings are leads. */
export const brakeSchema = z.object({
  rule: z.string(),
  message: z.string(),
  /** How many tests it would have accused, and how many there are. */
  tests: count,
  of: count,
  example: z.object({ file: projectPath, line: lineNumber }),
});
export type Brake = z.infer<typeof brakeSchema>;

/** In a smaller suite, a reader can judge every finding, and "most" says little. */
const FEWEST_TESTS = 20;

/** Whether reading could have missed what would clear the test. It cannot have where it names a copy, or finds the body empty. */
const mayBeBlindness = (finding: Finding) =>
  finding.confidence === "high" &&
  finding.source === "analysis" &&
  finding.priority !== "P2" &&
  traitsOf(finding).restsOnAbsence === true &&
  !(finding.details?.copy ?? finding.details?.empty);

/** The causes that each accuse most of the tests. An idiom that the analysis cannot read is likelier than so many faults. */
export function brakesFor(
  analyses: readonly Pick<FileAnalysis, "tests">[],
  findings: readonly Finding[],
): Brake[] {
  const running = analyses
    .flatMap(({ tests }) => tests)
    .filter(({ mode }) => mode === "run" || mode === "only");
  const causes = groupBy(findings.filter(mayBeBlindness), ({ rule, message }) => `${rule} ${message}`);
  return [...causes.values()].flatMap((same) => {
    const { size } = new Set(same.flatMap(({ file, tests }) => tests.map(({ line }) => `${line} ${file}`)));
    if (size < FEWEST_TESTS || size <= running.length / 2) return [];
    const { rule, message, file, line } = same[0];
    return [{ rule, message, tests: size, of: running.length, example: { file, line } }];
  });
}

/** Turns the findings of the braked causes into leads. */
export const applyBrakes = (findings: readonly Finding[], brakes: readonly Brake[]): Finding[] =>
  findings.map((finding) =>
    mayBeBlindness(finding) &&
    brakes.some(({ rule, message }) => rule === finding.rule && message === finding.message)
      ? { ...finding, confidence: "medium" }
      : finding,
  );
