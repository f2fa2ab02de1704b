import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { analysisReportSchema, type Analyzer } from "@truegreen/core";
import {
  aFileAnalysis,
  aFinding,
  aJudgedTest,
  aProof,
  fakeAnalyzer,
  scriptedModel,
} from "@truegreen/core/testing";
import { createTruegreen, type AuditRequest, type CustomRule } from "@truegreen/sdk";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { parse } from "yaml";
import { createProject } from "../../../test/support/project.js";

const [A, B] = ["test/a.test.ts", "test/b.test.ts"];
const FILES = { [A]: "a", [B]: "b, which reads rates.json", "test/helper.ts": "", "src/cart.ts": "" };
const hollow = (file: string) => aFileAnalysis({ file, findings: [aFinding({ file })] });

function setUp(results: Parameters<typeof fakeAnalyzer>[0] = [], options = {}) {
  const project = createProject(FILES);
  const analyzer = fakeAnalyzer(results);
  const truegreen = createTruegreen({ cwd: project.root, analyzer, ...options });
  const audit = async (request?: AuditRequest) => (await truegreen.audit(request))._unsafeUnwrap();
  const refusal = async (request?: AuditRequest) => (await truegreen.audit(request))._unsafeUnwrapErr();
  return { project, analyzer, truegreen, audit, refusal };
}

describe("the cache", () => {
  const dependent = aFileAnalysis({ file: A, dependencies: ["test/helper.ts"] });
  type Project = ReturnType<typeof createProject>;
  const CACHE = ".truegreen/cache/audit";

  test.each<[string, (project: Project) => void, string[]]>([
    ["nothing changes", (project) => project.write({ [A]: "a" }), []],
    ["a test is edited", (project) => project.write({ [B]: "edited" }), [B]],
    ["a helper is edited", (project) => project.write({ "test/helper.ts": "edited" }), [A]],
    ["a test is added", (project) => project.write({ "test/c.test.ts": "" }), ["test/c.test.ts"]],
    ["a module is added", (project) => project.write({ "src/new.ts": "" }), [A, B]],
    ["a module is removed", (project) => project.remove("src/cart.ts"), [A, B]],
    ["a file that a test names is added", (project) => project.write({ "rates.json": "" }), [B]],
    ["a report is added", (project) => project.write({ "report.sarif": "" }), []],
    ["it is cut off", (project) => project.write({ [CACHE]: project.read(CACHE).slice(0, 200) }), [A, B]],
    [
      "it is altered",
      (project) => project.write({ [CACHE]: project.read(CACHE).replace("vitest", "jest") }),
      [A, B],
    ],
  ])("when %s, only what depends on that is read again", async (_, change, expected) => {
    const { project, analyzer, audit } = setUp([dependent]);
    await audit();
    change(project);
    analyzer.analysed.length = 0;
    await audit();
    await audit();
    expect(analyzer.analysed).toEqual(expected);
  });

  test("is of no use to another analyzer", async () => {
    const { project, audit } = setUp();
    await audit();
    const result = await createTruegreen({ cwd: project.root, analyzer: fakeAnalyzer([hollow(A)]) }).audit();
    expect(result._unsafeUnwrap().status).toBe("FAIL");
  });

  test("is not written when turned off", async () => {
    const { project, audit } = setUp([], { cache: false });
    await audit();
    expect(existsSync(path.join(project.root, ".truegreen"))).toBe(false);
  });

  test("holds no secret that a finding quotes", async () => {
    vi.stubEnv("SHOP_TOKEN", "correct-horse-battery");
    onTestFinished(() => void vi.unstubAllEnvs());
    const finding = aFinding({
      file: A,
      evidence: 'expect("correct-horse-battery")',
      details: { source: "correct-horse-battery" },
    });
    const { project, audit } = setUp([aFileAnalysis({ file: A, findings: [finding] })]);
    expect((await audit()).findings[0]?.evidence).toBe('expect("[redacted]")');
    expect(project.read(CACHE)).not.toContain("correct-horse");
  });
});

