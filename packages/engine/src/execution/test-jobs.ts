import { existsSync } from "node:fs";
import path from "node:path";
import { isOutside, isWithin } from "@truegreen/core/project";
import { detectRunner, notInstalled, type Blocker, type TestRunner } from "@truegreen/core/run";
import { packageManager, readManifest, workspacePackages } from "../project/manifest.js";
import { toProjectPath, type Project } from "../project/project.js";
import { testFiles } from "../project/test-files.js";
import { refuse } from "../refusal.js";
import { OTHER_RUNNERS, scriptCommands, startsOneOf } from "./script-programs.js";

/** One command of the project's own that runs tests. */
export interface TestJob {
  /** A project path. */
  directory: string;
  /** Empty where the job is blocked. */
  command: readonly string[];
  /** How the receipt shows the command, where the configuration gave it. */
  label?: string;
  /** The runner that the manifest points to. The command may start others. */
  runner: TestRunner | undefined;
  /** The runners that the script names. Each must be heard from. */
  named: { name: string; isInstalled: boolean }[];
  /** A well-known runner that the script names, and that has no adapter. */
  unheard?: string;
  /** The project paths of the TAP or JUnit reports that it must write. */
  reports: readonly string[];
  blocker?: Blocker;
}

/** What `npm init` writes. */
const PLACEHOLDER_SCRIPT = /^echo .*no test specified/;

/** The configured command, or else the project's test script, or else each workspace package's, or else its installed runner. */
export async function testJobs(
  project: Project,
  runners: readonly TestRunner[],
  files: readonly string[],
  command?: readonly string[],
): Promise<TestJob[]> {
  const { reports } = project.config;
  if (command?.length) {
    const words = command.map((word) => path.basename(word));
    const programs = ["--test", ...runners.flatMap((runner) => runner.programs)];
    const isHeard = words.some((_, at) => startsOneOf(words.slice(at), programs));
    const { runner } = jobIn(project.root, ".", runners);
    return [{ directory: ".", command, runner, named: [], reports: isHeard ? [] : reports }];
  }
  const jobs = await ownJobs(project, runners, files);
  // A report belongs to the innermost job whose folder holds it, or else to the first.
  const deepestFirst = jobs.toSorted((a, b) => b.directory.length - a.directory.length);
  const ownerOf = (report: string) =>
    deepestFirst.find(({ directory }) => isWithin(report, directory)) ?? jobs[0];
  return jobs.map((job) => {
    const own = reports.filter((report) => ownerOf(report) === job);
    return own.length > 0 ? { ...job, reports: own } : withoutReports(job);
  });
}

/** A runner that nothing hears would let the others pass for the whole suite. */
function withoutReports(job: TestJob): TestJob {
  if (!job.unheard) return job;
  const message = `The test script uses ${job.unheard}, which truegreen has no adapter for.`;
  const hint =
    "Have it write a TAP or JUnit report, and name that file under `reports` in the configuration. See docs/runners.md.";
  return { ...job, command: [], blocker: { code: "unsupported-runner", message, hint } };
}

async function ownJobs(
  project: Project,
  runners: readonly TestRunner[],
  files: readonly string[],
): Promise<TestJob[]> {
  const rootJob = jobIn(project.root, ".", runners);
  const configured = configuredCommands(project);
  const configuredJobs = [...configured].flatMap(([folder, line]) =>
    line === false ? [] : [jobIn(project.root, folder, runners, line)],
  );
  if (typeof project.config.command === "string") return configuredJobs;
  if (configured.size === 0 && hasTestScript(project.root)) return [rootJob];

  const packages = await workspacePackages(project.root, files);
  const hasScript = (folder: string) => hasTestScript(path.join(project.root, folder));
  // A runner installed at the root alone serves the whole workspace.
  if (configured.size === 0 && rootJob.runner?.name !== "node" && !packages.some(hasScript)) return [rootJob];
  const tests = packages.length > 0 ? testFiles(project, files) : [];
  const tested = packages.filter(
    (folder) => hasScript(folder) || tests.some((file) => isWithin(file, folder)),
  );
  const own = tested.filter((folder) => !configured.has(folder));
  const jobs = [...configuredJobs, ...own.map((folder) => jobIn(project.root, folder, runners))];
  if (jobs.length > 0) return jobs;
  if (configured.size === 0) return [rootJob];
  refuse("bad-config", "command: no package is left to test.", "Give a command for at least one folder.");
}

/** The configuration's commands, by the project path of the folder that each runs in. */
function configuredCommands({ root, config: { command = {} } }: Project): Map<string, string | false> {
  const entries = Object.entries(typeof command === "string" ? { ".": command } : command);
  return new Map(
    entries.map(([written, line]) => {
      const folder = toProjectPath(root, written);
      if (isOutside(folder) || !existsSync(path.join(root, folder, "/"))) {
        const hint = "Name each package by its folder, from the project's root.";
        refuse("bad-config", `command: the project has no folder "${written}".`, hint);
      }
      return [folder, line];
    }),
  );
}

export function hasTestScript(directory: string): boolean {
  const script = readManifest(directory).scripts?.test?.trim() ?? "";
  return script !== "" && !PLACEHOLDER_SCRIPT.test(script);
}

/** A configured `line` takes the place of the folder's test script. */
function jobIn(root: string, directory: string, runners: readonly TestRunner[], line?: string): TestJob {
  const absolute = path.join(root, directory);
  const manifest = readManifest(absolute);
  // A package with no runner of its own uses its workspace's.
  const stated = detectRunner(manifest);
  const detected = stated === "node" ? detectRunner(readManifest(root)) : stated;
  const runner = runners.find(({ name }) => name === detected);
  const job = { directory, command: [], runner, named: [], reports: [] };

  if (line === undefined && !hasTestScript(absolute)) {
    // With no sign of Jest or Vitest, any other runner that is listed comes before node:test.
    const declared = { ...manifest.dependencies, ...manifest.devDependencies };
    const own =
      detected === "node"
        ? runners.find((one) => one.name !== "node" && (one.package ?? one.name) in declared)
        : undefined;
    const command = (own ?? runner)?.command(absolute);
    return command
      ? { ...job, runner: own ?? runner, command }
      : { ...job, blocker: notInstalled(own?.name ?? detected) };
  }

  const { scripts = {} } = manifest;
  const commands = line
    ? scriptCommands({ ...scripts, [line]: line }, line)
    : scriptCommands(scripts, "test");
  const named = runners.filter(({ programs }) => commands.some((words) => startsOneOf(words, programs)));
  const heard = named.flatMap(({ programs }) => programs);
  const [unheard] =
    commands.find((words) => startsOneOf(words, OTHER_RUNNERS) && !startsOneOf(words, heard)) ?? [];
  const promised = named.map((one) => ({ name: one.name, isInstalled: one.command(absolute) !== undefined }));
  return {
    ...job,
    named: promised,
    unheard,
    runner: named[0] ?? runner,
    // `npm exec --call` gives a line the shell and the PATH of a script, and installs nothing.
    command: line ? ["npm", "exec", "--call", line] : [packageManager(absolute), "run", "test"],
    label: line,
  };
}
