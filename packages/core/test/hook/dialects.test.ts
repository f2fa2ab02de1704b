import { parseHookEvent, tellAgent, tellUser } from "@truegreen/core/hook";
import { describe, expect, test } from "vitest";

const parsed = (json: object) => parseHookEvent(json)._unsafeUnwrap();

const CURSOR = { conversation_id: "s", workspace_roots: ["/p"] };
const COPILOT = { sessionId: "s", timestamp: 1, cwd: "/p" };
const COPILOT_AS_CLAUDE = { session_id: "s", timestamp: "2026-01-01T00:00:00Z", cwd: "/p" };

describe("each agent is answered in its own words", () => {
  test.each([
    [
      { ...CURSOR, hook_event_name: "postToolUse", tool_name: "Write", tool_input: { file_path: "a.ts" } },
      { additional_context: "no" },
    ],
    [
      { ...COPILOT, toolName: "edit", toolArgs: '{"path":"a.ts"}', toolResult: {} },
      { additionalContext: "no" },
    ],
    [
      {
        ...COPILOT_AS_CLAUDE,
        hook_event_name: "PostToolUse",
        tool_name: "Write",
        tool_input: { path: "a.ts" },
        tool_result: {},
      },
      { additionalContext: "no" },
    ],
  ])("after the edit %j", (json, reply) => {
    expect(parsed(json)).toMatchObject({ type: "edit", files: ["a.ts"], session: "s", cwd: "/p" });
    expect(tellAgent(parsed(json), "no")).toEqual(reply);
  });

  test.each([
    [{ hook_event_name: "Stop" }, { decision: "block", reason: "no" }, { systemMessage: "note" }],
    [{ hook_event_name: "AfterAgent" }, { decision: "deny", reason: "no" }, { systemMessage: "note" }],
    [{ ...CURSOR, hook_event_name: "stop", status: "completed" }, { followup_message: "no" }, {}],
    [
      { ...COPILOT, stopReason: "end_turn" },
      { decision: "block", reason: "no" },
      { type: "progress", message: "note" },
    ],
  ])("at the stop %j", (json, toAgent, toUser) => {
    expect([tellAgent(parsed(json), "no"), tellUser(parsed(json), "note")]).toEqual([toAgent, toUser]);
  });
});

test.each([
  [{ ...CURSOR, hook_event_name: "sessionStart" }, { type: "start" }],
  [{ ...COPILOT, source: "new" }, { type: "start" }],
  [{ ...CURSOR, hook_event_name: "stop", status: "aborted" }, { type: "other" }],
  [{ ...CURSOR, hook_event_name: "stop", status: "completed", loop_count: 1 }, { isRetry: true }],
  [{ ...COPILOT, stopReason: "end_turn", stop_hook_active: true }, { isRetry: true }],
  [{ ...COPILOT, toolName: "view", toolArgs: { path: "a.ts" }, toolResult: {} }, { type: "other" }],
])("%j is read as %j", (json, event) => {
  expect(parsed(json)).toMatchObject(event);
});
