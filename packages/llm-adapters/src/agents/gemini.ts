import path from "node:path";
import * as z from "zod";
import { failedReply } from "../failure.js";
import { parseJson } from "../json-lines.js";
import { homeIn, type Agent, type AgentQuestion } from "./agent.js";
import { parseSettings, textIfThere } from "./settings-file.js";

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

/** Where Gemini keeps a login or a key, from its home folder. */
const LOGIN_FILES = [
  ".gemini/oauth_creds.json",
  ".gemini/gemini-credentials.json",
  ".gemini/google_accounts.json",
  ".gemini/.env",
  ".env",
];

/**
 * No flag keeps Gemini from the hooks and the GEMINI.md in its home folder. So it gets a new one, which holds only the
 * user's login, and the settings for that login, the model and privacy.
 */
function bareHome({ env, save }: AgentQuestion): string {
  const home = env.GEMINI_CLI_HOME ?? homeIn(env);
  const usersOwn = (name: string) => home && textIfThere(path.join(home, name));
  for (const name of LOGIN_FILES) {
    const content = usersOwn(name);
    if (content) save(`home/${name}`, content);
  }
  const name = ".gemini/settings.json";
  const { security, model, privacy } = parseSettings(`~/${name}`, usersOwn(name));
  const settings = { security, model, privacy, hooksConfig: { enabled: false }, skills: { enabled: false } };
  return path.resolve(save(`home/${name}`, JSON.stringify(settings)), "../..");
}

export const gemini: Agent = {
  program: "gemini",
  variables: [
    ...["GEMINI_CLI_HOME", "GOOGLE_GEMINI_BASE_URL", "GOOGLE_CLOUD_PROJECT", "GOOGLE_CLOUD_LOCATION"],
    // These choose how it logs in. GOOGLE_API_KEY counts only with the first.
    ...["GOOGLE_GENAI_USE_VERTEXAI", "GOOGLE_GENAI_USE_GCA", "GOOGLE_APPLICATION_CREDENTIALS"],
  ],
  mostInputBytes: 8 * 1024 * 1024,
  launch(question) {
    const policy = question.save("policy.toml", DENY_ALL_TOOLS);
    return {
      args: [
        // No extension or server has this name. An empty list would allow them all.
        ...["-e", "none", "--allowed-mcp-server-names", "none"],
        // The first is ignored on a machine that has policies of its own.
        ...["--admin-policy", policy, "--policy", policy],
        ...["-o", "json", "--skip-trust", "-p", CLOSING],
      ],
      // A bare `@path` would attach that file. Backslashes before it are doubled, so that none undoes the escape.
      stdin: question.text.replace(/(?<!\\)(\\*)@/g, "$1$1\\@"),
      env: { GEMINI_CLI_HOME: bareHome(question) },
    };
  },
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