describe("what is never a clean pass", () => {
  test.each<[AuditRequest, string]>([
    [{ paths: [A, "test/gone.test.ts"] }, "missing-path"],
    [{ paths: ["src"] }, "no-tests"],
    [{ since: "main" }, "no-repository"],
    [{ baseline: "gone.json" }, "missing-document"],
    [{ shard: { index: 3, total: 2 } }, "bad-option"],
    [{ timeout: Infinity }, "bad-option"],
    [{ paths: "test" }, "bad-option"],
    [{ baseline: false, updateBaseline: true }, "bad-option"],
    [{ threshold: 80 }, "bad-option"],
    [{ models: true }, "no-model"],
    [{ proof: aProof({ tests: [aJudgedTest()] }) }, "stale-proof"],
    [{ timeout: 1e-9 }, "timeout"],
    [{ signal: AbortSignal.abort() }, "aborted"],
  ])("%j is refused as %s", async (request, code) => {
    expect((await setUp().refusal(request)).code).toBe(code);
  });

  test("a misspelt rule is refused, with the names to choose from", async () => {
    const { refusal } = setUp([hollow(A)], { config: { rules: { tautolgy: "off" } } });
    expect(await refusal()).toMatchObject({ code: "bad-config", hint: "The rules are: tautology." });
  });

  test("a file that the analyzer passes over is a problem", async () => {
    const silent: Analyzer = {
      ...fakeAnalyzer(),
      analyze: (request) => fakeAnalyzer().analyze({ ...request, files: [A] }),
    };
    expect(await setUp([], { analyzer: silent }).audit()).toMatchObject({
      status: "BLOCKED",
      problems: [{ file: B }],
    });
  });
});

test("a proof overturns a finding", async () => {
  const { audit } = setUp([hollow(A)]);
  const { head } = await audit({ shard: { index: 1, total: 1 } });
  const proof = aProof({ head, tests: [aJudgedTest({ file: A, line: 3, verdict: "proven" })] });
  expect(await audit({ proof })).toMatchObject({ status: "PASS", findings: [] });
});

describe("the baseline file", () => {
  test("is read by default once written, and can be set aside", async () => {
    const { audit } = setUp([hollow(A)]);
    expect((await audit({ updateBaseline: true })).status).toBe("PASS");
    expect(await audit()).toMatchObject({ status: "PASS", baselined: [{ file: A }] });
    expect((await audit({ baseline: false })).status).toBe("FAIL");
  });

  test.each(["\n", "\r\n"])(
    "is made again after a merge conflict, with what either branch accepted (%j)",
    async (end) => {
      const { audit, refusal, project } = setUp([hollow(A), hollow(B)]);
      const accepting = async (file: string) => {
        await audit({ updateBaseline: true, baseline: `${file}.json`, paths: [file] });
        return project.read(`${file}.json`);
      };
      const conflict = `<<<<<<< HEAD\n${await accepting(A)}||||||| base\n{}\n=======\n${await accepting(B)}>>>>>>> other\n`;
      project.write({ "truegreen.baseline.json": conflict.replaceAll("\n", end) });

      expect((await refusal({})).message).toContain("merge conflict");
      await audit({ updateBaseline: true, paths: [A] });
      expect(await audit()).toMatchObject({ status: "PASS", baselined: [{ file: A }, { file: B }] });
    },
  );

  test("keeps the entries of files that an update did not look at, and drops those of deleted files", async () => {
    const { project, audit } = setUp([hollow(A), hollow(B)]);
    const files = () => JSON.parse(project.read("truegreen.baseline.json")).entries.map(({ file }) => file);
    await audit({ updateBaseline: true, paths: [B] });
    await audit({ updateBaseline: true, paths: [A] });
    expect(files()).toEqual([A, B]);
    project.remove(B);
    await audit({ updateBaseline: true });
    expect(files()).toEqual([A]);
  });

  test("is left as it is when damaged", async () => {
    const { project, refusal } = setUp([hollow(A)]);
    project.write({ "truegreen.baseline.json": "<<<<<<< HEAD" });
    expect((await refusal({ updateBaseline: true })).code).toBe("damaged-document");
    expect(project.read("truegreen.baseline.json")).toBe("<<<<<<< HEAD");
  });
});

