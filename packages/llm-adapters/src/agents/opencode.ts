import * as z from "zod";
import { failedReply, unfinishedReply } from "../failure.js";
import { jsonLines } from "../json-lines.js";
import type { Agent } from "./agent.js";

const textSchema = z.object({ type: z.literal("text"), part: z.object({ text: z.string() }) });
const finishSchema = z.object({
  type: z.literal("step_finish"),
  part: z.object({
    reason: z.string(),
    tokens: z.object({ input: z.number(), output: z.number() }).optional(),
  }),
});
const errorSchema = z.object({ type: z.literal("error"), error: z.json() });

export const opencode: Agent = {
  program: "opencode",
  variables: ["OPENCODE_CONFIG", "OPENCODE_CONFIG_CONTENT"],
  launch: ({ text, directory }) => ({
    args: ["run", "--format", "json", "--pure", "--dir", directory],
    stdin: text,
    env: {
      OPENCODE_PERMISSION: '{"*":"deny"}',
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
