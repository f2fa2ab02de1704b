import type { Finding } from "../audit/finding.js";
import { traitsOf } from "../audit/rule-catalog.js";
import type { JudgedTest } from "../proof/proof.js";
import { describeRefusedAct, type RefusedAct } from "../sandbox/refused-act.js";
import { FAIL_ASSERTIONS, isDeciding, readChange } from "../trials/changes.js";
import { claimsAbsence, claimsExistence, claimsNoCrash, mayClaimPresence } from "../trials/claims.js";
import type { FileEvidence, TestEvidence, Trial } from "../trials/evidence.js";
import { isNamed, namesIn } from "../trials/leads.js";
import { functionAround, isProcedure, type AssertionProbe, type Probes } from "../trials/probes.js";
import {
  assertionAt,
  assertionsRun,
  checksOnlyExistence,
  comparesWithItself,
  isDeaf,
  isRemote,
  noticeOf,
  refusedUnbroken,
  runsProduction,
  vacuityOf,
} from "../trials/reading.js";

/** What reading the source says of a test. */
export interface TestFacts {
  /** The assertions written in it or in the helpers that it calls: ordinary, with no matcher, and meant never to run. */
  written: { ordinary: number; incomplete: number; tripwires: number };
  checksTypes: boolean;
  /** What the sandbox refused its file outside the tests, with nothing broken. */
  refusedInFile?: RefusedAct;
  /** The kinds of result that each function has given in its file. */
  results?: FileEvidence["results"];
  /** The analyzer's findings on it, leads included. */
  findings: readonly Pick<Finding, "rule" | "traits" | "confidence" | "voidsTests" | "message">[];
}

export interface Judgement extends Pick<JudgedTest, "verdict" | "cause" | "reason"> {
  witness?: Trial;
  /** The analyzer suspected it, and execution only failed to refute that. */
  restsOnLead?: boolean;
}

const inconclusive = (cause: string, reason: string): Judgement => ({
  verdict: "inconclusive",
  cause,
  reason,
});
const weak = (cause: string, reason: string): Judgement => ({ verdict: "weak", cause, reason });
const hollow = (cause: string, reason: string): Judgement => ({ verdict: "hollow", cause, reason });

const SMOKE_TEST = inconclusive(
  "smoke-test",
  "It claims only that nothing is thrown, and has no assertion that could show it.",
);
const FLOATING = inconclusive(
  "missing-await",
  "Nothing waits for its assertion. A failure would come after the test's end, and may fail the run or be lost.",
);
const VACUOUS: Record<
  Exclude<AssertionProbe["vacuity"], "container" | undefined>,
  [cause: string, reason: string]
> = {
  "type-name": [
    "tautology",
    "`typeof` gives a text for every value, even a missing one, so its assertion cannot fail.",
  ],
  "own-throw": [
    "tautology",
    "The callback that it expects to throw does so by itself, whatever the code does.",
  ],
  "own-default": ["tautology", "Its helper's default argument makes it compare a value with itself."],
  "used-up": [
    "tautology",
    "It judges the items of an iterator that it has already used up, so there are none.",
  ],
  "own-spy": ["no-subject", "It calls the spy itself, and then checks for that call."],
};

export function refusedJudgement(refused: RefusedAct): Judgement {
  const { message, hint } = describeRefusedAct(refused);
  return inconclusive("refused", `${message} ${hint}`);
}

/** The verdict that the evidence points to. A `hollow` one stands only once `isConfirmed` agrees. */
export function judgeTest(test: TestEvidence, probes: Probes, facts: TestFacts): Judgement {
  const judgement = judgeTrials(test, probes, facts);
  if (judgement.verdict === "proven") return judgement;
  // Where a verdict rests on the lack of a witness, a refused change may have been that witness.
  const lacksWitness = judgement.verdict === "inconclusive" || judgement.restsOnLead === true;
  const [refusedChange] = lacksWitness ? test.refusedChanges.values() : [];
  const refused = refusedUnbroken(test) ?? facts.refusedInFile ?? refusedChange;
  return refused ? refusedJudgement(refused) : judgement;
}

