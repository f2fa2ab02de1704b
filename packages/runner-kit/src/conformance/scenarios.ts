import assert from "node:assert/strict";
import type { Status } from "@truegreen/core/contract";
import type { Receipt } from "@truegreen/core/run";

export interface Scenario {
  name: string;
  /** Test files, each without its first line, which holds the runner's imports. */
  files: Record<string, string>;
  scripts?: (command: string) => Record<string, string>;
  request?: { paths?: string[]; timeout?: number };
  /** Any of these is right. */
  status: Status[];
  counts?: [passed: number, failed: number, skipped: number];
  check?: (receipt: Receipt, hasSuites: boolean) => void;
}

const PASSES = 'it("passes", () => { assert.equal(1 + 1, 2); });';
const FAILS = 'it("fails", () => { assert.strictEqual(1 + 1, 3); });';

export const SCENARIOS: Scenario[] = [
  {
    name: "passes a healthy project, and names each test",
    files: {
      "a.test.js": `describe("outer", () => { describe("inner", () => { ${PASSES} }); });`,
      "b.test.js": `${PASSES} describe("again", () => { ${PASSES} });`,
    },
    status: ["PASS"],
    counts: [3, 0, 0],
    check({ tests: [first], files }, hasSuites) {
      assert.deepEqual(
        [first?.file, first?.suites, first?.name],
        ["a.test.js", hasSuites ? ["outer", "inner"] : [], "passes"],
      );
      assert.deepEqual(files.ran, ["a.test.js", "b.test.js"]);
    },
  },
  {
    name: "fails a failing test, and says where",
    files: { "a.test.js": `${PASSES}\n${FAILS}` },
    status: ["FAIL"],
    counts: [1, 1, 0],
    check({ failures }) {
      assert.deepEqual(
        failures.map(({ file, line, test }) => [file, line, test]),
        [["a.test.js", 3, "fails"]],
      );
    },
  },
  { name: "blocks a project with no tests", files: {}, status: ["BLOCKED"], counts: [0, 0, 0] },
  {
    name: "blocks a run in which everything was skipped",
    files: { "a.test.js": 'it.skip("later", () => {});' },
    status: ["BLOCKED"],
    counts: [0, 0, 1],
  },
  {
    name: "warns of a skipped suite",
    files: { "a.test.js": `${PASSES} describe.skip("later", () => { ${FAILS} });` },
    status: ["PASS_WITH_WARNINGS"],
    counts: [1, 0, 1],
  },
  {
    name: "fails a file that does not parse",
    files: { "a.test.js": PASSES, "b.test.js": "it('open', () => {" },
    status: ["FAIL"],
  },
  {
    name: "fails a hook that throws before the tests",
    files: {
      "a.test.js": `describe("suite", () => { beforeAll(() => { throw new Error("no"); }); ${PASSES} });`,
    },
    status: ["FAIL"],
  },
  {
    name: "fails a hook that throws after the tests",
    files: {
      "a.test.js": `describe("suite", () => { afterAll(() => { throw new Error("no"); }); ${PASSES} });`,
    },
    status: ["FAIL"],
  },
  {
    name: "fails a test that exits with 0",
    files: { "a.test.js": `${PASSES} it("exits", () => { process.exit(0); }); it("follows", () => {});` },
    scripts: (command) => ({ test: `${command} || true` }),
    status: ["FAIL"],
  },
  {
    name: "fails a test process that is killed",
    files: { "a.test.js": `${PASSES} it("dies", () => { process.kill(process.pid, "SIGKILL"); });` },
    scripts: (command) => ({ test: `${command} || true` }),
    status: ["FAIL"],
  },
  {
    name: "blocks a run that hangs",
    files: { "a.test.js": 'it("hangs", () => { for (;;); });' },
    request: { timeout: 4 },
    status: ["BLOCKED"],
    check: ({ blockers }) => assert.equal(blockers[0]?.code, "timeout"),
  },
  {
    name: "sees a failure behind a pipe and a forged summary",
    files: { "a.test.js": `${FAILS} console.log("Tests: 1 passed, 1 total\\nok 1 - fails");` },
    scripts: (command) => ({ test: `${command} | cat` }),
    status: ["FAIL"],
    counts: [0, 1, 0],
  },
  {
    name: "follows nested scripts that set NODE_OPTIONS, and leaves the tests' environment as it was",
    files: {
      "a.test.js":
        'it("sees its own options", () => { assert.equal(process.env.NODE_OPTIONS, "--no-warnings"); });',
    },
    scripts: (command) => ({
      test: "npm run unit && npm run unit",
      unit: `NODE_OPTIONS=--no-warnings ${command}`,
    }),
    status: ["PASS"],
    counts: [2, 0, 0],
  },
  {
    name: "runs exactly the named files, however they are spelt",
    files: {
      "app/[id]/é a.test.js": PASSES,
      "app/i/é a.test.js": FAILS,
      // Jasmine refuses two tests of one name.
      "a.test.js": PASSES.replace("passes", "passes too"),
      "data.test.js": FAILS,
    },
    request: { paths: ["app/[id]/é a.test.js", "a.test.js"] },
    status: ["PASS"],
    counts: [2, 0, 0],
    check: ({ scope }) => assert.deepEqual(scope.leftOut, ["app/i/é a.test.js", "data.test.js"]),
  },
];
