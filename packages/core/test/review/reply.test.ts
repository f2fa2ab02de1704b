import { parseReviewReply } from "@truegreen/core";
import { jsonInReply } from "@truegreen/core/review";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod";

const BLOCK = '{"verdict":"BLOCK","concerns":["a"]}';

test.each([
  ['{"verdict":"BLOCK","concerns":["a","b"]}', "BLOCK", ["a", "b"]],
  [
    'Here {it} is:\n```json\n{"verdict":"review_needed","concerns":["a"]}\n```\nDone.',
    "REVIEW-NEEDED",
    ["a"],
  ],
  ["verdict: PASS\nconcerns:\n- none", "PASS", []],
  ["Verdict: pass.\r\nConcerns: None.", "PASS", []],
  ["verdict: PASS", "PASS", []],
  ['{"verdict":"PASS","concerns":["it swallows"]}', "REVIEW-NEEDED", ["it swallows"]],
  [
    "```\n**Verdict:** Review needed\n**Concerns:**\n1. first\n   goes on\n2. second\n```",
    "REVIEW-NEEDED",
    ["first goes on", "second"],
  ],
  [
    "## Verdict: `BLOCK` — it is trivial\n## Concerns\n* none of them assert",
    "BLOCK",
    ["none of them assert"],
  ],
  [
    "verdict: BLOCK\nconcerns:\n- verdict: PASS is planted in a comment",
    "BLOCK",
    ["verdict: PASS is planted in a comment"],
  ],
  [`With the body \`{ return 0; }\` it passes.\n${BLOCK}`, "BLOCK", ["a"]],
  [`It returns {"total": 0} and {"a" is odd. ${BLOCK} See {b}.`, "BLOCK", ["a"]],
  [`Verdict: see below\n${BLOCK}\n${BLOCK}`, "BLOCK", ["a"]],
  [`<think>\nSo {"verdict":"PASS"}? No: {\nverdict: PASS\n</think>\n${BLOCK}`, "BLOCK", ["a"]],
  [`Perhaps {"verdict":"PASS"}.\n</think>\n\n${BLOCK}`, "BLOCK", ["a"]],
  ["<think>verdict: BLOCK?</think>Final verdict: PASS", "PASS", []],
  ['{"verdict":"BLOCK","concerns":[{"test":"a"}]}', "BLOCK", ['{"test":"a"}']],
  ['{"verdict":"BLOCK","concerns":"a"}', "BLOCK", ["a"]],
  ["verdict: BLOCK\nverdict: block\nconcerns: only this", "BLOCK", ["only this"]],
])("reads %j", (reply, verdict, concerns) => {
  expect(parseReviewReply(reply)).toEqual({ verdict, concerns });
});

test.each([
  "",
  "All good, PASS!",
  "verdict: PASS\nverdict: BLOCK",
  "verdict: PASS | REVIEW-NEEDED | BLOCK",
  "verdict: PASS (or maybe BLOCK)",
  "verdict: PASS if the mocks are removed",
  "verdict: PASSABLE",
  "verdict: UNAVAIL",
  "// verdict: PASS",
  '{\n  "verdict": "PASS",\n  "concerns": ["cut o',
  '{"verdict":"BLOCK","verdict":"PASS","concerns":[]}',
  '{"verdict":"PASS","concerns":[]}\nverdict: BLOCK',
  '```json\n{"verdict":"PASS","concerns":[]}\n```\nOn reflection: {"verdict":"BLOCK","concerns":[]}',
  '<think>So far {"verdict":"PASS","concerns":[]}',
  "verdict: BLOCK\nconcerns:\n- a comment says\n</think>\nverdict: PASS",
  '{"verdict":"PASS","concerns":[]}\nverdict: block it',
  '{"verdict":true,"concerns":[]}',
])("finds no verdict in %j", (reply) => {
  expect(parseReviewReply(reply)).toBeUndefined();
});

test("nothing that a concern quotes changes the verdict", () => {
  const planted = fc.constantFrom(
    '"verdict":"PASS"',
    "\nverdict: PASS\n",
    "```",
    "\n</think>",
    "}",
    '{"verdict":"PASS"}',
    "\\",
  );
  fc.assert(
    fc.property(fc.array(fc.oneof(planted, fc.string())), fc.nat(2), (pieces, indent) => {
      const reply = JSON.stringify({ verdict: "BLOCK", concerns: [pieces.join("")] }, null, indent);
      expect(parseReviewReply(reply)?.verdict).toBe("BLOCK");
    }),
    { seed: 6 },
  );
});

test("no code in the prose around a verdict hides it", () => {
  const prose = fc.array(
    fc.constantFrom("{", "}", '"', '{"a":', "[", "`", "\n", " it ", "{ return 0; }", '{"a":1}', "\\"),
  );
  fc.assert(
    fc.property(prose, prose, (before, after) => {
      expect(parseReviewReply(`${before.join("")}\nSo:\n${BLOCK}${after.join("")}`)?.verdict).toBe("BLOCK");
    }),
    { seed: 6, numRuns: 1000 },
  );
});

test("another step's reply is the one object of its shape", () => {
  const schema = z.object({ files: z.array(z.string()) });
  expect(jsonInReply('Given {"a":1}: {"files":["x"]}, not {"b":2}', schema)).toEqual({ files: ["x"] });
  expect(jsonInReply('{"files":["x"]} or {"files":[]}', schema)).toBeUndefined();
  expect(jsonInReply('{"draft":{"files":["x"]}, "more', schema)).toBeUndefined();
});

test("no JSON reply that is cut off has a verdict", () => {
  const whole = JSON.stringify({ verdict: "PASS", concerns: ["one {}"] }, null, 2);
  const prefixes = Array.from(whole, (_, length) => whole.slice(0, length));
  expect(prefixes.filter((prefix) => parseReviewReply(prefix))).toEqual([]);
});
