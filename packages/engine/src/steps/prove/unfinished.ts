import { stripVTControlCharacters } from "node:util";
import { isWithin } from "@truegreen/core/project";
import type { Proof } from "@truegreen/core/proof";
import { describeRefusedAct } from "@truegreen/core/sandbox";
import { MOST_DEATHS } from "@truegreen/core/trials";
import { refuse } from "../../refusal.js";
import type { ProofJob, TrialRunner } from "./trial-runner.js";

const tailOf = (output: string) => stripVTControlCharacters(output).trim().split("\n").slice(-12).join("\n");

/** The test files that were not judged to the end, each with the reason. Where no test ran at all, it refuses. */
export function unfinishedFiles(
  trialRunner: TrialRunner,
  { project, catalog, testFiles, namedFiles, isWhole, isNarrowed }: ProofJob,
  /** The files with an unproven test that the audit had no time to read. */
  unread: readonly string[] = [],
  /** The files of runners that cannot prove. */
  unprovable: ReadonlyMap<string, string> = new Map(),
): Proof["unfinished"] {
  const { journals, isOutOfTime, passedOver, planned } = trialRunner;
  const refused = trialRunner.refused && describeRefusedAct(trialRunner.refused);
  const isShardWithoutWork = isNarrowed && (testFiles.length === 0 || (!isWhole && passedOver.size > 0));
  if (journals.all.length + unprovable.size === 0 && !isOutOfTime && !isShardWithoutWork) {
    if (refused) refuse("refused", `No test ran. ${refused.message}`, refused.hint);
    const output = project.secrets.mask(tailOf(trialRunner.output));
    refuse(
      "no-tests",
      `No test ran in the copy of the project.${output && ` The command ended with:\n${output}`}`,
      "Check that `truegreen run` runs these tests. `prove` needs Jest 29, Vitest 1 or Mocha 8.2 at least, and does not work with `--test-isolation=none`.",
    );
  }

  const started = new Set(
    journals.all.flatMap(({ evidence }) =>
      [...evidence.tests.values()].map(({ declaration }) => declaration),
    ),
  );
  const observed = new Set(journals.all.flatMap(({ evidence }) => (evidence.usual ? evidence.file : [])));
  const left = (file: string) => {
    if (!isOutOfTime) return { file, cause: "stalled", reason: "The runner stopped making headway on it." };
    const { base = 0, probes = [] } = (observed.has(file) ? undefined : catalog.units.get(file)) ?? {};
    const waiting = probes.filter(
      ({ kind }, at) =>
        kind === "test" && !catalog.probes[base + at]?.isOutOfScope && !started.has(base + at),
    );
    return { file, cause: "out-of-time", reason: "Time ran out.", testsNotStarted: waiting.length };
  };
  const pending = new Set(trialRunner.pending());
  const begun = new Set(journals.all.map(({ evidence }) => evidence.file));
  const expected = isOutOfTime ? [...testFiles, ...planned] : [...planned];
  const notBegun = [...new Set(expected)].filter((file) => !begun.has(file) && !passedOver.has(file));
  return [
    ...namedFiles
      .filter((file) => passedOver.has(file) && !unprovable.has(file))
      .map((file) => ({ file, cause: "not-run", reason: "The test command does not run it." })),
    ...notBegun.map((file) => {
      const [, output] = [...trialRunner.failedJobs].find(([folder]) => isWithin(file, folder)) ?? [];
      if (output === undefined || isOutOfTime) return left(file);
      return {
        file,
        cause: "not-run",
        reason: `The test command failed before it came to this file.${refused ? ` ${refused.message} ${refused.hint}` : ""}\n${tailOf(output)}`,
      };
    }),
    ...journals.all.flatMap((journal) => {
      const { file, error, deaths } = journal.evidence;
      if (deaths >= MOST_DEATHS)
        return [{ file, cause: "crashed", reason: "Its process ends with nothing broken." }];
      if (error !== undefined)
        return [{ file, cause: "red", reason: `It fails in the copy with nothing broken: ${error}` }];
      return pending.has(journal) || unread.includes(file) ? [left(file)] : [];
    }),
  ];
}
