import { FLASH_STATE, syncFinalize } from "@truegreen/core";
import { describe, expect, it } from "vitest";
import { PASSES, runnerProject } from "./support/runners.js";

const TASK = "specs/loans/tasks/due.md";

const spec = (fields: object = {}) => ({
  feature_name: "loans",
  scope_lock: { in_scope: ["Due dates"], out_of_scope: ["Fines"] },
  task_registry: { "tasks/due.md": FLASH_STATE },
  ...fields,
});

const task = (command = "node --test due.test.js") => `# Due dates\r
## Acceptance\r
- **R1.1:** two weeks\r
- **R1.2:** no past dates\r
## Verification Plan\r
- **Command:** \`${command}\`\r
- **Negative path:** R1.2\r
- **Reachability:** \`lib/due.js\`, called from \`lend()\`\r
`;

const library = (changes: Record<string, string | object> = {}) =>
  runnerProject("node", {
    "specs/loans/spec.json": spec(),
    "specs/loans/requirements.md":
      "### Requirement 1: Due dates\n- **R1.1** Two weeks.\n- **R1.2** No past dates.\n- **R1.3** Renewal.\n### Requirement 2: Fines\n- **R2.1** A fine a day.\n",
    "specs/loans/design.md": "The entry point is `lib/desk.js`. It uses `lib/due.js`.",
    [TASK]: task(),
    "lib/desk.js": 'export { due } from "./due.js";',
    "lib/due.js": "export const due = (day) => day + 14;",
    "due.test.js":
      'import { due } from "./lib/due.js"; it("is due in two weeks", () => { assert.equal(due(1), 15); });',
    "renew.test.js": 'it("R1.3 renews", () => {});',
    "fines.test.js": 'it("R2.1 is out of scope", () => { assert.fail(); });',
    ...changes,
  });

it("takes a folder of tests with a spec.json for what it is", async () => {
  const project = runnerProject("node", { "test/spec.json": [], "test/a.test.js": PASSES });
  expect(await project.run({ paths: ["test"] })).toMatchObject({
    status: "PASS",
    scope: { mode: "targets" },
  });
});

describe("a feature target", () => {
  it.each(["specs/loans", "loans"])(
    "covers the active scope by task commands and by titles, named as %s",
    async (target) => {
      const receipt = await library().run({ paths: [target] });
      expect(receipt).toMatchObject({
        status: "PASS",
        counts: { executed: 2 },
        scope: { mode: "feature", leftOut: ["fines.test.js"] },
      });
      expect(receipt.feature).toEqual({
        name: "loans",
        requirements: [
          { id: "R1.1", negativePath: false, coveredBy: ["tasks/due.md"] },
          { id: "R1.2", negativePath: true, coveredBy: ["tasks/due.md"] },
          { id: "R1.3", negativePath: false, coveredBy: ["renew.test.js: R1.3 renews"] },
        ],
        surfaces: [{ path: "lib/due.js", state: "reachable", from: "lib/desk.js" }],
      });
    },
  );

  it.each([
    [
      "no entry point imports the surface",
      { "lib/desk.js": "export {};" },
      { status: "FAIL", failures: [{ class: "reachability" }] },
    ],
    ["the surface is missing", { [TASK]: task().replace("lib/due.js", "lib/gone.js") }, { status: "FAIL" }],
    [
      "an import is computed",
      { "lib/desk.js": "await import(process.argv[2]);" },
      { blockers: [{ code: "reachability-unknown" }] },
    ],
    [
      "a criterion's only test is skipped",
      { "renew.test.js": 'it.skip("R1.3", () => {});' },
      { blockers: [{ code: "uncovered-requirement" }] },
    ],
    [
      "a criterion that is not in bold has no test",
      { "specs/loans/requirements.md": "- **R1.1** Two weeks.\n- **R1.2** No past dates.\n- R1.4: Holds." },
      { blockers: [{ message: "Nothing that passed covers R1.4." }] },
    ],
    ["a title names a longer id", { "renew.test.js": 'it("R1.30", () => {});' }, { status: "BLOCKED" }],
    [
      "the command hides a failure",
      { [TASK]: task("node --test fines.test.js || true") },
      { status: "FAIL" },
    ],
    [
      "the registry lacks a task whose command fails",
      { "specs/loans/tasks/renew.md": task("node --test fines.test.js") },
      { status: "FAIL" },
    ],
    [
      "only another feature's test names the id",
      { "specs/other/requirements.md": "**R1.3**" },
      { status: "BLOCKED" },
    ],
  ])("is no pass where %s", async (_what, changes, expected) => {
    expect(await library(changes).run({ paths: ["loans"] })).toMatchObject(expected);
  });

  it.each([
    [{ "specs/loans/spec.json": "{" }, /spec.json cannot be read/],
    [{ "specs/loans/spec.json": spec({ scope_lock: undefined }) }, /scope_lock/],
    [
      { "specs/loans/spec.json": spec({ task_registry: { "tasks/gone.md": FLASH_STATE } }) },
      /tasks\/gone.md is missing/,
    ],
    [{ "specs/loans/requirements.md": "R1.1" }, /no criterion/],
    [{ [TASK]: task("TODO") }, /due.md has no `\*\*Command/],
    [{ [TASK]: task().replace("R1.1", "R9.1") }, /accepts R9.1/],
  ])("names what is malformed, case %#", async (changes, message) => {
    expect((await library(changes).truegreen.run({ paths: ["loans"] }))._unsafeUnwrapErr().message).toMatch(
      message,
    );
  });
});

it("runs a flash task's own evidence and leaves its state to syncFinalize", async () => {
  const project = library();
  project.commit();
  const expectedProvenance = (await project.truegreen.provenance())._unsafeUnwrap();
  const receipt = JSON.parse((await project.cli(["run", "--flash", TASK, "--format", "json"])).stdout);
  expect(receipt).toMatchObject({ status: "PASS", counts: { executed: 1 }, scope: { mode: "flash" } });
  expect(JSON.parse(project.read("specs/loans/spec.json"))).toEqual(spec());
  const registry = { "tasks/due.md": { ...FLASH_STATE, expectedProvenance } };
  expect(syncFinalize(registry, "tasks/due.md", receipt)._unsafeUnwrap()).toMatchObject({
    "tasks/due.md": { status: "done" },
  });
});
