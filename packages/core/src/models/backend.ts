import * as z from "zod";
import { limitsSchema } from "./model.js";

const variable = z.string().regex(/^[A-Za-z_]\w*$/, "Give the name of a variable, not the key itself");
const command = z.array(z.string().min(1)).min(1);
const url = z.url({ protocol: /^https?$/, error: "Give an http or https address" });
const shared = { ...limitsSchema.shape, apiKeyEnv: variable.optional() };
const service = { ...shared, model: z.string().min(1), maxOutputTokens: z.int().positive().optional() };

const VENDORS = ["anthropic", "openai", "gemini"] as const;
const AGENTS = ["claude-cli", "codex-cli", "gemini-cli", "opencode-cli", "copilot-cli"] as const;
const PROVIDERS = [...VENDORS, "ollama", "openai-compatible", ...AGENTS, "command"];

/** One entry under `models` in the configuration. */
export const backendSchema = z.discriminatedUnion(
  "provider",
  [
    z.strictObject({ provider: z.enum(VENDORS), ...service, baseUrl: url.optional() }),
    z.strictObject({
      provider: z.literal("ollama"),
      ...service,
      baseUrl: url.optional(),
      contextTokens: z.int().positive().optional(),
    }),
    z.strictObject({
      provider: z.literal("openai-compatible"),
      ...service,
      baseUrl: url,
      /** False for a server that rejects `response_format`. */
      structured: z.boolean().optional(),
      /** More fields for the request's body. */
      body: z.record(z.string(), z.json()).optional(),
    }),
    z.strictObject({
      provider: z.enum(AGENTS),
      ...shared,
      model: z.string().min(1).optional(),
      /** How to start the agent, in place of its usual name. */
      command: command.optional(),
      /** Variables that the agent may see, beside its keys and the basics. */
      passEnv: z.array(variable).optional(),
    }),
    z.strictObject({ provider: z.literal("command"), ...shared, command }),
  ],
  { error: `Name a provider, one of: ${PROVIDERS.join(", ")}` },
);
export type Backend = z.infer<typeof backendSchema>;

const USUAL_KEYS: Record<Backend["provider"], readonly string[]> = {
  anthropic: ["ANTHROPIC_API_KEY"],
  openai: ["OPENAI_API_KEY"],
  gemini: ["GEMINI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"],
  ollama: [],
  "openai-compatible": [],
  "claude-cli": ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN"],
  "codex-cli": ["CODEX_API_KEY", "OPENAI_API_KEY"],
  "gemini-cli": ["GEMINI_API_KEY", "GOOGLE_API_KEY"],
  "opencode-cli": ["OPENCODE_API_KEY", "ANTHROPIC_API_KEY", "OPENAI_API_KEY", "GEMINI_API_KEY"],
  "copilot-cli": ["COPILOT_GITHUB_TOKEN", "GH_TOKEN", "GITHUB_TOKEN"],
  // A command sees the whole environment, and may call any vendor.
  command: ["ANTHROPIC_API_KEY", "OPENAI_API_KEY", "GEMINI_API_KEY", "OPENROUTER_API_KEY"],
};

/** The variables that may hold a backend's key: the one that it names, or else its provider's usual ones. */
export const keyVariables = ({ provider, apiKeyEnv }: Backend): readonly string[] =>
  apiKeyEnv ? [apiKeyEnv] : USUAL_KEYS[provider];
