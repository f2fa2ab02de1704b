import path from "node:path";
import { failureOf, obstacle, type Receipt, type RunPart } from "@truegreen/core/run";
import type { Executor } from "../../execution/executor.js";
import { packageManager, readManifest } from "../../project/manifest.js";
import type { Project } from "../../project/project.js";
import { refuse } from "../../refusal.js";

const USUAL_NAMES = ["typecheck", "type-check", "check-types"];

/** Runs the project's compile or type-check script, or else that of each package whose tests will run. */
export async function precheck(
  project: Project,
  executor: Executor,
  packages: readonly string[],
  isWanted = true,
): Promise<Partial<RunPart> & { state: Receipt["precheck"] }> {
  const configured = project.config.precheck;
  const jobIn = (directory: string) => {
    const folder = path.join(project.root, directory);
    const { scripts = {} } = readManifest(folder);
    const script = (configured ? [configured] : USUAL_NAMES).find((name) => Object.hasOwn(scripts, name));
    return script ? [{ directory, command: [packageManager(folder), "run", script] }] : [];
  };
  const jobs = jobIn(".").length > 0 ? jobIn(".") : packages.flatMap(jobIn);
  if (jobs.length === 0 && configured) {
    refuse("bad-config", `precheck: package.json has no script named "${configured}".`, "Correct the name.");
  }
  if (jobs.length === 0) return { state: "none" };
  if (!isWanted || configured === false) return { state: "skipped" };

  const commands = [];
  for (const job of jobs) {
    const execution = await executor.execute("precheck", job);
    const { command, exit } = execution.command;
    commands.push(execution.command);
    const blocker = obstacle(execution, executor.timeout);
    if (blocker) return { state: "failed", commands, blockers: [blocker] };
    if (exit !== 0) {
      const message = `The precheck \`${command}\` failed. Mend what it printed, or pass --no-precheck.`;
      return { state: "failed", commands, failures: [failureOf("precheck", message)] };
    }
  }
  return { state: "passed", commands };
}
