import type { Finding } from "@truegreen/core/audit";
import { applyProof, type Proof } from "@truegreen/core/proof";
import {
  changesAtStake,
  changesCaughtIn,
  compareFindings,
  compareProofs,
  compareRuns,
  compareTests,
  lossesOf,
  touchedTests,
  unprovenTargets,
  type RewriteAttempt,
  type RewriteEvidence,
  type RewriteObjection,
} from "@truegreen/core/rewrite";
import type { Receipt } from "@truegreen/core/run";
import { manualOnlyCasesAdded } from "./edge-cases.js";
import { unifiedPatch } from "./patch.js";
import { findCaughtBug } from "./replay.js";
import type { Predecessor, Reading, Version, Versions } from "./versions.js";

interface Proposal extends Pick<RewriteAttempt, "by" | "description"> {
  /** The new text, or why the proposal's edits gave none. */
  text: string | RewriteObjection;
  /** The findings that it must remove. */
  targets: readonly Finding[];
}

export interface TriedRewrite {
  attempt: RewriteAttempt;
  targets: readonly Finding[];
  /** What the next attempt must improve on: the proposal if it was accepted, and otherwise the same as before. */
  baseline: Predecessor;
  /** The titles of the tests that failed on the real code. */
  failing: readonly string[];
  /** The targets that execution refuted: their tests fail on broken code as they are. */
  refuted: readonly Finding[];
}

type Acceptance = { refuted?: readonly Finding[] } & (
  { objections: RewriteObjection[]; run?: Receipt } | { evidence: RewriteEvidence; run: Receipt }
);

/** One edit to a helper can touch hundreds of tests. Where it keeps their assertions, a few are enough to show a gain. */
const MOST_TESTS_WEIGHED = 12;

/** Judges a proposal on evidence alone, whoever made it. */
export async function tryRewrite(
  versions: Versions,
  old: Predecessor,
  proposal: Proposal,
): Promise<TriedRewrite> {
  const { by, description, text, targets } = proposal;
  const attempt = { by, description, faults: targets.map(faultOf), patch: "", objections: [] };
  if (typeof text !== "string")
    return { attempt: { ...attempt, objections: [text] }, targets, baseline: old, failing: [], refuted: [] };

  const version = versions.version(text);
  const patch = unifiedPatch(versions.file, old.version.text, text);
  const { run, refuted = [], ...verdict } = await weigh(versions, old, version, proposal);
  return {
    attempt: { ...attempt, patch, ...verdict },
    targets,
    baseline: run && "evidence" in verdict ? { ...old, version, run } : old,
    failing: run?.failures.flatMap(({ test }) => test ?? []) ?? [],
    refuted,
  };
}

export const faultOf = ({ rule, line, priority, message }: Finding) => ({ rule, line, priority, message });

/** The cheapest evidence comes first, and nothing is run that reading has already ruled out. */
async function weigh(
  versions: Versions,
  old: Predecessor,
  version: Version,
  { by, targets }: Proposal,
): Promise<Acceptance> {
  versions.announce("reading the rewrite");
  const [was, is] = [await old.version.reading(), await version.reading()];
  const onReading = objectOnReading(was, is, targets);
  if (onReading.length > 0) return { objections: onReading };

  versions.announce("running the rewrite twice");
  const [run, rerun] = await version.runs(old.passesPrecheck);
  const onRunning = compareRuns(old.run, run, rerun);
  if (onRunning.length > 0) return { objections: onRunning, run };
  const testsPassing = run.counts.passed;
  if (targets.every(({ rule }) => rule === "focused-test")) {
    return { evidence: { testsPassing, changesCaught: null, bug: null }, run };
  }

  const isMechanical = by === "mechanical";
  const touched = touchedTests(was, is, targets, isMechanical ? MOST_TESTS_WEIGHED : Infinity);
  versions.announce("breaking the code under the old tests");
  const before = await old.version.proof(touched.before);
  versions.announce("breaking the code under the new tests");
  const after = await version.proof(touched.after);
  const objections = [
    ...unfinishedIn(before, after),
    ...compareFindings(applyProof(was.findings, before), applyProof(is.findings, after), targets),
    // A mechanical repair keeps a test's own assertions. A model could swap them for ones that cannot be judged.
    ...(isMechanical ? [] : unprovenTargets(targets, is.tests, after)),
  ];
  if (objections.length > 0) return { objections };

  versions.announce("replaying a bug that the old test missed");
  const { gains, changesCaught } = compareProofs(before, after, { letsErrorsThrough: isMechanical });
  const bug = await findCaughtBug(versions, old, version, gains);
  if (bug) {
    versions.announce("checking that it catches all that the old file did");
    const losses = await findLosses(old.version, version, after);
    return losses.length > 0
      ? { objections: losses }
      : { evidence: { testsPassing, changesCaught, bug }, run };
  }
  const message = "No change to the production code was found that it catches and the old test missed.";
  const stands = (target: Finding) => applyProof([target], before).some(({ line }) => line === target.line);
  return {
    objections: [{ code: "catches-nothing-new", message }],
    refuted: targets.filter((target) => !stands(target)),
  };
}

/** A sample can show a gain, but not that nothing is lost. So the whole of the old file meets every other change. */
async function findLosses(old: Version, version: Version, sampled: Proof): Promise<RewriteObjection[]> {
  const before = await old.settle({ except: changesCaughtIn(sampled) });
  const atStake = changesAtStake(before);
  if (before.unfinished.length > 0 || atStake.length === 0) return unfinishedIn(before);
  const after = await version.settle({ only: atStake });
  return after.unfinished.length > 0 ? unfinishedIn(after) : lossesOf(atStake, after);
}

const unfinishedIn = (...proofs: Proof[]): RewriteObjection[] =>
  proofs
    .flatMap(({ unfinished }) => unfinished)
    .slice(0, 1)
    .map(({ reason }) => ({ code: "not-proven", message: reason }));

const EXPECTED_FAILURE = /\.(fails|failing)\b/;

function objectOnReading(before: Reading, after: Reading, targets: readonly Finding[]): RewriteObjection[] {
  const [problem] = after.audit.problems;
  if (problem)
    return [
      { code: "unreadable", message: `${problem.line ? `Line ${problem.line}: ` : ""}${problem.message}` },
    ];
  const objections = [
    ...compareTests(declaredTests(before), declaredTests(after)),
    ...compareFindings(before.findings, after.findings, targets),
    ...manualOnlyCasesAdded(before.text, after.text).map((name) => ({
      code: "manual-only-value" as const,
      message: `It holds ${name}, which is never run automatically.`,
    })),
  ];
  if (after.text.split(EXPECTED_FAILURE).length > before.text.split(EXPECTED_FAILURE).length) {
    objections.push({ code: "test-skipped", message: "It marks a test as expected to fail." });
  }
  return objections;
}

const declaredTests = ({ tests }: Reading) =>
  tests.map(({ name, suites, verdict }) => ({ name, suites, status: verdict }));
