import * as z from "zod";
import { failedReply, unfinishedReply } from "../failure.js";
import { jsonLines } from "../json-lines.js";
import type { Agent } from "./agent.js";

const tokens = z.number().default(0);
const resultSchema = z.object({
  type: z.literal("result"),
  subtype: z.string(),
  is_error: z.boolean().optional(),
  stop_reason: z.string().nullish(),
  result: z.string().nullish(),
  structured_output: z.json().optional(),
  usage: z
    .object({
      input_tokens: tokens,
      cache_read_input_tokens: tokens,
      cache_creation_input_tokens: tokens,
      output_tokens: tokens,
    })
    .optional(),
});

/** Structured output is a tool call, so `tool_use` is an ordinary end. */
const FINISHED = ["end_turn", "tool_use"];

export const claude: Agent = {
  program: "claude",
  variables: ["CLAUDE_CONFIG_DIR", "ANTHROPIC_BASE_URL"],
  mostInputBytes: 10_000_000,
  launch: ({ text, schema }) => ({
    args: [
      ...["-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose"],
      ...["--json-schema", schema, "--tools=", "--safe-mode", "--setting-sources="],
      ...["--strict-mcp-config", "--disable-slash-commands", "--no-session-persistence"],
    ],
    // `client_composed` (2.1.248) keeps an `@path` in the text from attaching that file.
    stdin: `${JSON.stringify({
      type: "user",
      message: { role: "user", content: text },
      parent_tool_use_id: null,
      session_id: "",
      client_composed: true,
    })}\n`,
  }),
  read(stdout) {
    const end = jsonLines(stdout, resultSchema).at(-1);
    if (!end) return undefined;
    if (end.is_error || end.subtype !== "success") return failedReply({ message: end.result ?? end.subtype });
    const usage = end.usage && {
      inputTokens:
        end.usage.input_tokens + end.usage.cache_read_input_tokens + end.usage.cache_creation_input_tokens,
      outputTokens: end.usage.output_tokens,
    };
    if (end.stop_reason && !FINISHED.includes(end.stop_reason))
      return unfinishedReply(end.stop_reason, usage);
    const text = end.structured_output ? JSON.stringify(end.structured_output) : end.result;
    return text ? { outcome: "answered", text, usage } : undefined;
  },
};
