import type { z } from "zod";
import type { Port } from "../port.js";

export interface ModelRequest {
  /** Our instructions. */
  system: string;
  /** The material, fenced. */
  prompt: string;
  /** The shape that the reply must have. */
  schema: z.ZodType;
  signal?: AbortSignal;
}

export interface Usage {
  inputTokens?: number;
  outputTokens?: number;
}

/** A reply that was cut off, refused or never came is no answer, whatever it holds. */
export type ModelReply =
  | { outcome: "answered"; text: string; usage: Usage }
  | { outcome: "too-large" | "unavailable"; reason: string };

/** A language model: prompt and schema in, reply and usage out. */
export interface Model extends Port {
  ask(request: ModelRequest): Promise<ModelReply>;
}
