import { applyPatch } from "diff";
import fc from "fast-check";
import { expect, test } from "vitest";
import { manualOnlyCasesAdded } from "../../src/steps/rewrite/edge-cases.js";
import { applyReplacements } from "../../src/steps/rewrite/edits.js";
import { guidanceFor } from "../../src/steps/rewrite/guidance.js";
import { unifiedPatch } from "../../src/steps/rewrite/patch.js";

const replaced = (text: string, ...edits: string[][]) =>
  applyReplacements(
    "a.js",
    text,
    edits.map(([find, replace]) => ({ file: "./a.js", find, replace })),
  );

test.each([
  ["one\r\ntwo\r\n", [["one\ntwo", "$& 1\n2"]], "$& 1\r\n2\r\n"],
  [
    "one two",
    [
      ["two", "2"],
      ["one", "two"],
    ],
    "two 2",
  ],
  ["one", [["", "all new"]], "all new"],
])("a model's edits to %j are made", (text, edits, expected) => {
  expect(replaced(text, ...edits)).toBe(expected);
});

test.each([
  [[["three", ""]], "not in the file"],
  [[["o", ""]], "more than once"],
  [
    [
      ["one t", ""],
      ["two", ""],
    ],
    "overlap",
  ],
  [[["one", "[redacted]"]], "secret"],
  [[], "changes nothing"],
])("the edits %j are refused", (edits, reason) => {
  expect(replaced("one two", ...edits)).toEqual({
    code: "bad-edit",
    message: expect.stringContaining(reason),
  });
});

test("a patch turns the old text into the new", () => {
  const text = fc
    .array(fc.constantFrom("a\n", "é\r\n", "--- x\n", "\n", "end"))
    .map((lines) => lines.join(""));
  fc.assert(
    fc.property(text, text, (before, after) => {
      expect(applyPatch(before, unifiedPatch("a.js", before, after), { autoConvertLineEndings: false })).toBe(
        after,
      );
    }),
    { seed: 6 },
  );
});

test("guidance has tiers 0 and 1 always, and tier 2 only for the subject's kind of component", () => {
  const plain = guidanceFor(["export const add = (a, b) => a + b;"]);
  const spawner = guidanceFor(['import { spawn } from "node:child_process";']);
  expect(plain).toMatch(/Tier 0, empty.*Tier 1, Unicode/s);
  expect(plain).not.toContain("Tier 2");
  expect(spawner).toMatch(/process spawner.*Tier 2, shell metacharacters/s);
  expect(spawner).not.toMatch(/time zones|deletes files/);
});

test("a manual-only value counts only where the rewrite brings it in", () => {
  const injection = `find("x'; DROP TABLE parcels");`;
  expect(manualOnlyCasesAdded("", injection)).toHaveLength(1);
  expect(manualOnlyCasesAdded(injection, `${injection} db.exec("DROP TABLE IF EXISTS own");`)).toEqual([]);
});
