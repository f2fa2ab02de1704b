import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { expectReports } from "../src/reports/expect-reports.js";
import { readJunit } from "../src/reports/read-junit.js";
import { readTap } from "../src/reports/read-tap.js";
import type { Report } from "../src/reports/report.js";

const results = ({ tests }: Report) =>
  tests.map(({ suites, name, status }) => [...suites, name, status].join(" "));
const isClean = ({ tests, failures, defect }: Report) =>
  !defect && failures.length === 0 && tests.every(({ status }) => status !== "failed");

const TAP = `TAP version 14
# Subtest: cart
    ok 1 - adds
    ok 2 - ships # SKIP offline
    not ok 3 - refunds # TODO
    1..3
ok 1 - cart
not ok 2 - totals
  ---
  message: should be equal
  expected: 5
  actual: 6
  ...
1..2
`;

const JUNIT = `<?xml version="1.0"?>
<testsuites tests="4" failures="1">
  <testsuite name="cart" file="cart.test.js">
    <testcase name="adds &amp; counts" time="0.25" line="3"><flakyFailure message="once"/></testcase>
    <testcase name="ships"><skipped/></testcase>
    <testsuite name="later"><testcase name="refunds"><skipped message="TODO"/></testcase></testsuite>
    <testcase name="totals"><failure message="\u001b[31m6 is not 5&#27;"><![CDATA[at <top>]]></failure></testcase>
  </testsuite>
</testsuites>`;

describe("readTap", () => {
  it("counts the points inside a subtest, and not the one that closes it", () => {
    const report = readTap(TAP);
    expect(results(report)).toEqual([
      "cart adds passed",
      "cart ships skipped",
      "cart refunds todo",
      "totals failed",
    ]);
    expect(report.tests.at(-1)?.error).toMatchObject({
      message: "should be equal",
      expected: "5",
      actual: "6",
    });
    expect(report.defect).toBeUndefined();
  });

  it.each([
    ["no plan", "ok 1 - a\n"],
    ["fewer points than planned", "1..2\nok 1 - a\n"],
    ["a bail-out", "1..1\nok 1 - a\nBail out! no database\n"],
    ["two runs in one file", "ok 1 - a\n1..1\nnot ok 1 - a\n1..1\n"],
    ["a subtest that stops early", "# Subtest: s\n    1..2\n    ok 1 - a\nok 1 - s\n1..1\n"],
    ["a failed subtest whose points passed", "# Subtest: s\n    ok 1 - a\n    1..1\nnot ok 1 - s\n1..1\n"],
    ["a passed subtest whose point failed", "# Subtest: s\n    not ok 1 - a\n    1..1\nok 1 - s\n1..1\n"],
    ["a failure that is marked as skipped", "not ok 1 - a # SKIP\n1..1\n"],
    ["other text", "All 12 tests passed\n"],
    ["nothing", ""],
  ])("finds fault with %s", (_what, text) => {
    expect(isClean(readTap(text))).toBe(false);
  });

  it("passes over what tests print, and takes an empty subtest for no pass", () => {
    const report = readTap("listening\nok 1 - a\n# Subtest: s\n    1..0\nok 2 - s\n1..2\n# pass 2\n");
    expect([results(report), report.defect]).toEqual([["a passed", "s skipped"], undefined]);
  });
});

describe("readJunit", () => {
  it("reads each kind of result", () => {
    const report = readJunit(JUNIT);
    expect(results(report)).toEqual([
      "cart adds & counts passed",
      "cart ships skipped",
      "cart later refunds todo",
      "cart totals failed",
    ]);
    expect(report.tests[0]).toMatchObject({ places: ["cart.test.js"], line: 3, durationMs: 250, retries: 1 });
    expect(report.tests[3]?.error?.message).toBe("6 is not 5");
  });

  it.each([
    ["a failure that only the totals show", '<testsuite errors="1"><testcase name="a"/></testsuite>'],
    ["an error outside the tests", '<testsuite><testcase name="a"/><error message="teardown"/></testsuite>'],
    ["a failure that only a status shows", '<testsuite><testcase name="a" status="failed"/></testsuite>'],
    ["two runs in one file", '<testsuite><testcase name="a"/></testsuite><testsuite/>'],
    ["other XML", '<coverage><testcase name="a"/></coverage>'],
  ])("finds fault with %s", (_what, text) => {
    expect(isClean(readJunit(text))).toBe(false);
  });
});

it.each([
  ["TAP", readTap, TAP],
  ["JUnit", readJunit, JUNIT],
])("takes no beginning of a %s report for the whole", (_format, read, text) => {
  const cut = fc.nat(text.trimEnd().length - 1).map((length) => text.slice(0, length));
  fc.assert(
    fc.property(cut, (beginning) => void expect(read(beginning).defect).toBeDefined()),
    { seed: 1, numRuns: 300 },
  );
});

describe("expectReports", () => {
  function folder() {
    const root = mkdtempSync(path.join(os.tmpdir(), "reports-"));
    onTestFinished(() => rmSync(root, { recursive: true }));
    mkdirSync(path.join(root, "out"));
    return {
      root,
      write: (name: string, text: string | Buffer) => writeFileSync(path.join(root, name), text),
    };
  }

  it("reads a folder of reports as editors and shells save them, and finds the tests' files", async () => {
    const { root, write } = folder();
    write("cart.test.js", "");
    const read = expectReports(root, ".", ["out"]);
    write("out/a.xml", `\uFEFF${JUNIT.replaceAll("\n", "\r\n")}`);
    write("out/b.tap", Buffer.from(`\uFEFF${TAP.replaceAll("\n", "\r\n")}`, "utf16le"));
    const tests = (await read())
      .flat()
      .flatMap((event) => (event.type === "test" ? path.basename(event.file) : []));
    expect(tests).toEqual([...Array<string>(4).fill("cart.test.js"), ...Array<string>(4).fill("b.tap")]);
  });

  it("reads no report that is missing, left over, or put back from a cache", async () => {
    const { root, write } = folder();
    write("left.tap", TAP);
    const read = expectReports(root, ".", ["missing.tap", "left.tap", "restored.tap"]);
    write("restored.tap", TAP);
    utimesSync(path.join(root, "restored.tap"), 1e9, 1e9);
    expect((await read()).map(([first]) => first?.type)).toEqual(["incomplete", "incomplete", "incomplete"]);
  });
});
