import { readdirSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { createProject, type Files } from "./support/project.js";

const testFile = (body: string) => `import { expect, test } from "vitest";
import { total } from "../src/total.js";

${body}
`;
const SOUND = testFile('test("adds up", () => {\n  expect(total([2, 3])).toBe(5);\n});');
const HOLLOW = testFile(
  'test("adds up", () => {\n  const sum = total([2, 3]);\n  expect(sum).toBe(sum);\n});',
);

function setUp(files: Files) {
  const project = createProject({
    "package.json": { type: "module" },
    "src/total.js": "export const total = (prices) => prices.reduce((sum, price) => sum + price, 0);\n",
    ...files,
  });
  async function audit(...flags: string[]) {
    const { exit, stdout } = await project.cli(["audit", "--format", "json", ...flags]);
    return { ...JSON.parse(stdout), exit };
  }
  return { ...project, audit };
}

describe("the terminal report", () => {
  test("shows the code, the test, a fix and one closing line", async () => {
    const { exit, stdout } = await setUp({ "test/a.test.js": HOLLOW, "test/b.test.js": SOUND }).cli([
      "audit",
    ]);
    expect(exit).toBe(1);
    expect(stdout).toMatch(
      /P0 tautology[^]*test\/a\.test\.js:6[^]*> 6 \| +expect\(sum\)[^]*"adds up"[^]*Fix/,
    );
    expect(stdout.trimEnd().split("\n").at(-1)).toBe(
      "✗ Rewrite required (Gate 1: Impact) · 2 files · 33.3% effective · 1 P0, 0 P1, 0 P2 · 0 skip markers · 0 leads",
    );
  });

  test("stays short on a large suite, and keeps a title's escapes as text", async () => {
    const painted = HOLLOW.replace("adds up", "\\u001b[2J\u001b[31m");
    const files = Object.fromEntries(Array.from({ length: 60 }, (_, n) => [`test/${n}.test.js`, painted]));
    const project = setUp(files);
    const [brief, full] = [await project.cli(["audit"]), await project.cli(["audit", "--all"])];
    expect(brief.stdout.split("\n").length).toBeLessThan(70);
    expect(full.stdout.match(/Fix /g)).toHaveLength(60);
    expect(full.stdout).not.toContain("\u001b");
  });
});

test("a broken file is named and exits 2, and the others are still audited", async () => {
  const audit = await setUp({ "test/a.test.js": "test('a', () => {", "test/b.test.js": SOUND }).audit();
  expect(audit).toMatchObject({
    exit: 2,
    problems: [{ file: "test/a.test.js", cause: "unparsable" }],
    files: [{ file: "test/b.test.js", effectiveness: 100 }],
  });
});

test("a suppression with a reason is counted, and one without excuses nothing", async () => {
  const excused = (comment: string) =>
    HOLLOW.replace("  expect(", `  // truegreen-ignore ${comment}\n  expect(`);
  const audit = await setUp({
    "test/a.test.js": excused("tautology -- a canary"),
    "test/b.test.js": excused("tautology"),
  }).audit();
  expect(audit).toMatchObject({
    suppressed: [{ file: "test/a.test.js", justification: "a canary" }],
    findings: [{ file: "test/b.test.js" }],
    invalidSuppressions: [{ file: "test/b.test.js" }],
  });
});

test("a baseline accepts old findings where they move, and no new one", async () => {
  const project = setUp({ "test/a.test.js": HOLLOW });
  await project.audit("--update-baseline");
  project.write({
    "test/a.test.js": `\uFEFF// Moved.\n\n${HOLLOW}`.replaceAll("\n", "\r\n"),
    "test/b.test.js": HOLLOW,
  });
  expect(await project.audit()).toMatchObject({
    exit: 1,
    baselined: [{ file: "test/a.test.js", line: 8 }],
    findings: [{ file: "test/b.test.js" }],
  });
});

test("--since takes changed tests and the users of a changed helper, but not of changed production code", async () => {
  const check = (body: string) =>
    `import { expect } from "vitest";\nexport function check(sum) {\n  ${body}\n}\n`;
  const project = setUp({
    "test/old.test.js": HOLLOW,
    "test/user.test.js": testFile(
      'import { check } from "./check.js";\ntest("adds up", () => {\n  check(total([5]));\n});',
    ),
    "test/check.js": check("expect(sum).toBe(5);"),
  });
  project.commit();
  expect(await project.audit("--since", "HEAD")).toMatchObject({
    exit: 0,
    status: "PASS",
    files: [],
  });
  await project.audit();

  project.write({
    "test/check.js": check("void sum;"),
    "test/new.test.js": SOUND,
    "src/total.js": "export const total = () => 5;",
  });
  expect(await project.audit("--since", "HEAD")).toMatchObject({
    files: [{ file: "test/new.test.js" }, { file: "test/user.test.js" }],
    findings: [{ file: "test/user.test.js", rule: "no-assertion" }],
  });
});

test("a warm run gives the same document without loading the compiler", async () => {
  const project = setUp({
    "test/a.test.js": HOLLOW,
    "test/broken.test.js": "test(",
    "loaded.mjs": `import { createRequire } from "node:module";
      process.on("exit", () => console.error(Object.keys(createRequire(import.meta.url).cache).join()));`,
  });
  const env = { NODE_OPTIONS: `--import=${pathToFileURL(path.join(project.root, "loaded.mjs"))}` };
  const run = () => project.cli(["audit", "--format", "json"], { env });
  const [cold, warm] = [await run(), await run()];
  expect(warm.stdout).toBe(cold.stdout);
  expect([cold, warm].map(({ stderr }) => stderr.includes("ts-morph"))).toEqual([true, false]);
});

describe("the logs and analyses", () => {
  const STORE = `import { readFileSync } from "node:fs";
export const load = (file) => JSON.parse(readFileSync(file, "utf8"));
`;
  const INTEGRATION = `import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { load } from "../src/store.js";

vi.mock("node:fs");

describe("store integration", () => {
  test("loads a file from disk", () => {
    readFileSync.mockReturnValue('{"a":1}');
    expect(load("a.json")).toEqual({ a: 1 });
  });
  test.skip("saves", () => {});
});
`;
  const FILES = { "src/store.js": STORE, "test/store.integration.test.js": INTEGRATION };
  const keysOf = (value: object) => Object.keys(value).join(" ");

  test("--log-dir writes the keys that hooks read", async () => {
    const project = setUp(FILES);
    await project.audit("--log-dir", "logs");
    const names = readdirSync(path.join(project.root, "logs"), { recursive: true }).map(String);
    const log = (name: string) =>
      parse(
        project.read(`logs/${names.find((file) => new RegExp(`^${name}-\\d{8}-\\d{6}\\.yaml$`).test(file))}`),
      );

    const audit = log("test-audit");
    expect([audit, audit.audit.overview, audit.audit.file_analysis[0], audit.directive].map(keysOf)).toEqual([
      "reviewed_files followup_edits_expected metadata audit directive summary",
      "total_files files_analyzed total_verification_lines total_affected_lines overall_effectiveness",
      "file verification_lines affected_lines test_effectiveness priority violations impact rewrite_direction",
      "REWRITE_REQUIRED gate_triggered files_to_rewrite files_advisory threshold rationale",
    ]);
    expect(audit.followup_edits_expected).toMatchObject([{ finding_ids: ["P1-T3"] }]);
    expect(keysOf(log("mock-detection").violations[0])).toBe(
      "file line violation_scope affected_lines rule severity priority pattern code_snippet reason suggested_fix",
    );
    expect(log("diagnostics/test-audit").decisions).toMatchObject([
      { decision: "rewrite", verification_lines_source: "ast" },
    ]);
    expect(JSON.parse(project.read("logs/ast-integration-mocks.json"))).toMatchObject([
      {
        sections: [{ name: "store integration", type: "integration", line_start: 7, line_end: 13 }],
        leads: [{ line: 5, type: "T3", enclosing_block: "store integration", block_type: "integration" }],
      },
    ]);
  });

  test("--analysis gives one by itself, whatever the gates would say", async () => {
    expect(await setUp(FILES).audit("--analysis", "skip-detect")).toMatchObject({
      exit: 0,
      files: [
        { markers: [{ type: "test.skip", line: 12, test_name: "saves", severity: "medium", rule: "T4" }] },
      ],
    });
  });
});

test("merged shards are the unsharded audit, byte for byte", async () => {
  const project = setUp({
    "test/a.test.js": HOLLOW,
    "test/b.test.js": SOUND,
    "test/c.test.js": HOLLOW,
    ".gitignore": "parts",
  });
  const json = ["--format", "json"];
  const whole = await project.cli(["audit", ...json]);
  for (const index of [1, 2]) {
    await project.cli(["audit", ...json, "--shard", `${index}/2`, "--output", `parts/${index}.json`]);
  }
  expect(await project.cli(["merge", "parts/2.json", "parts/1.json", ...json])).toEqual(whole);
});
