import { expect, it } from "vitest";
import { resultOf } from "../src/proving/result-of.js";
import { testErrorOf } from "../src/proving/test-error.js";

const probes = [{ kind: "assertion", strength: "value", isDirect: true, isAwaited: true }];

it.each([
  ["timeout", new Error("Test timed out."), { failed: [0], stray: "other" }],
  ["assertion", new Error("Test timed out."), { failed: [0], stray: "assertion" }],
  ["timeout", new Error("Timeout of 200ms exceeded"), { failed: [0] }],
  ["timeout", new Error("gave up: timed out waiting for the reply"), { failed: [0] }],
  ["crash", new Error("socket hang up"), { failed: [0] }],
  ["crash", new TypeError("Cannot read properties of undefined (reading 'timeout')"), { failed: [] }],
  ["assertion", new Error('expected 200 "OK", got 408 "Request Timeout"'), { failed: [] }],
  ["assertion", new Error("wrong number of seats"), { failed: [0] }],
])("takes for a %s: %s, with %j", (outcome, error, signs) => {
  expect(resultOf(testErrorOf(error), signs, { root: "/copy", production: [], probes }).outcome).toBe(
    outcome,
  );
});
