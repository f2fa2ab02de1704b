import { err, fromThrowable, ok, type Result } from "neverthrow";
import * as z from "zod";
import type { TruegreenError } from "../contract/errors.js";

/** The agents' ways of speaking. Codex speaks as Claude Code does. */
export type Dialect = "claude" | "gemini" | "cursor" | "copilot";

/** What the events of all agents have in common. */
export type HookEvent = { dialect: Dialect; name: string; session: string; cwd?: string } & (
  | { type: "start" }
  | { type: "edit"; files: string[] }
  /** `isRetry`: the agent is already working on a hook's objection. */
  | { type: "stop"; isRetry: boolean }
  | { type: "other" }
);

const text = z.string().nullish();

const eventSchema = z.object({
  hook_event_name: z.string().min(1),
  session_id: text,
  cwd: text,
  stop_hook_active: z.boolean().nullish(),
  tool_name: text,
  tool_input: z.unknown().optional(),
  // Cursor's own.
  conversation_id: text,
  workspace_roots: z.array(z.string()).nullish(),
  loop_count: z.number().nullish(),
  status: z.unknown().optional(),
  file_path: z.unknown().optional(),
  // Copilot's own.
  timestamp: z.unknown().optional(),
  stop_reason: z.unknown().optional(),
  tool_result: z.unknown().optional(),
});
type Fields = z.infer<typeof eventSchema>;

export function parseHookEvent(json: unknown): Result<HookEvent, TruegreenError> {
  const parsed = eventSchema.safeParse(inSnakeCase(json));
  if (parsed.success) return ok(eventOf(parsed.data));
  const faults = parsed.error.issues.map(({ path, message }) => [...path.map(String), message].join(": "));
  return err({
    code: "bad-event",
    message: `This is not a hook event: ${faults.join("; ")}`,
    hint: "Send one JSON object with a `hook_event_name`; docs/agents.md has the settings.",
  });
}

/** Copilot CLI has a second spelling, in which an event has no name and only its fields tell which it is. */
function inSnakeCase(json: unknown): unknown {
  const fields = Object(json) as Record<string, unknown>;
  const { hook_event_name, sessionId, timestamp, toolName, toolArgs, toolResult, stopReason, source } =
    fields;
  if (hook_event_name !== undefined || typeof timestamp !== "number") return json;
  return {
    ...fields,
    hook_event_name: stopReason ? "Stop" : toolResult ? "PostToolUse" : source ? "SessionStart" : "Other",
    session_id: sessionId,
    stop_reason: stopReason,
    tool_name: toolName,
    tool_input: toolArgs,
    tool_result: toolResult,
  };
}

function eventOf(fields: Fields): HookEvent {
  const { hook_event_name: name, status, file_path } = fields;
  const cwd = fields.cwd || fields.workspace_roots?.[0];
  const session = fields.conversation_id ?? fields.session_id ?? "";
  const common = { dialect: dialectOf(fields), name, session, ...(cwd && { cwd }) };
  const edit = (files: string[]): HookEvent =>
    files.length > 0 ? { ...common, type: "edit", files } : { ...common, type: "other" };

  switch (name) {
    case "SessionStart":
    case "sessionStart":
      return { ...common, type: "start" };
    case "PostToolUse":
    case "postToolUse":
    case "AfterTool":
      return edit(editedFiles(fields.tool_name ?? "", fields.tool_input));
    case "afterFileEdit":
      return edit(typeof file_path === "string" ? [file_path] : []);
    case "Stop":
    case "SubagentStop":
    case "AfterAgent":
      return { ...common, type: "stop", isRetry: fields.stop_hook_active === true };
    case "stop":
      // Cursor also reports a turn that its user broke off, and a reply would set the agent going again.
      if (status === "aborted" || status === "error") return { ...common, type: "other" };
      return { ...common, type: "stop", isRetry: (fields.loop_count ?? 0) > 0 };
    default:
      return { ...common, type: "other" };
  }
}

/** Cursor and Copilot also run the hooks in Claude Code's settings, so only the event can say who sent it. */
function dialectOf({ hook_event_name: name, timestamp, stop_reason, tool_result }: Fields): Dialect {
  if (name === "AfterAgent" || name === "AfterTool") return "gemini";
  if (timestamp !== undefined && (stop_reason ?? tool_result) !== undefined) return "copilot";
  return /^[a-z]/.test(name) ? "cursor" : "claude";
}

const EDITING_TOOL = /edit|write|create|replace|patch/i;
const PATCHED_FILE = /^\*\*\* (?:Add File|Update File|Move to): (.+)$/gm;

const parseJson = fromThrowable((json: string): unknown => JSON.parse(json));

function editedFiles(tool: string, given: unknown): string[] {
  // Copilot may give the arguments as JSON in a string.
  const fields = typeof given === "string" ? parseJson(given).unwrapOr(given) : given;
  const { file_path, path, command, patch, input } = Object(fields) as Record<string, unknown>;
  const named = file_path ?? path;
  if (typeof named === "string") return EDITING_TOOL.test(tool) && command !== "view" ? [named] : [];
  // A patch names its files only inside itself, and may also come by way of the shell.
  const texts = [fields, command, patch, input].flat().filter((value) => typeof value === "string");
  const patched = texts.flatMap((one) => [...one.matchAll(PATCHED_FILE)].map(([, file = ""]) => file.trim()));
  return [...new Set(patched)];
}
