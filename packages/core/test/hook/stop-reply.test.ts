import type { Diff } from "@truegreen/core/diff";
import {
  diffConcerns,
  replyToStop,
  reviewConcerns,
  type Concern,
  type Dialect,
  type StopEvidence,
} from "@truegreen/core/hook";
import { aDiff, aDiffFinding, aQuorum, aReview } from "@truegreen/core/testing";
import fc from "fast-check";
import { expect, test } from "vitest";

const COMMAND = "npx truegreen diff --since abc";
const FAILED = aDiff({ findings: [aDiffFinding({ message: "It was deleted." })] });
const ACCEPTED = aDiff({ findings: [aDiffFinding({ message: "It was deleted.", accepted: true })] });
const of = (diff?: Diff) => diffConcerns(diff, COMMAND);

/** The stops of one turn: each after the first answers a block. */
function turn(dialect: Dialect = "claude") {
  let memory: Pick<StopEvidence, "covers" | "answers"> = { covers: {} };
  let isRetry = false;
  return (concerns: Concern[], code = "same") => {
    const { reply, covers, stage } = replyToStop(
      { type: "stop", dialect, name: "Stop", session: "", isRetry },
      { ...memory, concerns, digestOf: () => code, command: COMMAND, root: "/p", now: 0 },
    );
    [memory, isRetry] = [{ covers, answers: stage }, true];
    return reply;
  };
}

test("an agent that fetches the diff it was asked for still hears the verdict, once", () => {
  const stop = turn();
  expect(stop(of())).toEqual({ decision: "block", reason: expect.stringContaining(`\`${COMMAND}\``) });
  expect(stop(of(FAILED))).toEqual({ decision: "block", reason: expect.stringMatching(/deleted.*Restore/s) });
  expect(stop(of(FAILED))).toEqual({ systemMessage: expect.stringContaining("It was deleted.") });
});

test("a clean diff gets no reply, and an accepted finding goes to the person", () => {
  expect(turn()(of(aDiff()))).toEqual({});
  expect(turn()(of(ACCEPTED))).toEqual({ systemMessage: expect.stringMatching(/accepted.*deleted/s) });
});

test("Cursor shows its user no remark, so its agent is asked to pass them on", () => {
  const stop = turn("cursor");
  expect(stop(of(ACCEPTED))).toEqual({ followup_message: expect.stringContaining("Tell your user") });
  expect(stop(of(ACCEPTED))).toEqual({});
});

test.each([
  ["BLOCK", ["decision", "reason"]],
  ["REVIEW-NEEDED", ["systemMessage"]],
  ["PASS", []],
] as const)("a review that says %s gives %j", (verdict, keys) => {
  const quorum = aQuorum({ reviews: [aReview({ verdict }), aReview({ verdict, reviewer: "second" })] });
  expect(Object.keys(turn()(reviewConcerns(quorum)))).toEqual(keys);
});

test("whatever the agent does, a turn is blocked three times at most", () => {
  const stops = fc.array(fc.tuple(fc.constantFrom(undefined, FAILED, ACCEPTED), fc.string()), {
    minLength: 5,
  });
  const property = fc.property(fc.constantFrom("claude", "cursor"), stops, (dialect, evidence) => {
    const stop = turn(dialect);
    const replies = evidence.map(([diff, code]) => stop(of(diff), code));
    expect(replies.filter((reply) => reply.decision ?? reply.followup_message).length).toBeLessThanOrEqual(3);
  });
  fc.assert(property, { seed: 1 });
});
