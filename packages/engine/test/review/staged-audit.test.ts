import { sourceReader } from "@truegreen/analyzer";
import { configSchema, judgeAudit } from "@truegreen/core";
import { aFileAnalysis, aFinding, aJudgedTest, aProof, scriptedModel } from "@truegreen/core/testing";
import { render } from "@truegreen/sdk";
import { describe, expect, test } from "vitest";
import { createProject } from "../../../../test/support/project.js";
import { Secrets } from "../../src/project/secrets/secrets.js";
import { stagedAudit } from "../../src/steps/audit/staged/staged-audit.js";

const SOURCE = `import { total } from "../src/cart.js";

test("adds up the prices", () => {
  const sum = total([1, 2]);
  expect(sum).toBe(sum);
});
`;
const RULES = [{ name: "tautology", kind: "trust", priority: "P0", summary: "It always holds." }];
const FILE = "test/0.test.js";
const CLAIM = {
  rule: "tautology",
  line: 5,
  evidence: "expect(sum).toBe(sum)",
  provesNothing: true,
  message: "Itself.",
  fix: "Use 3.",
};

const titlesIn = (prompt: string) =>
  [...prompt.matchAll(/^=== (?:TEST )?(test\/\S+) ===$/gm)].map(([, file]) => file);
const forEachFile =
  (entry, rest = {}) =>
  ({ prompt }) => ({ files: titlesIn(prompt).map((file) => ({ file, ...entry(file) })), ...rest });
const detecting = (said = {}) => forEachFile(() => ({ leads: [], findings: [], ...said }));
const flagging = (isFlagged) =>
  forEachFile((file) => ({
    layer: "unit",
    mockIndicators: [],
    needsDeepAnalysis: isFlagged(file),
    reason: "So.",
  }));
const writing = forEachFile(() => ({ impact: "Wrong totals ship.", rewriteDirection: "Expect 3." }), {
  recommendations: ["Use literals."],
  summary: "Fix it.",
});

async function audit({
  files = 1,
  sources = {},
  findings = [],
  classification = flagging(() => true),
  detection = detecting(),
  synthesis = writing,
  ...request
}) {
  const names = Array.from({ length: files }, (_, index) => `test/${index}.test.js`);
  const { root } = createProject({
    ...Object.fromEntries(names.map((name) => [name, SOURCE])),
    "src/cart.js": "export const total = () => 3;",
    ...sources,
  });
  const analyses = names.map((file) =>
    aFileAnalysis({
      file,
      findings: findings.filter((finding) => finding.file === file),
    }),
  );
  const models = {
    classification: scriptedModel([classification]),
    detection: scriptedModel([detection], { name: "big" }),
    synthesis: scriptedModel([synthesis]),
  };
  const project = {
    root,
    outDir: `${root}/out`,
    config: configSchema.parse({}),
    cache: false,
    env: process.env,
    secrets: new Secrets(root, []),
  };
  const known = { scope: { targets: ["."] }, analyses, problems: [], rules: RULES };
  const { facts, staged } = await stagedAudit(project, models, known, {
    ...request,
    judge: judgeAudit,
    reader: sourceReader(),
  });
  return { ...judgeAudit(facts), staged, models, states: staged.stages.map(({ state }) => state) };
}