function judgeTrials(test: TestEvidence, probes: Probes, facts: TestFacts): Judgement {
  if (!test.baseline)
    return inconclusive(
      "red",
      `It fails in the copy with nothing broken: ${test.failure?.message ?? "no message"}`,
    );
  const lead = facts.findings.find((one) => one.voidsTests && traitsOf(one).claim === "cannot-fail");
  const noticed = (what: ReturnType<typeof noticeOf>) =>
    test.trials.filter((trial) => trial.standing === "valid" && noticeOf(test, trial, probes) === what);

  const witnesses = noticed("value");
  const witness = witnesses.find(({ isDisturbed }) => !isDisturbed) ?? (lead ? undefined : witnesses[0]);
  if (witness) return { verdict: "proven", witness };
  if (test.failure) return inconclusive("flaky", "It both passed and failed with nothing broken.");
  if (test.lapses > 0)
    return inconclusive("flaky", "It both failed and passed under one and the same change.");
  if (witnesses.length > 0)
    return inconclusive("no-witness", "It failed only after another test had failed.");

  if (isRemote(test, probes))
    return inconclusive("subprocess", "What it tests runs in another process, which is not followed.");

  const vacuous = judgeVacuous(test, probes, facts);
  if (vacuous) return vacuous;

  const run = assertionsRun(test, probes);
  const [existence] = noticed("existence");
  if (checksOnlyExistence(test, probes)) {
    if (existence && claimsExistence(test.name)) return { verdict: "proven", witness: existence };
    // Its assertion is a placeholder, and the compiler does the checking.
    if (facts.checksTypes) return unjudged(test, probes, facts);
    const isFair =
      mayClaimPresence(test.name) ||
      claimsNoCrash(test.name) ||
      test.baseline.findsFunction === true ||
      noticed("existence").some(
        (trial) => removesEffect(trial, probes) || emptiesLookUp(trial, test, probes, facts),
      );
    if (existence && !isFair)
      return weak("existence-only", "It notices when a value goes missing, but not when it is wrong.");
  }
  if (comparesWithItself(test, probes) && noticed("teardown").length === 0) {
    return hollow("tautology", "It compares a value with itself. No change to production code made it fail.");
  }
  if (existence && !(lead?.rule === "tautology" && lead.confidence === "high")) {
    if (!lead && claimsExistence(test.name)) return { verdict: "proven", witness: existence };
    return inconclusive(
      "no-witness",
      "It noticed a missing value, but none of the wrong ones that were tried.",
    );
  }
  if (noticed("teardown").length > 0) {
    const isVoid = run.length === 0 || isSwallowed(test, probes) || comparesWithItself(test, probes);
    return isVoid
      ? weak("hook-only", "Only an assertion in a hook can fail, and none of its own.")
      : inconclusive("no-witness", "Changes made an assertion in a hook fail, but none of its own.");
  }
  // To go through what should not be there is a way to say that it is not.
  const guardsAbsence = claimsAbsence(test.name) && test.trials.some(({ wakesAssertion }) => wakesAssertion);
  if (noticed("dormant").length > 0 || (guardsAbsence && !isSwallowed(test, probes))) {
    return weak("assertions-dormant", "None of its assertions runs against the present code.");
  }
  if (isSwallowed(test, probes))
    return hollow("swallowed-failure", "It passes even when its assertions fail.");
  if (run.length === 0) return judgeSilent(test, probes, facts);

  if (lead?.rule === "missing-await") return FLOATING;
  // A lead needs execution to have had something to say; a firm finding needs only that nothing refuted it.
  const hasSurvived = test.trials.some(({ change, wasHit }) => wasHit && change !== FAIL_ASSERTIONS);
  if (lead && (lead.confidence === "high" || (lead.confidence === "medium" && hasSurvived))) {
    const reason = `${lead.message} No change to production code made an assertion fail.`;
    return { ...hollow(lead.rule, reason), restsOnLead: true };
  }
  return unjudged(test, probes, facts);
}

/** That something exists afterwards may be all that shows of a function with no result, such as one that starts a timer. */
function removesEffect({ change }: Trial, probes: Probes): boolean {
  const { probe: id, gut } = readChange(change);
  return isProcedure(probes[functionAround(id, probes)]) && (gut ?? "nothing") === "nothing";
}

/** Where the function that a test calls gives nothing for some input, to get something is its answer. */
function emptiesLookUp(
  { change }: Trial,
  test: TestEvidence,
  probes: Probes,
  { results }: TestFacts,
): boolean {
  const id = functionAround(readChange(change).probe, probes);
  const kinds = results?.get(id);
  const isOptional = kinds !== undefined && kinds.has("absent") && kinds.size > 1;
  return isOptional && isNamed(id, probes, namesIn(test, probes));
}

/** A `hollow` verdict must have been seen again in a fresh process, between two unbroken runs. */
export function isConfirmed(test: TestEvidence, { cause }: Judgement): boolean {
  const repeats = test.trials.filter(({ round }) => round.isConfirming);
  const isSeenAgain = repeats.some(passedThoughFailing) || !test.trials.some(passedThoughFailing);
  if (cause === "swallowed-failure" && !isSeenAgain) return false;
  return test.confirmations >= 2;
}

