import type { Blocker } from "@truegreen/core/run";
import { forkPoint, git, headCommit, isInRepository, splitNul } from "../project/git.js";
import { refuse } from "../refusal.js";

const USUAL_BRANCHES = ["main", "master", "trunk"];
const DEEPEN = "Run `git fetch --unshallow`, or check out with fetch-depth: 0.";

/** The commit where this work left `ref`, or else the default branch; or why there is none. */
export async function findBase(root: string, given: string | undefined): Promise<string | Blocker> {
  if (!(await isInRepository(root)))
    refuse(
      "no-repository",
      `${root} is not in a git repository.`,
      "A change needs a base: run `git init`, and commit.",
    );
  const blocked = (message: string, hint: string): Blocker => ({ code: "no-base", message, hint });
  const ask = async (...args: string[]) => (await git(root, ...args))?.trim();
  const [head, shallow, conflicts] = await Promise.all([
    headCommit(root),
    ask("rev-parse", "--is-shallow-repository"),
    git(root, "diff", "--name-only", "--diff-filter=U", "--relative", "-z"),
  ]);
  if (!head)
    return blocked("The repository has no commit yet, so there is no base.", "Use `truegreen check`.");
  const [conflict] = splitNul(conflicts);
  if (conflict) {
    const message = `A merge is in progress, and ${conflict} has a conflict.`;
    return { code: "unmerged", message, hint: "Resolve the conflicts, and stage the files." };
  }

  const isShallow = shallow === "true";
  const ref = given ?? (await defaultRef(root, isShallow));
  if (!ref) {
    const hint = isShallow ? DEEPEN : "Name the base with --since.";
    return blocked(
      `${isShallow ? "This clone is shallow, and has" : "The repository has"} no default branch to compare with.`,
      hint,
    );
  }
  const fork = await forkPoint(root, ref);
  if (fork) return fork;
  if (isShallow)
    return blocked(`This clone is shallow, and does not reach back to where it left ${ref}.`, DEEPEN);
  if (await ask("rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`))
    return blocked(
      `HEAD and ${ref} have no history in common.`,
      "Name the branch that this one was made from.",
    );
  if (/^(HEAD|@)[~^]1?$/.test(ref))
    return blocked(
      `HEAD is the first commit, so there is no ${ref} to compare with.`,
      "Use `truegreen check`.",
    );
  refuse(
    "unknown-ref",
    `git knows no commit named "${ref}".`,
    "Name a branch, tag or commit that `git log` shows.",
  );
}

/** The default branch, or HEAD where that is checked out. */
async function defaultRef(root: string, isShallow: boolean): Promise<string | undefined> {
  const ask = async (...args: string[]) => (await git(root, ...args))?.trim();
  const [current, remoteHead, listed] = await Promise.all([
    ask("symbolic-ref", "--quiet", "--short", "HEAD"),
    ask("symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD"),
    ask("for-each-ref", "--format=%(refname:short)", "refs/heads", "refs/remotes/origin"),
  ]);
  const refs = listed?.split("\n") ?? [];
  const names = remoteHead ? [remoteHead.replace(/^origin\//, "")] : USUAL_BRANCHES;
  const name = names.find((one) => refs.includes(one) || refs.includes(`origin/${one}`));
  // A shallow clone has one branch, whichever it was made for.
  if (name === undefined) return !isShallow && refs.length === 1 && current ? "HEAD" : undefined;
  if (name === current) return "HEAD";
  return refs.includes(`origin/${name}`) ? `origin/${name}` : name;
}
