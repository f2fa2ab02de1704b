import { existsSync } from "node:fs";
import path from "node:path";
import * as z from "zod";
import { failedReply } from "../failure.js";
import { jsonLines } from "../json-lines.js";
import { homeIn, type Agent, type AgentQuestion } from "./agent.js";

const messageSchema = z.object({
  type: z.literal("item.completed"),
  item: z.object({ type: z.literal("agent_message"), text: z.string() }),
});
const completedSchema = z.object({
  type: z.literal("turn.completed"),
  usage: z.object({ input_tokens: z.number(), output_tokens: z.number() }).optional(),
});
const failedSchema = z.object({ type: z.literal("turn.failed"), error: z.object({ message: z.string() }) });

/** Codex has no switch for all tools. These features bring one, or the user's own code. It ignores a name that it lacks. */
const FEATURES = [
  ...["shell_tool", "shell_snapshot", "unified_exec", "code_mode", "view_image", "image_generation"],
  ...["apps", "plugins", "tool_suggest", "browser_use", "computer_use", "standalone_web_search"],
  ...["multi_agent", "multi_agent_v2", "request_permissions_tool", "goals", "memories", "hooks"],
];
const SETTINGS = [
  "project_doc_max_bytes=0",
  "skills.include_instructions=false",
  'web_search="disabled"',
  ...FEATURES.map((feature) => `features.${feature}=false`),
];

/** Codex takes a key only from CODEX_API_KEY, and prefers it to a login. OpenAI's key must not displace a subscription. */
function keyFor(env: AgentQuestion["env"]): string | undefined {
  const home = homeIn(env);
  const folder = env.CODEX_HOME ?? (home && path.join(home, ".codex"));
  const isLoggedIn = folder && existsSync(path.join(folder, "auth.json"));
  return env.CODEX_API_KEY || (isLoggedIn ? undefined : env.OPENAI_API_KEY);
}

export const codex: Agent = {
  program: "codex",
  variables: ["CODEX_HOME"],
  mostInputBytes: 1_048_576,
  launch: ({ text, schema, env, save }) => ({
    args: [
      ...["exec", "--json", "--output-schema", save("schema.json", schema), "--skip-git-repo-check"],
      ...["--sandbox", "read-only", "--ephemeral", "--ignore-user-config", "--ignore-rules"],
      ...SETTINGS.flatMap((setting) => ["-c", setting]),
      "-",
    ],
    stdin: text,
    env: { CODEX_API_KEY: keyFor(env) },
  }),
  read(stdout) {
    const [failed] = jsonLines(stdout, failedSchema);
    if (failed) return failedReply(failed.error);
    const [completed] = jsonLines(stdout, completedSchema);
    const text = jsonLines(stdout, messageSchema).at(-1)?.item.text;
    if (!completed || !text) return undefined;
    const usage = {
      inputTokens: completed.usage?.input_tokens,
      outputTokens: completed.usage?.output_tokens,
    };
    return { outcome: "answered", text, usage };
  },
};