const passedThoughFailing = ({ outcome, failed = [] }: Trial) => outcome === "passed" && failed.length > 0;

function isSwallowed(test: TestEvidence, probes: Probes): boolean {
  if (test.trials.some(isDeaf)) return true;
  const expected = new Set(test.baseline?.failed);
  const unheard = new Set(test.trials.filter(passedThoughFailing).flatMap(({ failed = [] }) => failed));
  const run = assertionsRun(test, probes);
  if (run.length > 0 && run.every((id) => unheard.has(id) && !expected.has(id))) return true;
  return [...unheard].some((id) => assertionAt(probes, id)?.strength === "tripwire");
}

/** A test that runs no assertion that we know of. */
function judgeSilent(test: TestEvidence, probes: Probes, facts: TestFacts): Judgement {
  const { written, checksTypes, findings } = facts;
  if (checksTypes) return unjudged(test, probes, facts);
  if (written.ordinary > 0) return hollow("assertions-never-ran", "It has assertions, and none of them ran.");
  if (written.incomplete > 0) return hollow("incomplete-assertion", "Its `expect` calls no matcher.");

  if (written.tripwires > 0) return unjudged(test, probes, facts);

  const lead = findings.find(({ rule }) => rule === "no-assertion");
  if (!runsProduction(test, probes)) {
    const isFirm = lead?.confidence === "high" && lead.voidsTests;
    return isFirm
      ? hollow("no-assertion", "It asserts nothing, and runs no production code.")
      : unjudged(test, probes, facts);
  }
  if (claimsNoCrash(test.name)) return SMOKE_TEST;
  // The audit is unsure of a test that waits for real code to call it back, which is a check.
  if (lead?.confidence === "low" || mayCheckUnseen(test, lead !== undefined) || test.trials.length === 0)
    return unjudged(test, probes, facts);
  return weak("no-assertion", "It runs production code and asserts nothing, so it notices only a crash.");
}

/** A test that waits for an effect checks it, and a failure under a mere wrong value may be an unknown library's work. */
function mayCheckUnseen({ trials }: TestEvidence, isSuspected: boolean): boolean {
  const mayBeCheck = ({ outcome, change, message = "" }: Trial) =>
    outcome === "crash" && isDeciding(readChange(change).gut ?? "throw") && !message.startsWith("TypeError");
  const isWaiting = trials.some(
    ({ outcome, change }) => outcome === "timeout" && readChange(change).gut === "nothing",
  );
  return isWaiting || (!isSuspected && trials.some(mayBeCheck));
}

/** A test whose assertions, as written, hold whatever the code gives, and of which none has failed. */
function judgeVacuous(test: TestEvidence, probes: Probes, facts: TestFacts): Judgement | undefined {
  const vacuity = vacuityOf(test, probes);
  const broken = test.trials.filter(({ change, wasHit }) => wasHit && change !== FAIL_ASSERTIONS);
  const hasFailed = broken.some(({ outcome }) => outcome === "assertion");
  if (!vacuity || hasFailed || facts.checksTypes || mayCheckUnseen(test, false)) return undefined;
  const runsCode = runsProduction(test, probes);
  if (runsCode && broken.length === 0) return undefined;
  if (runsCode && claimsNoCrash(test.name)) return SMOKE_TEST;
  if (vacuity !== "container") return hollow(...VACUOUS[vacuity]);
  if (!runsCode) return undefined;
  return claimsExistence(test.name)
    ? SMOKE_TEST
    : weak(
        "existence-only",
        "What it checks is there whatever the component renders, so it notices only a crash.",
      );
}

function unjudged(test: TestEvidence, probes: Probes, { checksTypes }: TestFacts): Judgement {
  if (checksTypes) return inconclusive("types", "It checks types, which running it cannot show.");
  if (assertionsRun(test, probes).some((id) => assertionAt(probes, id)?.same === "call")) {
    return inconclusive(
      "no-witness",
      "It compares two calls that are alike, and both gave each wrong result.",
    );
  }
  if (test.trials.some(({ outcome, change }) => outcome !== "passed" && change !== FAIL_ASSERTIONS)) {
    return inconclusive("crash-only", "Changes made it crash or hang, but none made an assertion fail.");
  }
  if (!runsProduction(test, probes)) {
    return inconclusive(
      "nothing-reached",
      "It enters no production function, and no changed constant made it fail.",
    );
  }
  return inconclusive("no-witness", "None of the changes that were tried made it fail.");
}
