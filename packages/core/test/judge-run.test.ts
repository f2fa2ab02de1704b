import { joinRepeats, judgeExecution, mergeReceipts, readEvents, testKey } from "@truegreen/core";
import { aReceipt, aTestResult } from "@truegreen/core/testing";
import { describe, expect, it } from "vitest";

const READER = {
  root: "/app",
  toProjectPath: (file) => file.replace("/app/", ""),
  mask: String,
  clean: String,
};
const FILE = "/app/a.test.js";
const START = { type: "start", runner: "jest", version: "30", node: "20" };
const PLAN = { type: "plan", files: [FILE] };
const result = (suite: string, message?: string) => ({
  ...{ type: "test", file: FILE, name: "adds", suites: [suite], durationMs: 1 },
  ...(message ? { status: "failed", error: { message } } : { status: "passed" }),
});
const whole = (tests, code = 0) => [
  START,
  PLAN,
  ...tests,
  { type: "file-end", file: FILE },
  { type: "end" },
  { type: "exit", code },
];

function judge(log, { exit = 0, named = [], ...facts } = {}) {
  const command = { role: "test", command: "npm test", directory: ".", exit, durationMs: 1 };
  const execution = {
    ...readEvents(log ? [log] : [], READER),
    command,
    timedOut: false,
    isDamaged: false,
    ...facts,
  };
  return judgeExecution(execution, named, 60);
}
const faults = ({ failures, blockers }) => [
  ...failures.map(({ of }) => of),
  ...blockers.map(({ code }) => code),
];

describe("a command's recorded events", () => {
  it.each([
    ["a whole green run", whole([result("cart")]), {}, []],
    ["a failure that the script hides", whole([result("cart", "no")], 1), {}, ["test"]],
    ["an exit code that the script hides", whole([result("cart")], 1), {}, ["exit"]],
    ["a script that fails after its runner", whole([result("cart")]), { exit: 3 }, ["exit"]],
    ["a runner that exits in mid-run", [START, PLAN, { type: "exit", code: 0 }], {}, ["cut-short"]],
    [
      "a file that never finishes",
      [START, PLAN, { type: "end" }, { type: "exit", code: 0 }],
      {},
      ["cut-short"],
    ],
    [
      "a runner that stops at its first failure",
      [START, PLAN, result("cart", "no"), { type: "end", bailed: true }, { type: "exit", code: 1 }],
      { exit: 1 },
      ["test"],
    ],
    [
      "a runner that may stop at a failure, and stops without one",
      [START, PLAN, result("cart"), { type: "end", bailed: true }, { type: "exit", code: 0 }],
      {},
      ["cut-short"],
    ],
    ["a run that we ended", [START, PLAN], { exit: null, timedOut: true }, ["timeout"]],
    ["a damaged log", whole([result("cart")]), { isDamaged: true }, ["incomplete"]],
    [
      "a runner that never starts",
      undefined,
      { named: [{ name: "jest", isInstalled: true }] },
      ["incomplete"],
    ],
    [
      "a runner that is not installed",
      undefined,
      { exit: 127, named: [{ name: "jest", isInstalled: false }] },
      ["missing-runner"],
    ],
  ])("show %s", (_, log, facts, expected) => {
    expect(faults(judge(log, facts))).toEqual(expected);
  });

  it("tie each failure to its own test, where two have one name", () => {
    const { tests, failures } = judge(whole([result("cart", "first"), result("order", "second")], 1));
    expect(failures.map(({ testId }) => testKey(testId))).toEqual(tests.map(testKey));
    expect(new Set(tests.map(testKey)).size).toBe(2);
  });

  it("give each of two such tests what it printed itself", () => {
    const events = [1, 2].flatMap((line) => [
      { ...result("cart", "no"), line },
      { type: "output", file: FILE, name: "adds", line, text: `from ${line}` },
    ]);
    expect(judge(whole(events, 1)).failures.map(({ output }) => output)).toEqual(["from 1", "from 2"]);
  });
});

describe("repeats", () => {
  it("call a test flaky only where that very test passed in another round", () => {
    const first = judge(whole([result("cart", "always"), result("order")], 1));
    const again = judge(whole([result("cart", "always"), result("order", "sometimes")], 1));
    const { tests, failures } = joinRepeats(first, [again]);
    expect(failures.map((one) => [one.testId.suites[0], one.class])).toEqual([
      ["cart", "logic"],
      ["order", "flaky"],
    ]);
    expect(tests.map(({ status }) => status)).toEqual(["failed", "failed"]);
  });

  it("keep apart the rows of a table that share a title", () => {
    const rows = (...messages) => judge(whole(messages.map((message) => result("cart", message))));
    const steady = rows("one", undefined, undefined);
    expect(joinRepeats(steady, [steady]).failures).toMatchObject([{ message: "one", class: "logic" }]);
    const { tests, failures } = joinRepeats(rows(undefined, undefined, undefined), [
      rows("one", "two", undefined),
    ]);
    expect(failures.map(({ message }) => message.split("\n")[1])).toEqual(["one", "two"]);
    expect(tests.map(({ status }) => status)).toEqual(["failed", "failed", "passed"]);
  });
});

describe("shards", () => {
  const shard = (index: number, file: string, leftOut: string[], more = {}) => {
    const receipt = aReceipt({ tests: [aTestResult({ file })], ...more });
    const scope = { ...receipt.scope, shard: { index, total: 2 }, leftOut };
    return { ...receipt, scope, files: { ...receipt.files, ran: [file] } };
  };
  const merge = (...shards) =>
    mergeReceipts(shards, () => "digest").match(
      ({ status, counts }) => [status, counts.passed],
      ({ code }) => code,
    );
  const [one, two] = [shard(1, "a.test.js", ["b.test.js"]), shard(2, "b.test.js", ["a.test.js"])];

  it.each([
    ["add up in any order", [two, one], ["PASS", 2]],
    [
      "do not pass with a file that each left to the other",
      [one, shard(2, "c.test.js", ["b.test.js"])],
      ["BLOCKED", 2],
    ],
    ["are refused with one missing", [one], "missing-shard"],
    ["are refused with one twice", [one, one], "repeated-shard"],
    ["are refused from another tree", [one, { ...two, head: "other" }], "foreign-shard"],
  ])("%s", (_, shards, expected) => {
    expect(merge(...shards)).toEqual(expected);
  });
});
