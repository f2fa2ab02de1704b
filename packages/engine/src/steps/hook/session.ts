import path from "node:path";
import type { HookEvent } from "@truegreen/core/hook";
import { git, headCommit } from "../../project/git.js";
import type { Project } from "../../project/project.js";
import { changedCode, digestOfFiles } from "./changed-code.js";
import { recallSession, remember, type AgentSession } from "./memory.js";
import { otherWorktrees } from "./worktrees.js";

/** Notes where a session began, the first time that it is heard from. */
export async function followSession(
  project: Project,
  event: HookEvent,
  edited: readonly string[],
): Promise<AgentSession> {
  const known = recallSession(project, event.session);
  const session = known ?? (await newSession(project, event));
  const unseen = session.base === null ? edited.filter((file) => !session.edited.includes(file)) : [];
  if (known && unseen.length === 0) return known;
  const updated = { ...session, edited: [...session.edited, ...unseen] };
  remember(project, updated);
  return updated;
}

async function newSession(project: Project, { type, session: id }: HookEvent): Promise<AgentSession> {
  const base = await headCommit(project.root);
  const session = { id, base, startedAt: Date.now(), edited: [] };
  if (base === null) return session;
  if (type !== "start") return { ...session, ...(await begunElsewhere(project, id)) };
  return { ...session, inherited: digestOfFiles(project, await changedCode(project, base)) };
}

/** An agent that has moved to this worktree may have committed here before any hook heard of it. */
async function begunElsewhere(project: Project, id: string): Promise<Partial<AgentSession>> {
  const { root, outDir } = project;
  const times = (await otherWorktrees(root)).flatMap((other) => {
    const elsewhere = { ...project, outDir: path.resolve(other, path.relative(root, outDir)) };
    return recallSession(elsewhere, id)?.startedAt ?? [];
  });
  if (times.length === 0) return {};
  const startedAt = Math.min(...times);
  // The reflog counts in whole seconds. For a time before the worktree was made, it gives the first commit there.
  const then = new Date(startedAt - 1000).toISOString().replace(/\.\d+/, "");
  const base = await git(root, "rev-parse", "--verify", "--quiet", `HEAD@{${then}}`);
  return base ? { base: base.trim(), startedAt } : {};
}

/** Where the session began; where the history has been rewritten or left since, where the two part. */
export async function startOf(root: string, { base }: AgentSession): Promise<string | undefined> {
  if (base === null) return undefined;
  const shared = await git(root, "merge-base", "--end-of-options", base, "HEAD");
  return shared?.trim() ?? (await headCommit(root)) ?? undefined;
}
