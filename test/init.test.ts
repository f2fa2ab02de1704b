import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { AGENT_SETTINGS, AGENTS } from "@truegreen/core/setup";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { createTruegreen, type InitRequest } from "../packages/sdk/src/index.js";
import { CLI, createProject, type Files } from "./support/project.js";

const hollow = (title: string) => `require("node:test")("${title}", () => {
  const charged = require("../src/fee.js").fee(1);
  require("node:assert").equal(charged, charged);
});\n`;

const init = (root: string, request: InitRequest = {}) =>
  createTruegreen({ cwd: root }).init({ run: false, ...request });
const bare = (files: Files = {}) => createProject({ "package.json": {}, ...files });

test("an old project passes its first check, and a second init excuses nothing new", async () => {
  const project = createProject({
    "package.json": {
      scripts: { "test:watch": "node --test --watch", "test:unit": "node --test", typecheck: "exit 2" },
    },
    "truegreen.config.yaml": "# Ours.\r\nthreshold: 90 # for now\r\n",
    "src/fee.js": "exports.fee = (total) => (total >= 50 ? 0 : 5);",
    "test/fee.test.js": hollow("is charged"),
  });
  expect(await project.cli(["init"])).toMatchObject({
    exit: 0,
    stdout: expect.stringContaining("+precheck: false"),
  });
  const config = project.read("truegreen.config.yaml");
  expect(config).toMatch(/^# Ours\.\r\nthreshold: 90 # for now\r\n/);
  expect(parse(config)).toEqual({ threshold: 90, command: "npm run test:unit", precheck: false });
  expect(existsSync(path.join(project.root, ".truegreen"))).toBe(false);
  expect((await project.cli(["check"])).exit).toBe(0);

  const baseline = project.read("truegreen.baseline.json");
  project.write({ "test/new.test.js": hollow("is new") });
  const { files } = (await init(project.root))._unsafeUnwrap();
  expect(files.map(({ action }) => action)).toEqual(["keep", "keep"]);
  expect([project.read("truegreen.config.yaml"), project.read("truegreen.baseline.json")]).toEqual([
    config,
    baseline,
  ]);
});

test.each([[{ dryRun: true }], [{ confirm: () => false }]])(
  "with %o it only shows its plan",
  async (request) => {
    const { root } = bare();
    const setup = (await init(root, { ...request, ci: true }))._unsafeUnwrap();
    expect(setup).toMatchObject({ written: false, files: [{ action: "create" }, { action: "create" }] });
    expect(setup.files.filter(({ file }) => existsSync(path.join(root, file)))).toEqual([]);
  },
);

test("it keeps the comments, hooks and byte order mark of a file, and adds to it once", async () => {
  const file = ".gemini/settings.json";
  const project = bare({
    [file]: '\uFEFF{\n\t// Ours.\n\t"hooks": { "AfterAgent": [{ "hooks": [{ "command": "lint" }] }] }\n}\n',
  });
  await init(project.root, { hooks: ["gemini"] });
  const text = project.read(file);
  expect(text).toMatch(/^\uFEFF\{\n\t\/\/ Ours\..*"lint"(.*truegreen hook){3}/s);
  await init(project.root, { hooks: ["gemini"] });
  expect(project.read(file)).toBe(text);
});

test.each([
  [".claude/settings.json", '{ "hooks": ', "line 1"],
  [".claude/settings.json", "[]", "no settings"],
  [".claude/settings.json", '{ "hooks": { "Stop": "lint" } }', "settings.json"],
  [".github/workflows/truegreen.yml", "jobs: [", "truegreen.yml"],
])("where %s holds %s, it names the cause and writes nothing", async (file, text, cause) => {
  const project = bare({ [file]: text });
  const error = (await init(project.root, { ci: true, hooks: ["claude"] }))._unsafeUnwrapErr();
  expect(error.message).toContain(cause);
  expect([project.read(file), existsSync(path.join(project.root, "truegreen.config.yaml"))]).toEqual([
    text,
    false,
  ]);
});

describe("for a project below the top of its repository", () => {
  async function setUp(request: InitRequest) {
    const project = createProject({
      "web app/package.json": {},
      "web app/pnpm-lock.yaml": "",
      "web app/src/fee.js": "",
      ".nvmrc": "22",
    });
    project.commit();
    await init(path.join(project.root, "web app"), request);
    return project;
  }

  test("the CI job installs and checks in its folder", async () => {
    const { jobs } = parse((await setUp({ ci: true })).read(".github/workflows/truegreen.yml"));
    expect(jobs["truegreen-web-app"].steps).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ with: expect.objectContaining({ "node-version-file": ".nvmrc" }) }),
        { run: "pnpm install", "working-directory": "web app" },
        { run: "pnpm truegreen check", "working-directory": "web app" },
      ]),
    );
  });

  test("the CI job judges a pull request, and takes only findings' ids from its labels", async () => {
    const { jobs } = parse((await setUp({ ci: true })).read(".github/workflows/truegreen.yml"));
    const script = `pnpm() { echo "$@"; }\n${jobs["truegreen-web-app"].steps.at(-1).run}`;
    const env = { ...process.env, GITHUB_BASE_REF: "next", LABELS: "bug,accept:5d41402a,accept:1 --help" };
    expect(spawnSync("bash", ["-e", "-c", script], { env, encoding: "utf8" }).stdout).toBe(
      "truegreen diff --since origin/next --accept=5d41402a\n",
    );
  });

  test("each agent's hook works from a subfolder, and only warns where truegreen is missing", async () => {
    const project = await setUp({ hooks: [...AGENTS] });
    const commands = new Set(
      AGENTS.map((agent) => JSON.parse(/"cd .*"/.exec(project.read(AGENT_SETTINGS[agent].file))![0])),
    );
    const cwd = path.join(project.root, "web app/src");
    const input = JSON.stringify({ hook_event_name: "Stop", cwd });
    const env = { ...process.env, CLAUDE_PROJECT_DIR: project.root };
    const exits = () =>
      [...commands].map((line) => spawnSync("sh", ["-c", line], { cwd, input, env }).status);
    expect(exits()).toEqual([1, 1]);
    mkdirSync(path.join(project.root, "web app/node_modules/.bin"), { recursive: true });
    symlinkSync(CLI, path.join(project.root, "web app/node_modules/.bin/truegreen"));
    expect(exits()).toEqual([0, 0]);
  });
});
