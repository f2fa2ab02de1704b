import { claimsExistence } from "@truegreen/core/trials";
import { expect, test } from "vitest";

test.each([
  ["is defined", true],
  ["should be callable", true],
  ["should forward refs", true],
  ["attaches the ref to its input", true],
  ["should return a ref", true],
  ["has a label for every status", true],
  ["returns a user of the right shape", true],
  ["has the correct rate for every country", false],
  ["adds up the prices", false],
  ["parses the git ref", false],
])("whether %j promises only that a value is there: %s", (title, expected) => {
  expect(claimsExistence(title)).toBe(expected);
});