describe("when one analysis fails on a file", () => {
  const failed = aFileAnalysis({ file: A, failedRules: [{ rule: "broken-chain", message: "boom" }] });

  test("the others still cover it", async () => {
    const { truegreen } = setUp([failed]);
    const covered = async (analysis) => {
      const report = analysisReportSchema.parse((await truegreen.analyze({ analysis }))._unsafeUnwrap());
      return report.files.map(({ file }) => file);
    };
    expect([await covered("data-flow"), await covered("skip-detect")]).toEqual([[B], [A, B]]);
  });

  test("the diagnostics say which is missing", async () => {
    const { project, audit } = setUp([failed]);
    await audit({ logDir: "logs" });
    const [name] = readdirSync(path.join(project.root, "logs/diagnostics"));
    expect(parse(project.read(`logs/diagnostics/${name}`)).stage_0_ast).toMatchObject({
      data_flow: { status: "partial", missing: [A] },
      verify_count: { status: "completed" },
      graceful_degradation: true,
    });
  });
});

test("with models, a file that cannot be parsed is still read, and the logs hold each stage's words", async () => {
  const classified = { layer: "unit", mockIndicators: [], needsDeepAnalysis: false, reason: "plain" };
  const models = {
    sorter: scriptedModel([{ files: [A, B].map((file) => ({ file, ...classified })) }]),
    detector: scriptedModel([{ files: [A, B].map((file) => ({ file, leads: [], findings: [] })) }]),
    writer: scriptedModel([
      {
        files: [{ file: A, impact: "None is caught.", rewriteDirection: "Call it." }],
        recommendations: [],
        summary: "",
      },
    ]),
  };
  const config = { stages: { classification: "sorter", detection: "detector", synthesis: "writer" } };
  const { project, audit } = setUp([hollow(A), { file: B, cause: "unparsable", message: "no" }], {
    models,
    config,
  });
  project.write({ [B]: "// Cut off.\ntest('b', () => {\n  const b = total(;\n  expect(b).toBe(1);\n});\n" });
  const { files, problems } = await audit({ models: true, threshold: 1, logDir: "logs" });

  expect(models.detector.requests[0]?.prompt).toContain("const b = total(;");
  expect(files[1]).toMatchObject({ file: B, linesSource: "heuristic", logicLines: 2, assertionLines: 1 });
  expect(problems).toMatchObject([{ file: B }]);
  const names = readdirSync(path.join(project.root, "logs"));
  const log = (name: string) => parse(project.read(`logs/${names.find((file) => file.startsWith(name))}`));
  expect(log("test-classification").files[1]).toMatchObject({
    path: B,
    category: "unit",
    needs_deep_analysis: true,
  });
  expect(log("test-audit")).toMatchObject({
    metadata: { mode: "scale", threshold: 1 },
    audit: { file_analysis: [{ impact: "None is caught.", rewrite_direction: "Call it." }, { file: B }] },
  });
});

describe("a custom rule", () => {
  const rule: CustomRule = {
    name: "no-vague-title",
    priority: "P0",
    summary: "The title says nothing.",
    reason: "Nobody can tell what broke.",
    check: ({ name }) => (name === "works" ? [{ message: "Vague.", fix: "Say what it does." }] : []),
  };
  function auditWith(options: object) {
    const { root } = createProject({ [A]: 'test("works", () => {\n  expect(total()).toBe(0);\n});\n' });
    return createTruegreen({ cwd: root, ...options }).audit();
  }

  test("fires the gates, and takes a priority from the configuration", async () => {
    const statusWith = async (config: object) =>
      (await auditWith({ rules: [rule], config }))._unsafeUnwrap().status;
    expect(await statusWith({})).toBe("FAIL");
    expect(await statusWith({ rules: { "no-vague-title": "P2" } })).toBe("PASS_WITH_WARNINGS");
  });

  test("is refused where it could not run", async () => {
    const taken = await auditWith({ rules: [{ ...rule, name: "tautology" }] });
    const unused = await auditWith({ rules: [rule], analyzer: fakeAnalyzer() });
    expect([taken, unused].map((result) => result._unsafeUnwrapErr().code)).toEqual([
      "bad-option",
      "bad-option",
    ]);
  });
});
