import type { HookEvent } from "./event.js";

/** What a hook writes to stdout. Codex rejects a key that it does not know, so there are no others. */
export interface HookReply {
  decision?: "block" | "deny";
  reason?: string;
  /** Shown to the person, and not to the model. */
  systemMessage?: string;
  hookSpecificOutput?: { hookEventName: string; additionalContext: string };
}

/** Puts a message to the agent in its own dialect. After an edit it adds context: Gemini's denial would replace the result. */
export function tellAgent({ type, name }: HookEvent, message: string): HookReply {
  if (type !== "stop") return { hookSpecificOutput: { hookEventName: name, additionalContext: message } };
  return { decision: name === "AfterAgent" ? "deny" : "block", reason: message };
}
