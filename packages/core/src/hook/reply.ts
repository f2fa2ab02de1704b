import type { HookEvent } from "./event.js";

/** What a hook writes to stdout. Codex rejects a key that it does not know, so a reply has only its own agent's. */
export interface HookReply {
  decision?: "block" | "deny";
  reason?: string;
  /** Shown to the person, and not to the model. */
  systemMessage?: string;
  hookSpecificOutput?: { hookEventName: string; additionalContext: string };
  /** Cursor: sent to the agent as its user's next message. */
  followup_message?: string;
  /** Cursor: added to a tool's result. */
  additional_context?: string;
  /** Copilot: added to a tool's result. */
  additionalContext?: string;
  /** Copilot: with `message`, a line that the person sees. */
  type?: "progress";
  message?: string;
}

/** Puts a message to the agent in its own dialect. After an edit it adds context: Gemini's denial would replace the result. */
export function tellAgent({ type, dialect, name }: HookEvent, message: string): HookReply {
  if (type === "stop") {
    if (dialect === "cursor") return { followup_message: message };
    return { decision: dialect === "gemini" ? "deny" : "block", reason: message };
  }
  if (dialect === "cursor") return { additional_context: message };
  if (dialect === "copilot") return { additionalContext: message };
  return { hookSpecificOutput: { hookEventName: name, additionalContext: message } };
}

/** Cursor shows nothing of a stop hook's reply but its message to the agent. */
export const canTellUser = ({ dialect }: HookEvent): boolean => dialect !== "cursor";

/** Shows a message to the person, and lets the agent stop. */
export function tellUser(event: HookEvent, message: string): HookReply {
  if (!canTellUser(event)) return {};
  return event.dialect === "copilot" ? { type: "progress", message } : { systemMessage: message };
}
