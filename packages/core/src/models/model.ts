import * as z from "zod";
import { count } from "../contract/document.js";
import type { Port } from "../contract/port.js";

export interface ModelRequest {
  /** Our instructions. */
  system: string;
  /** The material, fenced and redacted. */
  prompt: string;
  /** The shape that the reply must have. The instructions describe it too. */
  schema: z.ZodType;
  /** Fires on a timeout and on Ctrl-C. */
  signal?: AbortSignal;
}

const usageSchema = z.object({ inputTokens: count.optional(), outputTokens: count.optional() });
export type Usage = z.infer<typeof usageSchema>;

/** A reply that was cut off, refused or never came is no answer, whatever it holds. */
export const modelReplySchema = z.discriminatedUnion("outcome", [
  z.object({ outcome: z.literal("answered"), text: z.string(), usage: usageSchema.optional() }),
  /** A passing fault, such as a rate limit. The question is asked again. */
  z.object({ outcome: z.literal("busy"), reason: z.string(), retryAfterMs: z.number().optional() }),
  /** A prompt that is `too-large` is split, where it can be. */
  z.object({
    outcome: z.enum(["too-large", "unavailable"]),
    reason: z.string(),
    usage: usageSchema.optional(),
  }),
]);
export type ModelReply = z.infer<typeof modelReplySchema>;

export const limitsSchema = z.object({
  /** Seconds for one attempt. */
  timeout: z.number().positive().max(2_000_000).optional(),
  /** How often a busy model is asked again. */
  retries: z.int().min(0).max(10).optional(),
  /** How many questions may be open at once. */
  concurrency: z.int().positive().optional(),
  /** Material past this size is split before it is sent. */
  maxPromptBytes: z.int().positive().optional(),
});
export type ModelLimits = z.infer<typeof limitsSchema>;

/** A language model: prompt and schema in, reply and usage out. Timeouts, retries and the cache are not its job. */
export interface Model extends Port {
  /** Changes whenever the same prompt would reach another model. Cached replies are kept by name and fingerprint. */
  readonly fingerprint?: string | undefined;
  readonly limits?: ModelLimits | undefined;
  ask(request: ModelRequest): Promise<ModelReply>;
}

/** The record of one question, as documents hold it. */
export const modelCallSchema = z.object({
  model: z.string(),
  outcome: z.enum(["answered", "cached", "too-large", "unavailable", "dry-run"]),
  /** The size of the instructions and the material. */
  bytes: count,
  usage: usageSchema,
  reason: z.string().optional(),
  /** What a dry run would have sent. */
  sent: z.object({ system: z.string(), prompt: z.string() }).optional(),
});
export type ModelCall = z.infer<typeof modelCallSchema>;
