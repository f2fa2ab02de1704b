import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { git } from "../../project/git.js";
import { foldersAbove } from "../../project/project.js";

/** The top of the checkout that a path lies in. */
function topOf(place: string): string | undefined {
  const top = [place, ...foldersAbove(place)].find((folder) => existsSync(path.join(folder, ".git")));
  return top && realpathSync(top);
}

async function worktreeTops(top: string): Promise<string[]> {
  const listing = (await git(top, "worktree", "list", "--porcelain")) ?? "";
  return [...listing.matchAll(/^worktree (.+)$/gm)].map(([, folder = ""]) => path.resolve(folder));
}

/** The project's folder in each other worktree of its repository. */
export async function otherWorktrees(root: string): Promise<string[]> {
  const top = topOf(root);
  if (!top) return [];
  const others = (await worktreeTops(top)).filter((other) => other !== top);
  return others.map((other) => path.join(other, path.relative(top, root)));
}

/** The project's folder in the worktree that holds `place`. For a place in no other worktree, the folder as given. */
export async function inWorktreeOf(place: string, root: string): Promise<string> {
  const [own, other] = [topOf(root), topOf(place)];
  if (!own || !other || own === other || !existsSync(root)) return root;
  const twin = path.join(other, path.relative(own, realpathSync(root)));
  return existsSync(twin) && (await worktreeTops(own)).includes(other) ? twin : root;
}
