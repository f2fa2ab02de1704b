// What the engine, the instrumenter and the test processes of `prove` share. None of it is public API.
export {
  FAIL_ASSERTIONS,
  GUT_NAMES,
  GUTS,
  gutting,
  mutation,
  readChange,
  type Change,
  type ResultKind,
} from "./changes.js";
export { describeRefusedAct, REFUSED_ACTS_LOG, type RefusedAct } from "../sandbox/refused-act.js";
export { Evidence, foldJournal, type TestEvidence, type Trial } from "./evidence.js";
export { InPlaceSearch } from "./in-place-search.js";
export { NOTICED_BYTES, noticedOffset, SHARED } from "./journal.js";
export type {
  Brief,
  Entry,
  Noticed,
  Outcome,
  ProcessId,
  Result,
  RoundPlan,
  TestIdentity,
} from "./journal.js";
export { CodeJudge, type Doubts } from "./judge-code.js";
export { isConfirmed, judgeTest, refusedJudgement, type Judgement, type TestFacts } from "./judge-test.js";
export { canRepeat, MOST_DEATHS, nextRound } from "./next-round.js";
export { HOOK } from "./probes.js";
export type * from "./probes.js";
export { hasWitness, isGreen, isGroup, isInScope, isNoticedByFile, isOrdinary } from "./reading.js";
export {
  assertionAt,
  assertionsRun,
  noticedBy,
  noticedIn,
  ranFaithfully,
  refusedUnbroken,
} from "./reading.js";
export { SWITCHBOARD, Switchboard, type Activity } from "./switchboard.js";
export { VARIABLES_LOG } from "../run/variables-log.js";
