import * as z from "zod";
import { failedReply } from "../failure.js";
import { jsonLines } from "../json-lines.js";
import type { Agent } from "./agent.js";

const messageSchema = z.object({
  type: z.literal("item.completed"),
  item: z.object({ type: z.literal("agent_message"), text: z.string() }),
});
const completedSchema = z.object({
  type: z.literal("turn.completed"),
  usage: z.object({ input_tokens: z.number(), output_tokens: z.number() }).optional(),
});
const failedSchema = z.object({ type: z.literal("turn.failed"), error: z.object({ message: z.string() }) });

const SETTINGS = [
  "project_doc_max_bytes=0",
  'web_search="disabled"',
  "features.shell_tool=false",
  "features.hooks=false",
];

export const codex: Agent = {
  program: "codex",
  variables: ["CODEX_HOME"],
  mostInputBytes: 1_048_576,
  launch: ({ text, schema, save }) => ({
    args: [
      ...["exec", "--json", "--output-schema", save("schema.json", schema), "--skip-git-repo-check"],
      ...["--sandbox", "read-only", "--ephemeral", "--ignore-user-config", "--ignore-rules"],
      ...SETTINGS.flatMap((setting) => ["-c", setting]),
      "-",
    ],
    stdin: text,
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
