import { existsSync } from "node:fs";
import path from "node:path";
import { combine, failureOf, obstacle, type Failure, type Receipt, type RunPart } from "@truegreen/core/run";
import type { Executor } from "../../execution/executor.js";
import { packageManager, readManifest } from "../../project/manifest.js";
import type { Project } from "../../project/project.js";
import { refuse } from "../../refusal.js";

const USUAL_NAMES = ["typecheck", "type-check", "check-types"];

interface Prechecked extends Partial<RunPart> {
  state: Receipt["precheck"];
  /** True where the tests should not start. */
  stopsTests?: boolean;
}

/** Runs the project's compile or type-check script, or else that of each package whose tests will run. */
export async function precheck(
  project: Project,
  executor: Executor,
  packages: readonly string[],
  isWanted = true,
): Promise<Prechecked> {
  const jobs = precheckJobs(project, packages);
  if (jobs.length === 0) return { state: "none" };
  if (!isWanted || project.config.precheck === false) return { state: "skipped" };

  const { commands, failures, blockers } = combine();
  for (const job of jobs) {
    const execution = await executor.execute("precheck", job);
    commands.push(execution.command);
    const blocker = obstacle(execution, executor.timeout);
    if (blocker) blockers.push({ ...blocker, message: `${placeOf(job)}${blocker.message}` });
    else if (execution.command.exit !== 0) failures.push(precheckFailure(execution.command));
    if (execution.timedOut) return { state: "failed", commands, failures, blockers, stopsTests: true };
  }
  if (failures.length + blockers.length === 0) return { state: "passed", commands };
  // One package's type error says nothing of the others, even where a script at the root found it.
  const stopsTests = packages.every((directory) => directory === ".") && !isWorkspace(project.root);
  return { state: "failed", commands, failures, blockers, stopsTests };
}

function precheckJobs({ root, config: { precheck: configured } }: Project, packages: readonly string[]) {
  const jobIn = (directory: string) => {
    const folder = path.join(root, directory);
    const { scripts = {} } = readManifest(folder);
    const script = (configured ? [configured] : USUAL_NAMES).find((name) => Object.hasOwn(scripts, name));
    return script ? [{ directory, command: [packageManager(folder), "run", script] }] : [];
  };
  const jobs = jobIn(".").length > 0 ? jobIn(".") : packages.flatMap(jobIn);
  if (jobs.length === 0 && configured) {
    refuse("bad-config", `precheck: package.json has no script named "${configured}".`, "Correct the name.");
  }
  return jobs;
}

const isWorkspace = (root: string) =>
  readManifest(root).workspaces !== undefined || existsSync(path.join(root, "pnpm-workspace.yaml"));

const placeOf = ({ directory }: { directory: string }) => (directory === "." ? "" : `${directory}: `);

const precheckFailure = (ran: { command: string; directory: string }): Failure =>
  failureOf(
    "precheck",
    `${placeOf(ran)}The precheck \`${ran.command}\` failed. Fix what it printed. To switch it off, ` +
      "pass --no-precheck or put `precheck: false` in truegreen.config.yaml.",
    ran.directory === "." ? undefined : `${ran.directory}/package.json`,
  );
