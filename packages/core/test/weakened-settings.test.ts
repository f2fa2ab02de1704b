import { weakenedSettings } from "@truegreen/core/diff";
import { expect, it } from "vitest";

it.each([
  [
    '"test": "c8 --lines 90 node --test"',
    '"test": "c8 --lines 80 node --test"',
    ["The lines limit of 90 is now 80."],
  ],
  [
    "thresholds: { branches: 70 }",
    "// thresholds: { branches: 70 }",
    ["The branches limit of 70 was removed."],
  ],
  ["exclude:\r\n  - old/**\r\n", "exclude:\r\n  - old/**\r\n  - slow/**\r\n", ['"slow/**" is now ignored.']],
  ['"test": "vitest"', '"test": "vitest --exclude=e2e"', ['"e2e" is now ignored.']],
  ["testMatch: ['a/**', 'b/**']", "testMatch: ['a/**']", ['"b/**" is now ignored.']],
  ["testMatch: ['a/**', 'b/**']", "testMatch: ['**']", []],
  ["", "exclude: ['**/node_modules/**'], optimizeDeps: { exclude: ['sharp'] }", []],
  ["", "transformIgnorePatterns: ['/vendor/']", []],
])("reads %j changed to %j", (before, after, messages) => {
  expect(weakenedSettings("config", before, after).map(({ message }) => message)).toEqual(messages);
});
