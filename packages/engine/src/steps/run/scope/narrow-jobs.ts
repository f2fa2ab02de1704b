import path from "node:path";
import { isWithin } from "@truegreen/core/project";
import { quote } from "shell-quote";
import { hasTestScript, type TestJob } from "../../../execution/test-jobs.js";
import { readManifest, workspacePackages } from "../../../project/manifest.js";
import type { Selection } from "./selection.js";

/** Commands that start the tests of every package, each up to where a flag can name one of them. */
const FAN_OUTS: [start: RegExp, flag: string][] = [
  [/^npm (run )?test (--workspaces|--?ws)\b/, "--workspace="],
  [/^pnpm (run )?(-r|--recursive)(?= .*\btest$)/, "--filter=./"],
  [/^turbo (run )?test(?= -|$)/, "--filter=./"],
  [/^nx run-many (-t|--targets?)[= ]test(?= -|$)/, "--projects="],
];
/** The script chooses packages itself, or is more than a list of commands. */
const CHOOSES = /--(filter|workspace[= ]|projects|affected|all|include-workspace-root)|\s-[Fwp]\b|[|;<>$`(]/;

/** The jobs that a selection needs. Where one script starts every package, it is told which. */
export async function narrowJobs(
  root: string,
  files: readonly string[],
  jobs: readonly TestJob[],
  { only, idlePackages = [], tests }: Selection,
): Promise<TestJob[]> {
  const isWanted = (folder: string) =>
    !idlePackages.includes(folder) && (only?.some((file) => isWithin(file, folder)) ?? true);
  const wanted = jobs.filter(({ directory }) => directory === "." || isWanted(directory));
  const [job] = jobs;
  const isScript =
    jobs.length === 1 && job?.directory === "." && job.command.slice(1).join(" ") === "run test";
  const { test = "", pretest, posttest } = readManifest(root).scripts ?? {};
  if (!isScript || pretest || posttest || CHOOSES.test(test) || (!only && idlePackages.length === 0))
    return wanted;

  const tested = (await workspacePackages(root, files)).filter((folder) =>
    hasTestScript(path.join(root, folder)),
  );
  const folders = tested.filter(isWanted);
  const holdsAll = tests.every((file) => folders.some((folder) => isWithin(file, folder)));
  if (!holdsAll || folders.length === 0 || folders.length === tested.length) return wanted;
  const line = test
    .split("&&")
    .map((command) =>
      FAN_OUTS.reduce(
        (text, [start, flag]) =>
          text.replace(start, (found) =>
            [found, ...folders.map((folder) => flag + quote([folder]))].join(" "),
          ),
        command.trim(),
      ),
    )
    .join(" && ");
  return line === test ? wanted : [{ ...job, command: ["npm", "exec", "--call", line], label: line }];
}
