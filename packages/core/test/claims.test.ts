import { claimsExistence } from "@truegreen/core/trials";
import { expect, test } from "vitest";

test.each([
  ["is defined", true],
  ["should be callable", true],
  ["should forward refs", true],
  ["attaches the ref to its input", true],
  ["should return a ref", true],
  ["adds up the prices", false],
  ["parses the git ref", false],
])("whether %j promises only that a value is there: %s", (title, expected) => {
  expect(claimsExistence(title)).toBe(expected);
});
