import { coverSchema } from "@truegreen/core/hook";
import * as z from "zod";
import type { Project } from "../../project/project.js";
import { readOptional, storeDocument } from "../../project/store.js";

const NAME = "hook.json";
const MOST_SESSIONS = 20;

const sessionSchema = z.object({
  id: z.string(),
  /** The commit that the session began at, so that what the agent commits still counts as changed. */
  base: z.string().nullable(),
  /** When it was first heard from, in milliseconds since 1970. */
  startedAt: z.number().optional(),
  /** A digest of the changed code that was there before the agent did anything. */
  inherited: z.string().optional(),
  /** Where there is no commit to compare with, these are the changed files. */
  edited: z.array(z.string()),
  /** Where its last stop was blocked, the stage of that block. */
  stage: z.number().optional(),
});
export type AgentSession = z.infer<typeof sessionSchema>;

const memorySchema = z.object({
  sessions: z.array(sessionSchema),
  covers: z.record(z.string(), coverSchema),
});
type HookMemory = z.infer<typeof memorySchema>;

/** What earlier events left behind. Forgetting it costs one more block at most, so damage is no error. */
export const recall = (project: Project): HookMemory =>
  readOptional(project, NAME, memorySchema) ?? { sessions: [], covers: {} };

export const recallSession = (project: Project, id: string): AgentSession | undefined =>
  recall(project).sessions.find((session) => session.id === id);

export function remember(project: Project, session: AgentSession, covers?: HookMemory["covers"]): void {
  const memory = recall(project);
  const sessions = [...memory.sessions.filter(({ id }) => id !== session.id), session].slice(-MOST_SESSIONS);
  storeDocument(project, NAME, { sessions, covers: covers ?? memory.covers });
}
