import * as z from "zod";
import { failedReply } from "../failure.js";
import { jsonLines } from "../json-lines.js";
import type { Agent } from "./agent.js";

const messageSchema = z.object({
  type: z.literal("assistant.message"),
  data: z.object({ content: z.string() }),
});
const errorSchema = z.object({ type: z.literal("session.error"), data: z.object({ message: z.string() }) });
const resultSchema = z.object({ type: z.literal("result"), exitCode: z.number() });

export const copilot: Agent = {
  program: "copilot",
  variables: ["COPILOT_HOME", "GH_HOST", "COPILOT_PROVIDER_BASE_URL", "COPILOT_MODEL", "COPILOT_OFFLINE"],
  launch: ({ text }) => ({
    // With `-p` it would discard stdin.
    args: [
      ...["--output-format", "json", "--no-ask-user", "--no-custom-instructions", "--disable-builtin-mcps"],
      // No tool has this name. An empty list would allow them all.
      "--available-tools=none",
      "--deny-tool=shell,write,read,url,memory",
      // Some accounts would else keep the conversation on GitHub.
      "--no-remote-export",
    ],
    stdin: text,
  }),
  read(stdout) {
    const [failed] = jsonLines(stdout, errorSchema);
    if (failed) return failedReply(failed.data);
    const [result] = jsonLines(stdout, resultSchema);
    const text = jsonLines(stdout, messageSchema).at(-1)?.data.content;
    return result?.exitCode === 0 && text ? { outcome: "answered", text } : undefined;
  },
};
