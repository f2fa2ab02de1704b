import { existsSync } from "node:fs";
import path from "node:path";
import { messageOf } from "@truegreen/core/text";
import picomatch from "picomatch";
import * as z from "zod";
import { refuse } from "../refusal.js";
import { findProgram } from "./programs.js";
import { foldersAbove, toProjectPath } from "./project.js";
import { readText } from "./read-text.js";
import { describeIssues } from "./store.js";

const names = z.record(z.string(), z.unknown()).optional();
const globs = z.array(z.string());

const manifestSchema = z.looseObject({
  // Some projects keep comments among their scripts, as arrays.
  scripts: z.record(z.string(), z.string().catch("")).optional(),
  dependencies: names,
  devDependencies: names,
  packageManager: z.string().optional(),
  workspaces: z.union([globs, z.looseObject({ packages: globs.optional() })]).optional(),
});
export type Manifest = z.infer<typeof manifestSchema>;

/** A folder's package.json; empty where it has none. */
export function readManifest(directory: string): Manifest {
  const file = path.join(directory, "package.json");
  if (!existsSync(file)) return {};
  try {
    return manifestSchema.parse(JSON.parse(readText(file)));
  } catch (error) {
    const cause = error instanceof z.ZodError ? describeIssues(error) : messageOf(error);
    refuse("bad-manifest", `${file} cannot be read: ${cause}`, "Correct the file, then run again.");
  }
}

const LOCKFILES = {
  "pnpm-lock.yaml": "pnpm",
  "pnpm-workspace.yaml": "pnpm",
  "yarn.lock": "yarn",
  "package-lock.json": "npm",
  ".git": "npm",
};

/** What runs a folder's scripts: its own package manager, or npm on a machine that lacks that. */
export function packageManager(directory: string): string {
  const own = ownManager(directory);
  return findProgram(own) ? own : "npm";
}

/** The one that a folder, or the workspace around it, declares or has a lockfile of. */
export function ownManager(directory: string): string {
  const declared = /^(npm|pnpm|yarn)@/.exec(readManifest(directory).packageManager ?? "")?.[1];
  const locked = Object.entries(LOCKFILES).find(([name]) => existsSync(path.join(directory, name)))?.[1];
  const parent = path.dirname(directory);
  const isTop = parent === directory || path.basename(parent) === "node_modules";
  return declared ?? locked ?? (isTop ? "npm" : ownManager(parent));
}

/** Whether a project path is the folder of one of a workspace's packages. */
async function membersOf(root: string): Promise<(folder: string) => boolean> {
  const { workspaces = [] } = readManifest(root);
  const patterns = Array.isArray(workspaces) ? [...workspaces] : (workspaces.packages ?? []);
  const file = path.join(root, "pnpm-workspace.yaml");
  if (existsSync(file)) {
    const settings: unknown = (await import("yaml")).parse(readText(file));
    patterns.push(...(z.object({ packages: globs }).safeParse(settings).data?.packages ?? []));
  }
  const tidy = (pattern: string) => path.posix.normalize(pattern.replace(/^!/, "")).replace(/\/$/, "");
  const isMember = picomatch(patterns.filter((pattern) => !pattern.startsWith("!")).map(tidy), {
    ignore: patterns.filter((pattern) => pattern.startsWith("!")).map(tidy),
  });
  return (folder) => isMember(folder);
}

/** The folders of a workspace's packages, as project paths. */
export const workspacePackages = async (root: string, files: readonly string[]): Promise<string[]> =>
  files
    .filter((file) => file.endsWith("/package.json"))
    .map((file) => path.posix.dirname(file))
    .filter(await membersOf(root));

/** The root of the workspace that a folder is a package of, or else the folder itself. */
export async function workspaceAround(folder: string): Promise<string> {
  for (const above of foldersAbove(folder)) {
    // A damaged manifest above the project is not the project's fault.
    const isMember = await membersOf(above).catch(() => undefined);
    if (isMember?.(toProjectPath(above, folder))) return above;
  }
  return folder;
}

/** The project path of the nearest folder above a file that has a package.json, or else of the project. */
export function packageAround(root: string, file: string): string {
  const folder = foldersAbove(path.resolve(root, file)).find((one) =>
    existsSync(path.join(one, "package.json")),
  );
  return toProjectPath(root, folder ?? root);
}
