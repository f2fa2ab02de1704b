import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import type { Stretch } from "@truegreen/core/project";
import { refuse } from "../refusal.js";

/** What git prints, or undefined where it fails: no repository, no such object, or no git. */
export function git(root: string, ...args: string[]): Promise<string | undefined> {
  const options = { cwd: root, maxBuffer: 2 ** 30, env: { ...process.env, GIT_OPTIONAL_LOCKS: "0" } };
  return new Promise((resolve) => {
    execFile("git", args, options, (error, stdout) => resolve(error ? undefined : stdout));
  });
}

export const splitNul = (output = ""): string[] => output.split("\0").filter(Boolean);

/** False outside a repository, and in a folder that the repository around it ignores. */
export async function isInRepository(root: string): Promise<boolean> {
  if (existsSync(path.join(root, ".git"))) return true;
  const prefix = await git(root, "rev-parse", "--show-prefix");
  if (prefix === undefined) return false;
  return prefix.trim() === "" || (await git(root, "check-ignore", "--quiet", ".")) === undefined;
}

export async function headCommit(root: string): Promise<string | null> {
  const commit = (await isInRepository(root)) ? await git(root, "rev-parse", "--verify", "HEAD") : undefined;
  return commit?.trim() ?? null;
}

/** Where this work left `ref`. What a merge in progress has brought in from there is no part of it. */
export async function forkPoint(root: string, ref: string): Promise<string | undefined> {
  const fork = (...heads: string[]) => git(root, "merge-base", "--end-of-options", ref, ...heads);
  return ((await fork("HEAD", "MERGE_HEAD")) ?? (await fork("HEAD")))?.trim();
}

/** The commit that `--since REF` measures against: where this branch left REF. */
export async function sinceCommit(root: string, ref: string): Promise<string> {
  if (!(await isInRepository(root))) {
    refuse("no-repository", `${root} is not in a git repository.`, "Leave out --since, or run `git init`.");
  }
  const fork = await forkPoint(root, ref);
  if (fork) return fork;
  const isShallow = (await git(root, "rev-parse", "--is-shallow-repository"))?.trim() === "true";
  const hint = isShallow
    ? "This clone is shallow: run `git fetch --unshallow`, or check out with fetch-depth: 0."
    : "Name a branch, tag or commit that `git log` shows.";
  const commit = await git(root, "rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`);
  if (!commit) refuse("unknown-ref", `git knows no commit named "${ref}".`, hint);
  return commit.trim();
}

export interface FileChange {
  file: string;
  kind: "added" | "modified" | "deleted";
  /** The earlier path of a file that moved. */
  from?: string;
}

/** How the working tree differs from a commit, untracked files included. */
export async function changesSince(root: string, commit: string): Promise<FileChange[]> {
  const [diff, untracked] = await Promise.all([
    git(root, "diff", "--name-status", "--find-renames", "--relative", "-z", commit, "--"),
    git(root, "ls-files", "--others", "--exclude-standard", "--exclude=node_modules", "-z"),
  ]);
  if (diff === undefined) refuse("git-failed", `git cannot compare with ${commit}.`, "Check `git status`.");
  const changes = splitNul(untracked).map((file): FileChange => ({ file, kind: "added" }));
  for (const [, moved, to, status, file] of diff.matchAll(
    /R\d*\0([^\0]+)\0([^\0]+)\0|(\w)\d*\0([^\0]+)\0/g,
  )) {
    if (to) changes.push({ file: to, kind: "modified", from: moved });
    if (file)
      changes.push({ file, kind: status === "A" ? "added" : status === "D" ? "deleted" : "modified" });
  }
  return changes;
}

export const textAt = (root: string, commit: string, file: string): Promise<string | undefined> =>
  git(root, "show", `${commit}:./${file}`);

/** The lines of a file that differ from a commit. A deletion has no lines of its own, and is put on the line before it. */
export async function changedLines(
  root: string,
  commit: string,
  { file, kind, from = file }: FileChange,
): Promise<Stretch[]> {
  const flags = ["--unified=0", "--no-color", "--no-ext-diff", "--find-renames", "--ignore-space-at-eol"];
  const diff =
    kind === "added"
      ? undefined
      : await git(root, "--literal-pathspecs", "diff", ...flags, commit, "--", from, file);
  if (diff === undefined) return [[1, Number.MAX_SAFE_INTEGER]];
  return [...diff.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))?/gm)].map(([, start, length = "1"]) => [
    Number(start),
    Number(start) + Math.max(0, Number(length) - 1),
  ]);
}

/** Where a folder lies in its repository. Empty at the top, and outside one. */
export async function repositoryFolder(root: string): Promise<string> {
  const prefix = (await git(root, "rev-parse", "--show-prefix"))?.replace(/\/?\n$/, "");
  return prefix && (await isInRepository(root)) ? prefix : "";
}