describe("Deep mode", () => {
  test("adds a finding whose quote is there, marks its source, and lets the code do the gating", async () => {
    const { findings, directive, staged, states, models } = await audit({
      detection: detecting({ findings: [CLAIM] }),
    });
    expect(findings).toMatchObject([{ line: 5, priority: "P0", source: "model:big", tests: [{ line: 3 }] }]);
    expect(directive.gate).toBe("impact");
    expect(states).toEqual(["skipped", "completed", "completed"]);
    expect(staged.files).toEqual([
      { file: FILE, impact: "Wrong totals ship.", rewriteDirection: "Expect 3." },
    ]);
    expect(models.detection.requests[0].prompt).toMatch(/5\| {3}expect\(sum\).*export const total/s);
  });

  test("tells the model what is settled, and numbers the leads that it is to rule on", async () => {
    const findings = [
      aFinding({ file: FILE, message: "Firm." }),
      aFinding({ file: FILE, line: 4, endLine: 4, confidence: "low", message: "Doubtful." }),
    ];
    const { models } = await audit({ findings });
    const [facts] = /^\{"framework".*$/m.exec(models.detection.requests[0].prompt);
    expect(JSON.parse(facts)).toMatchObject({
      settled: [{ rule: "tautology", line: 5, message: "Firm." }],
      leads: [{ id: 1, line: 4, message: "Doubtful." }],
    });
  });

  test.each([
    ["an invented quote", { evidence: "expect(true).toBe(true)" }],
    ["a quote from another line", { line: 4 }],
    ["a line past the end", { line: 900 }],
    ["a quote too short to mean anything", { evidence: ");" }],
    ["a rule that does not exist", { rule: "vibes" }],
  ])("discards %s", async (_, change) => {
    const { findings, staged } = await audit({
      detection: detecting({ findings: [{ ...CLAIM, ...change }] }),
    });
    expect(findings).toEqual([]);
    expect(staged.rulings).toMatchObject([{ outcome: "discarded" }]);
  });

  test("takes a quote over several lines, with its line numbers left in", async () => {
    const claim = {
      ...CLAIM,
      line: 4,
      evidence: "4| const sum = total([1,2]);\n5| expect(sum)",
      provesNothing: false,
    };
    const { findings } = await audit({ detection: detecting({ findings: [claim] }) });
    expect(findings).toMatchObject([{ line: 4, endLine: 5, priority: "P2", voidsTests: false }]);
  });

  test.each([
    ["confirm", "medium", [{ confidence: "high", source: "model:big" }]],
    ["unsure", "medium", [{ confidence: "medium" }]],
    ["reject", "medium", []],
    ["reject", "high", [{ confidence: "high", source: "analysis" }]],
    ["reject", "proven", [{ confidence: "proven" }]],
  ])("%s, of a %s finding", async (ruling, confidence, expected) => {
    const detection = detecting({ leads: [{ ...CLAIM, id: 1, ruling, reason: "So." }] });
    const { findings } = await audit({ findings: [aFinding({ file: FILE, confidence })], detection });
    expect(findings).toMatchObject(expected);
  });

  test("cannot call a test hollow that execution has proven", async () => {
    const outside = { ...CLAIM, line: 1, evidence: "import { total }" };
    const proof = aProof({ tests: [aJudgedTest({ file: FILE, line: 3 })] });
    const { findings } = await audit({ detection: detecting({ findings: [CLAIM, outside] }), proof });
    expect(findings).toEqual([]);
  });

  test("a failed synthesis changes no finding and no status", async () => {
    const { status, states } = await audit({
      findings: [aFinding({ file: FILE, priority: "P2" })],
      synthesis: "?",
    });
    expect([status, states[2]]).toEqual(["PASS_WITH_WARNINGS", "failed"]);
  });
});

describe("the code behind a test", () => {
  const promptsOf = async (request) => {
    const { models } = await audit({ findings: [aFinding({ file: FILE })], ...request });
    return [models.detection, models.synthesis].map(({ requests }) => requests[0].prompt);
  };
  const padding = `export const other = 0;\n`.repeat(3000);

  test.each([
    ["is imported", {}],
    [
      "lies behind a barrel",
      { "src/cart.js": 'export * from "./sum.js";', "src/sum.js": "export const total = () => 3;" },
    ],
    ["ends a file that is too long to send", { "src/cart.js": `${padding}export const total = () => 3;` }],
    ["only has the test's name", { [FILE]: "test('adds', () => {});", "src/0.js": "const total = () => 3;" }],
  ])("is in the detection and synthesis prompts where it %s", async (_, sources) => {
    for (const prompt of await promptsOf({ sources: { ...sources, "src/far.js": "const unrelated = 1;" } })) {
      expect(prompt).toContain("const total = () => 3;");
      expect(prompt).not.toMatch(/unrelated|other = 0/);
    }
  });

  test("is found from a finding that names it", async () => {
    const findings = [aFinding({ file: FILE, details: { original: { file: "lib/real.js" } } })];
    const [prompt] = await promptsOf({ findings, sources: { "lib/real.js": "const real = 1;" } });
    expect(prompt).toContain("const real = 1;");
  });
});

describe("Scale mode", () => {
  test("gives classification the static audit's hints", async () => {
    const findings = [aFinding({ file: FILE, confidence: "low", message: "Doubtful." })];
    const { models } = await audit({ files: 6, findings });
    expect(models.classification.requests[0].prompt).toMatch(/FACTS test\/0.*"doubles".*"leads":.*Doubtful/s);
  });

  test("logs as analysed only the files that detection judged", async () => {
    const { staged, ...judged } = await audit({
      files: 6,
      classification: flagging((file) => file === FILE),
    });
    const log = (await render({ ...judged, models: staged }, "yaml"))._unsafeUnwrap();
    expect(log).toMatch(/total_files: 6\s+files_analyzed: 1\s/);
  });

  test("looks closely at flagged files, and at every file with a lead", async () => {
    const findings = [aFinding({ file: FILE, confidence: "low" })];
    const { models } = await audit({
      files: 30,
      findings,
      classification: flagging((file) => file === "test/7.test.js"),
    });
    expect(models.classification.requests.map(({ prompt }) => titlesIn(prompt).length)).toEqual([15, 15]);
    expect(models.detection.requests.map(({ prompt }) => titlesIn(prompt))).toEqual([
      [FILE, "test/7.test.js"],
    ]);
  });

  test("looks closely at every file that classification failed on", async () => {
    const { staged, status } = await audit({ files: 6, classification: "?" });
    expect(staged.stages).toMatchObject([
      { state: "failed" },
      { state: "completed", files: 6 },
      { state: "skipped" },
    ]);
    expect(status).toBe("PASS");
  });

  test("reports a failed batch, keeps the others, and leaves the audit incomplete", async () => {
    const found = detecting({ findings: [{ ...CLAIM, provesNothing: false }] });
    const detection = (request) =>
      request.prompt.includes(FILE) ? { outcome: "unavailable", reason: "Down." } : found(request);
    const { status, findings, staged, states } = await audit({ files: 12, detection });
    expect([status, states[1], findings.length]).toEqual(["BLOCKED", "partial", 6]);
    expect(staged.errors).toMatchObject([{ stage: "detection", message: "Down.", files: { length: 6 } }]);
  });

  test("takes over above 25 files, with a warning", async () => {
    const events = [];
    const { staged } = await audit({ files: 26, threshold: 50, onEvent: (event) => events.push(event) });
    expect(staged).toMatchObject({ mode: "scale", safetyCapTriggered: true });
    expect(events[0]).toMatchObject({ type: "notice", message: expect.stringContaining("at most 25") });
  });
});

test("a file that the reply leaves out is not judged", async () => {
  expect((await audit({ detection: { files: [] } })).status).toBe("BLOCKED");
});

test("a dry run sends nothing", async () => {
  const { staged, models, states } = await audit({ dryRun: true });
  expect([states[1], models.detection.requests]).toEqual(["dry-run", []]);
  expect(staged.calls[0].sent.prompt).toContain("expect(sum)");
});
