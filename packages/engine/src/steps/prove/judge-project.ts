import type { Analyzer } from "@truegreen/core/audit";
import type { Proof } from "@truegreen/core/proof";
import { hasWitness, isGreen, type FileEvidence, type TestEvidence } from "@truegreen/core/trials";
import {
  candidatesIn,
  CodeJudge,
  isAllNoticed,
  judgeCode,
  probesIn,
  suspectsOf,
  TestJudge,
  untracedIn,
  type CodeReport,
} from "@truegreen/core/verdicts";
import { analyseFiles } from "../audit/analyse-files.js";
import { idOf } from "./build-catalog.js";
import { firstTests, type Read } from "./first-tests.js";
import { excuseRedTests } from "./red-tests.js";
import type { ProofJob, TrialRunner } from "./trial-runner.js";
import { unfinishedFiles } from "./unfinished.js";
import { inconclusiveTests, unprovableFiles, unprovableIn } from "./unprovable.js";

export type Verdicts = Pick<
  Proof,
  "tests" | "functions" | "mutants" | "unexecutedAssertions" | "unfinished" | "notes" | "walls"
>;

export interface Judging {
  proofJob: ProofJob;
  trialRunner: TrialRunner;
  analyzer: Analyzer;
  projectFiles: readonly string[];
  listsUnreached: () => boolean;
  /** Adds the other test files that may run the code. */
  widen?: () => Promise<void>;
}

const IN_BROWSER = "It runs in a browser, where truegreen cannot repeat a test against broken code.";

