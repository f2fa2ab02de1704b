import type { Backend, ModelReply, ModelRequest } from "@truegreen/core/models";
import type { BackendOf, Surroundings } from "../configured-model.js";
import { fetchDirectly } from "./fetch-directly.js";
import { generate } from "./generate.js";

/** OpenRouter otherwise drops the schema where a host lacks it, and the middle of a long prompt. */
const OPENROUTER_BODY = {
  provider: { require_parameters: true },
  plugins: [{ id: "context-compression", enabled: false }],
};

/** A vendor's address as the environment gives it. The clients would read that of this process, not the step's. */
function usualAddress(provider: Backend["provider"], env: Surroundings["env"]): string | undefined {
  if (provider === "openai") return env.OPENAI_BASE_URL?.trim() || "https://api.openai.com/v1";
  if (provider !== "anthropic") return undefined;
  // Anthropic's own tools add the version to this variable, and the AI SDK's users write it in.
  return (env.ANTHROPIC_BASE_URL?.trim() || "https://api.anthropic.com").replace(/(\/v1)?\/?$/, "/v1");
}

export async function askService(
  backend: BackendOf<"anthropic" | "openai" | "gemini" | "openai-compatible">,
  request: ModelRequest,
  apiKey: string | undefined,
  env: Surroundings["env"],
): Promise<ModelReply> {
  const client = {
    apiKey,
    baseURL: backend.baseUrl ?? usualAddress(backend.provider, env),
    fetch: fetchDirectly,
  };
  const settings = { timeout: backend.timeout, maxOutputTokens: backend.maxOutputTokens };
  switch (backend.provider) {
    case "anthropic": {
      const { createAnthropic } = await import("@ai-sdk/anthropic");
      return generate(createAnthropic(client)(backend.model), request, settings);
    }
    case "openai": {
      const { createOpenAI } = await import("@ai-sdk/openai");
      const providerOptions = { openai: { store: false } };
      return generate(createOpenAI(client)(backend.model), request, { ...settings, providerOptions });
    }
    case "gemini": {
      const { createGoogleGenerativeAI } = await import("@ai-sdk/google");
      return generate(createGoogleGenerativeAI(client)(backend.model), request, settings);
    }
    case "openai-compatible": {
      const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
      const { baseUrl: baseURL, structured, body } = backend;
      const server = {
        ...client,
        name: "server",
        baseURL,
        supportsStructuredOutputs: true,
        includeUsage: true,
      };
      const isOpenRouter = new URL(baseURL).hostname === "openrouter.ai";
      const providerOptions = { server: { ...(isOpenRouter && OPENROUTER_BODY), ...body } };
      const model = createOpenAICompatible(server)(backend.model);
      return generate(model, request, { ...settings, structured, providerOptions });
    }
  }
}
