import { err, ok, type Result } from "neverthrow";
import * as z from "zod";
import type { TruegreenError } from "../contract/errors.js";

const eventSchema = z.object({
  hook_event_name: z.string().min(1),
  session_id: z.string().nullish(),
  cwd: z.string().nullish(),
  stop_hook_active: z.boolean().nullish(),
  tool_name: z.string().nullish(),
  tool_input: z.unknown().optional(),
});

/** What Claude Code, Codex and Gemini CLI events have in common. */
export type HookEvent = { name: string; session: string; cwd?: string } & (
  | { type: "edit"; files: string[] }
  /** `isRetry`: the agent is already working on a hook's objection. */
  | { type: "stop"; isRetry: boolean }
  | { type: "other" }
);

const EDITING_TOOL = /edit|write|replace|patch/i;
const PATCHED_FILE = /^\*\*\* (?:Add File|Update File|Move to): (.+)$/gm;

export function parseHookEvent(json: unknown): Result<HookEvent, TruegreenError> {
  const parsed = eventSchema.safeParse(json);
  if (!parsed.success) {
    const faults = parsed.error.issues.map(({ path, message }) => [...path.map(String), message].join(": "));
    return err({
      code: "bad-event",
      message: `This is not a hook event: ${faults.join("; ")}`,
      hint: "Send one JSON object with a `hook_event_name`; docs/agents.md has the settings.",
    });
  }
  const { hook_event_name: name, session_id, cwd, stop_hook_active, tool_name, tool_input } = parsed.data;
  const common = { name, session: session_id ?? "", ...(cwd && { cwd }) };
  if (name === "Stop" || name === "SubagentStop" || name === "AfterAgent") {
    return ok({ ...common, type: "stop", isRetry: stop_hook_active === true });
  }
  const files =
    name === "PostToolUse" || name === "AfterTool" ? editedFiles(tool_name ?? "", tool_input) : [];
  return ok(files.length > 0 ? { ...common, type: "edit", files } : { ...common, type: "other" });
}

function editedFiles(tool: string, input: unknown): string[] {
  const { file_path, path, command, patch } = Object(input) as Record<string, unknown>;
  const named = file_path ?? path;
  if (typeof named === "string") return EDITING_TOOL.test(tool) ? [named] : [];
  // Codex names its files only inside the patch, which may also come by way of its shell.
  const texts = [input, command, patch].flat().filter((value) => typeof value === "string");
  const patched = texts.flatMap((text) =>
    [...text.matchAll(PATCHED_FILE)].map(([, file = ""]) => file.trim()),
  );
  return [...new Set(patched)];
}
