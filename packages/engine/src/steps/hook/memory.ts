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
  /** A digest of the changed code that was there before the agent did anything. */
  inherited: z.string().optional(),
  /** Where there is no commit to compare with, these are the changed files. */
  edited: z.array(z.string()),
});
export type AgentSession = z.infer<typeof sessionSchema>;

const memorySchema = z.object({
  sessions: z.array(sessionSchema),
  covers: z.record(z.string(), coverSchema),
  /** What any further stop is told, for as long as the state of the work has this digest. */
  standing: z.object({ state: z.string(), warning: z.string().optional() }).optional(),
});
export type HookMemory = z.infer<typeof memorySchema>;

/** What earlier events left behind. Forgetting it costs one more block at most, so damage is no error. */
export const recall = (project: Project): HookMemory =>
  readOptional(project, NAME, memorySchema) ?? { sessions: [], covers: {} };

export function remember(project: Project, memory: HookMemory): void {
  storeDocument(project, NAME, { ...memory, sessions: memory.sessions.slice(-MOST_SESSIONS) });
}
