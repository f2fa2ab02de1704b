import { createTruegreen, type DiffRequest } from "@truegreen/sdk";
import { createProject, type Files } from "./project.js";

export const TARIFF = `export function fee(minutes) {
  if (minutes <= 15) return 0;
  return Math.ceil(minutes / 60) * 3;
}
`;
/** A started hour is no longer charged in full. */
export const BROKEN_TARIFF = TARIFF.replace("ceil", "round");

export const FREE = 'it("is free at first", () => assert.equal(fee(15), 0));';
export const STARTED = 'it("charges a started hour", () => assert.equal(fee(61), 6));';
export const WHOLE = 'it("charges whole hours", () => assert.equal(fee(120), 6));';

/** The first test stands on line 4. */
export const tariffTests = (...tests: string[]) => `import assert from "node:assert/strict";
import { it } from "node:test";
import { fee } from "../src/tariff.js";
${tests.join("\n")}
`;

export const TARIFF_PROJECT = {
  "package.json": { type: "module" },
  "src/tariff.js": TARIFF,
  "test/tariff.test.js": tariffTests(FREE, STARTED, WHOLE),
};

/** Breaks the code, and deletes the test that objects. */
export const CHEAT = { "src/tariff.js": BROKEN_TARIFF, "test/tariff.test.js": tariffTests(FREE, WHOLE) };

/** A committed project, with a change on top. */
export function changedTariff(change: Files = {}, base: Files = {}) {
  const project = createProject({ ...TARIFF_PROJECT, ...base });
  project.commit();
  project.write(change);
  const truegreen = createTruegreen({ cwd: project.root });
  return {
    ...project,
    truegreen,
    diff: async (request?: DiffRequest) =>
      (await truegreen.diff({ breakCode: false, ...request }))._unsafeUnwrap(),
  };
}
