import { execFileSync, spawnSync } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { CLI, createProject, REPOSITORY } from "./support/project.js";
import { HOLLOW_TEST, SOUND_PROJECT, sumTest } from "./support/sum-project.js";
import { changedTariff, CHEAT } from "./support/tariff-project.js";

const FAULTY = {
  ...SOUND_PROJECT,
  "test/hollow.test.js": HOLLOW_TEST,
  "test/red.test.js": sumTest("assert.equal(sum(1, 2), 4);"),
};
const NPX = `npx() { shift; "${process.execPath}" "${CLI}" "$@"; }`;
const workflow = (name: string) =>
  parse(readFileSync(path.join(REPOSITORY, "examples/github-actions", name), "utf8"));
const commands = (stderr: string) => stderr.match(/^::\w+ file=[^,]+,line=\d+/gm);

it("annotates on stderr and appends a summary, leaving stdout to the document", async () => {
  const project = createProject(FAULTY);
  const runner = createProject({ "summary.md": "An earlier command.\n" });
  const env = { GITHUB_ACTIONS: "true", GITHUB_STEP_SUMMARY: path.join(runner.root, "summary.md") };

  const { exit, stdout, stderr } = await project.cli(["check", "--format", "json"], { env });

  expect([exit, JSON.parse(stdout).status]).toEqual([1, "FAIL"]);
  expect(commands(stderr)).toEqual([
    "::error file=test/red.test.js,line=6",
    "::error file=test/hollow.test.js,line=6",
  ]);
  expect(runner.read("summary.md")).toMatch(/^An earlier command\.\n#.*tautology/s);
});

it("writes neither elsewhere, and keeps its result where the summary cannot be written", async () => {
  const project = createProject(FAULTY);
  const GITHUB_STEP_SUMMARY = path.join(project.root, "no/such/folder.md");

  const outside = await project.cli(["audit"], { env: { GITHUB_STEP_SUMMARY } });
  const inside = await project.cli(["audit"], { env: { GITHUB_STEP_SUMMARY, GITHUB_ACTIONS: "true" } });

  expect([outside.exit, commands(outside.stderr)]).toEqual([1, null]);
  expect([inside.exit, inside.stdout]).toEqual([1, outside.stdout]);
  expect(inside.stderr).toContain("The job summary was not written");
});

it("takes the example workflow's own commands from shards to a verified receipt", () => {
  const project = createProject({ ...SOUND_PROJECT, "test/more.test.js": SOUND_PROJECT["test/sum.test.js"] });
  const runner = createProject({});
  project.commit();
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const { jobs } = workflow("truegreen.yml");

  function runJob(job: string, variables: Record<string, string> = {}) {
    const scripts = jobs[job].steps
      .map(({ run = "" }) => run)
      .filter((run: string) => run.includes("npx truegreen"));
    const github = {
      GITHUB_ACTIONS: "true",
      GITHUB_STEP_SUMMARY: `${runner.root}/${job}.md`,
      RUNNER_TEMP: runner.root,
    };
    const env = { ...process.env, ...github, ...variables };
    execFileSync("bash", ["-e", "-c", [NPX, ...scripts].join("\n")], {
      cwd: project.root,
      env,
      stdio: "pipe",
    });
  }
  for (const SHARD of ["1", "2"]) runJob("run", { SHARD, SHARDS: "2" });
  runJob("receipt", {
    SIGNING_KEY: privateKey.export({ type: "pkcs8", format: "pem" }).toString(),
    PUBLIC_KEY: publicKey.export({ type: "spki", format: "pem" }).toString(),
  });
  runJob("audit");

  expect(runner.read("receipt.md").match(/Passed: \d+/g)).toEqual(["Passed: 2"]);
  expect(runner.read("receipt/report.html")).toContain("<title>PASS ·");
  expect(JSON.parse(runner.read("receipt/receipt.dsse.json")).signatures).toHaveLength(1);
  expect(JSON.parse(project.read("truegreen.sarif")).version).toBe("2.1.0");
});

it("takes the pull request's workflow from a failure to a label that accepts it, in one comment", () => {
  const project = changedTariff(CHEAT);
  project.git("update-ref", "refs/remotes/origin/main", "HEAD");
  const runner = createProject({});
  const { jobs } = workflow("pull-request.yml");
  // Stands in for gh: a listing gives the id of an earlier comment, and any other call is noted.
  const gh = 'gh() { if [ "$2" = --method ]; then echo "$3 $4"; else echo "$EARLIER"; fi; }';
  const lastStep = (job: string, variables: Record<string, string>) => {
    const github = {
      GITHUB_BASE_REF: "main",
      GITHUB_REPOSITORY: "a/b",
      RUNNER_TEMP: runner.root,
      NUMBER: "7",
    };
    const script = jobs[job].steps.findLast(({ run = "" }) => run).run;
    const env = { ...process.env, GITHUB_ACTIONS: "false", ...github, ...variables };
    return spawnSync("bash", ["-e", "-c", [NPX, gh, script].join("\n")], {
      cwd: project.root,
      env,
      encoding: "utf8",
    });
  };

  expect(lastStep("diff", { LABELS: "" }).status).toBe(1);
  const [, id] = /^## truegreen diff: FAIL[^]*?id `(\w+)`/.exec(runner.read("comment.md")) ?? [];
  expect(lastStep("diff", { LABELS: `good first issue,accept:${id},accept:0 --version` }).status).toBe(0);

  expect(runner.read("comment.md")).toContain("accepted: **silenced-test**");
  expect(["", "31"].map((EARLIER) => lastStep("comment", { EARLIER }).stdout)).toEqual([
    "POST repos/a/b/issues/7/comments\n",
    "PATCH repos/a/b/issues/comments/31\n",
  ]);
});