/** Searches for a witness to every test, confirms what looks like an accusation, and gives the verdicts. */
export async function judgeProject({
  proofJob,
  trialRunner,
  analyzer,
  projectFiles,
  listsUnreached,
  widen,
}: Judging): Promise<Verdicts> {
  const { project, catalog, signal } = proofJob;
  const { instructions, journals } = trialRunner;
  const untraced = untracedIn(proofJob.builds, catalog);
  const outdated = new Map(probesIn(proofJob.outdated, catalog));
  const candidates = () => candidatesIn(journals.all, catalog, instructions);
  const codeReport = (isUnfinished: boolean): CodeReport => {
    const evidence = journals.all.map((journal) => journal.evidence);
    const judge = new CodeJudge(evidence, instructions, {
      elsewhere: trialRunner.elsewhere(),
      untraced,
      outdated,
      isUnfinished,
    });
    return {
      catalog,
      judge,
      evidence,
      idOf,
      listsUnreached: listsUnreached(),
      ...(instructions.depth === "sample" && { mostTests: Infinity }),
    };
  };

  const testJudge = new TestJudge(catalog);
  const analyse = async (files: string[], until = proofJob.deadline) =>
    (await analyseFiles(project, analyzer, { files, projectFiles, design: false, signal, until })).analyses;
  const read: Read = async (files, until) => {
    const unread = files.filter((file) => catalog.units.has(file) && !testJudge.hasRead(file));
    if (unread.length > 0) for (const analysis of await analyse(unread, until)) testJudge.learn(analysis);
  };
  const unprovenFiles = () => [
    ...new Set(
      candidates().flatMap(({ test, place }) => (hasWitness(test, instructions.probes) ? [] : place.file)),
    ),
  ];
  /** The tests whose search for a witness has come to its end. */
  const searched = new Set<TestEvidence>();

  async function searchAndConfirm(): Promise<void> {
    await trialRunner.work("Breaking the code");
    await read(unprovenFiles());
    trialRunner.isOutOfTime ||= performance.now() > proofJob.deadline;
    const pending = new Set<unknown>(trialRunner.pending());
    for (const { journal, test, place } of candidates())
      if (isGreen(test) && !pending.has(journal) && testJudge.hasRead(place.file)) searched.add(test);

    const isRed = journals.all.some(
      ({ evidence }) => evidence.error !== undefined || ![...evidence.tests.values()].every(isGreen),
    );
    if (isRed && !trialRunner.isOutOfTime) trialRunner.restore();
    // Confirmation may clear a red test, which is then searched and may be accused in its turn.
    for (let pass = 0; pass < (isRed ? 2 : 1); pass++) {
      const accused: Record<string, string[]> = {};
      for (const candidate of candidates().filter((one) => testJudge.suspicion(one).verdict === "hollow")) {
        (accused[candidate.journal.name] ??= []).push(candidate.test.key);
      }
      const suspects = instructions.focus ? [] : suspectsOf(codeReport(false), instructions);
      instructions.confirm = { accused, suspects };
      await trialRunner.work("Confirming in fresh processes");
    }
  }

  for await (const group of proofJob.hasBudget ? firstTests(proofJob, testJudge, read) : []) {
    trialRunner.focusOn(group);
    await searchAndConfirm();
    trialRunner.focusOn(undefined);
    if (trialRunner.isOutOfTime) break;
  }
  if (widen) {
    await trialRunner.work("Breaking the code");
    // No further test could change a verdict on code that is already noticed.
    if (!isAllNoticed(codeReport(false))) await widen();
  }
  await searchAndConfirm();

  const unread = trialRunner.isOutOfTime
    ? unprovenFiles().filter((file) => catalog.units.has(file) && !testJudge.hasRead(file))
    : [];
  const { passedOver, inBrowser } = trialRunner;
  const unprovable = unprovableFiles(passedOver, proofJob);
  for (const file of inBrowser) if (passedOver.has(file)) unprovable.set(file, IN_BROWSER);
  const unfinished = unfinishedFiles(trialRunner, proofJob, unread, unprovable);
  // The tests of such a runner might notice what no other does.
  const hasUnseenTests =
    inBrowser.size > 0 || proofJob.jobs.some((job) => unprovableIn(job, proofJob.runners).names.length > 0);
  const unseen = unprovable.size > 0 ? await analyse([...unprovable.keys()]) : [];
  const cutShort = new Set(unfinished.map(({ file }) => file));
  // Where all that a file reaches is known, it casts no doubt on other code.
  const isObserved = (file: string) => {
    const own = journals.all.filter(({ evidence }) => evidence.file === file);
    return (
      own.length > 0 &&
      own.every(
        ({ evidence }) =>
          evidence.usual !== undefined && evidence.error === undefined && evidence.deaths === 0,
      )
    );
  };
  const verdicts: Verdicts = {
    walls: trialRunner.sandbox.walls,
    tests: [
      ...candidates().map((one) =>
        testJudge.verdict(one, {
          isCutShort: cutShort.has(one.journal.evidence.file),
          isSearched: trialRunner.isOutOfTime && searched.has(one.test),
        }),
      ),
      ...unseen.flatMap((one) =>
        inconclusiveTests(one, { cause: "unsupported-runner", reason: unprovable.get(one.file) }),
      ),
    ],
    ...judgeCode(codeReport(hasUnseenTests || [...cutShort].some((file) => !isObserved(file)))),
    unexecutedAssertions: testJudge.unexecuted(
      candidates(),
      journals.all,
      proofJob.isNarrowed || proofJob.unrelated.length > 0,
    ),
    unfinished,
    notes: journals.all.flatMap(({ evidence }) => notesOn(evidence)),
  };
  const evidence = journals.all.map((journal) => journal.evidence);
  return { ...verdicts, ...(await excuseRedTests(proofJob, verdicts, evidence, analyse)) };
}

function notesOn({ file, needsFreshProcess, ignoresRepeats }: FileEvidence): Proof["notes"] {
  const fresh = `${file} has failed when loaded twice in one process, so each failure had to come in a fresh one.`;
  const reloads = `The runner would not repeat the tests of ${file} in place, so the file was loaded anew for each trial.`;
  return [
    ...(needsFreshProcess ? [{ code: "fresh-processes" as const, message: fresh }] : []),
    ...(ignoresRepeats ? [{ code: "no-fast-loop" as const, message: reloads }] : []),
  ];
}
