import { claimsExistence, mayClaimPresence } from "@truegreen/core/trials";
import { expect, test } from "vitest";

test.each([
  ["is defined", true],
  ["should be callable", true],
  ["should forward refs", true],
  ["attaches the ref to its input", true],
  ["should return a ref", true],
  ["has a label for every status", true],
  ["returns a user of the right shape", true],
  ["all handlers are functions", true],
  ["renders the wrapper element", true],
  ["renders the outlined variant", false],
  ["has the correct rate for every country", false],
  ["adds up the prices", false],
  ["parses the git ref", false],
])("whether %j promises only that a value is there: %s", (title, expected) => {
  expect(claimsExistence(title)).toBe(expected);
});

test.each([
  ["is not null", true],
  ["renders a label with an empty text", true],
  ["gives the price a numeric type", true],
  ["accepts an async callback", true],
  ["resolves the promise for an empty basket", true],
  ["renders the empty state", false],
])("whether %j may promise no more than that: %s", (title, expected) => {
  expect(mayClaimPresence(title)).toBe(expected);
});
