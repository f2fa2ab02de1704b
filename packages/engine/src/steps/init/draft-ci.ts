import path from "node:path";
import { CI_WORKFLOW, ciJob } from "@truegreen/core/setup";
import { stringify } from "yaml";
import { ownManager, readManifest, workspaceAround } from "../../project/manifest.js";
import { toProjectPath } from "../../project/project.js";
import type { Places } from "./places.js";
import { draftSettings, type Draft } from "./settings-file.js";

const WORKFLOW = ".github/workflows/truegreen.yml";

/** Adds a job for this project to our workflow. One repository may hold several projects, each with its own job. */
export async function draftCi({ root, top, nearest }: Places): Promise<Draft> {
  const workspace = await workspaceAround(root);
  const folder = toProjectPath(top, root);
  const versionFile = nearest(".nvmrc", ".node-version");
  const job = ciJob({
    folder,
    workspace: toProjectPath(top, workspace),
    manager: ownManager(root),
    hasLockfile: nearest("package-lock.json", "npm-shrinkwrap.json") !== undefined,
    isManagerPinned: readManifest(workspace).packageManager !== undefined,
    node: versionFile
      ? { "node-version-file": versionFile }
      : { "node-version": String(Number.parseInt(process.versions.node)) },
  });
  const name = folder === "." ? "truegreen" : `truegreen-${folder.replace(/[^\w-]/g, "-")}`;
  const additions = ({ jobs }: Record<string, unknown>) => {
    if (jobs === undefined) return [{ at: ["jobs"], value: { [name]: job } }];
    return name in Object(jobs) ? [] : [{ at: ["jobs", name], value: job }];
  };
  return draftSettings(
    path.join(top, WORKFLOW),
    "a job for GitHub Actions",
    additions,
    stringify(CI_WORKFLOW),
  );
}
