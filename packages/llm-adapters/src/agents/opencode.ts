import * as z from "zod";
import { failedReply, unfinishedReply } from "../failure.js";
import { jsonLines } from "../json-lines.js";
import type { Agent } from "./agent.js";
import { parseSettings } from "./settings-file.js";

const textSchema = z.object({ type: z.literal("text"), part: z.object({ text: z.string() }) });
const finishSchema = z.object({
  type: z.literal("step_finish"),
  part: z.object({
    reason: z.string(),
    tokens: z.object({ input: z.number(), output: z.number() }).optional(),
  }),
});
const errorSchema = z.object({ type: z.literal("error"), error: z.json() });

const REVIEWER = "truegreen-reviewer";
const DENY_ALL = { "*": "deny" };

/**
 * The last permission that matches wins. OPENCODE_PERMISSION is merged in among the user's, and only an agent's own
 * come after them all, so we add an agent to the inline settings.
 */
function withReviewer(inline: string | undefined): string {
  const settings = parseSettings("OPENCODE_CONFIG_CONTENT", inline);
  const agent = { [REVIEWER]: { mode: "primary", permission: DENY_ALL } };
  return JSON.stringify({ ...settings, agent, default_agent: REVIEWER, share: "disabled" });
}

export const opencode: Agent = {
  program: "opencode",
  variables: ["OPENCODE_CONFIG", "OPENCODE_CONFIG_CONTENT"],
  launch: ({ text, directory, env }) => ({
    args: ["run", "--format", "json", "--pure", "--agent", REVIEWER, "--dir", directory],
    stdin: text,
    env: {
      OPENCODE_CONFIG_CONTENT: withReviewer(env.OPENCODE_CONFIG_CONTENT),
      OPENCODE_PERMISSION: JSON.stringify(DENY_ALL),
      OPENCODE_DISABLE_SHARE: "1",
      OPENCODE_DISABLE_PROJECT_CONFIG: "1",
      OPENCODE_DISABLE_CLAUDE_CODE: "1",
    },
  }),
  read(stdout) {
    const [failed] = jsonLines(stdout, errorSchema);
    if (failed) return failedReply({ message: JSON.stringify(failed.error) });
    const finish = jsonLines(stdout, finishSchema).at(-1)?.part;
    if (!finish) return undefined;
    const usage = { inputTokens: finish.tokens?.input, outputTokens: finish.tokens?.output };
    if (finish.reason !== "stop") return unfinishedReply(finish.reason, usage);
    const texts = jsonLines(stdout, textSchema).map(({ part }) => part.text);
    return texts.length > 0 ? { outcome: "answered", text: texts.join("\n"), usage } : undefined;
  },
};
