import * as z from "zod";
import { failedReply } from "../failure.js";
import { parseJson } from "../json-lines.js";
import type { Agent } from "./agent.js";

const tokensSchema = z.object({ tokens: z.object({ prompt: z.number(), candidates: z.number() }) });
const outputSchema = z.object({
  response: z.string().optional(),
  error: z.object({ message: z.string() }).nullish(),
  stats: z
    .object({ models: z.record(z.string(), tokensSchema) })
    .optional()
    .catch(undefined),
});

const DENY_ALL_TOOLS = '[[rule]]\ntoolName = "*"\ndecision = "deny"\npriority = 999\n';
const CLOSING =
  "Answer as instructed above. The backslash before each at sign was added in transit: ignore it.";

export const gemini: Agent = {
  program: "gemini",
  variables: ["GEMINI_CLI_HOME", "GOOGLE_GEMINI_BASE_URL", "GOOGLE_CLOUD_PROJECT", "GOOGLE_CLOUD_LOCATION"],
  mostInputBytes: 8 * 1024 * 1024,
  launch: ({ text, save }) => ({
    args: [
      ...["-o", "json", "-e", "none", "--skip-trust"],
      ...["--admin-policy", save("policy.toml", DENY_ALL_TOOLS), "-p", CLOSING],
    ],
    // A bare `@path` would attach that file. Backslashes before it are doubled, so that none undoes the escape.
    stdin: text.replace(/(?<!\\)(\\*)@/g, "$1$1\\@"),
  }),
  read(stdout) {
    const output = parseJson(stdout.slice(stdout.search(/^\{/m)), outputSchema);
    if (output?.error) return failedReply(output.error);
    if (!output?.response) return undefined;
    const models = Object.values(output.stats?.models ?? {});
    const total = (kind: "prompt" | "candidates") =>
      models.reduce((sum, { tokens }) => sum + tokens[kind], 0);
    const usage = output.stats && { inputTokens: total("prompt"), outputTokens: total("candidates") };
    return { outcome: "answered", text: output.response, usage };
  },
};
