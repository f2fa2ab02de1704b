import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import path from "node:path";
import type { ProcessOutcome, ProcessRequest } from "@truegreen/core/contract";
import {
  keyVariables,
  type Backend,
  type Model,
  type ModelReply,
  type ModelRequest,
} from "@truegreen/core/models";

/** Where a backend finds its keys and programs. */
export interface Surroundings {
  /** The project's absolute path. */
  root: string;
  env: Readonly<Record<string, string | undefined>>;
  /** Runs a program, and leaves none of its descendants behind. */
  runProcess: (request: ProcessRequest) => Promise<ProcessOutcome>;
  /** Lends a temporary folder. */
  withScratch: <Result>(work: (directory: string) => Promise<Result>) => Promise<Result>;
}

export type BackendOf<Provider> = Backend & { provider: Provider };

const VENDORS = new Set(["anthropic", "openai", "gemini"]);
const OLLAMA_CONTEXT_TOKENS = 32_768;

/** Makes a `Model` of an entry under `models` in the configuration. Its client loads at the first question. */
export function configuredModel(name: string, backend: Backend, surroundings: Surroundings): Model {
  const { timeout, retries, concurrency, maxPromptBytes, ...identity } = backend;
  const fingerprint = JSON.stringify([identity, scriptVersions(backend, surroundings.root)]);
  // Two bytes a token leave room for the reply.
  const room =
    backend.provider === "ollama" ? 2 * (backend.contextTokens ?? OLLAMA_CONTEXT_TOKENS) : undefined;
  return {
    name,
    apiVersion: 1,
    fingerprint: createHash("sha256").update(fingerprint).digest("hex"),
    limits: { timeout, retries, concurrency, maxPromptBytes: maxPromptBytes ?? room },
    async ask(request) {
      const variables = keyVariables(backend);
      const key = variables.map((variable) => surroundings.env[variable]?.trim()).find(Boolean);
      if (!key && (backend.apiKeyEnv || VENDORS.has(backend.provider))) {
        const reason = `${variables[0] ?? ""} is not set. Export the key there, or name another variable in models.${name}.apiKeyEnv.`;
        return { outcome: "unavailable", reason };
      }
      const reply = await askBackend(backend, request, key, surroundings);
      // Services quote a wrong key back.
      return key && "reason" in reply
        ? { ...reply, reason: reply.reason.replaceAll(key, "[redacted]") }
        : reply;
    },
  };
}

async function askBackend(
  backend: Backend,
  request: ModelRequest,
  key: string | undefined,
  surroundings: Surroundings,
): Promise<ModelReply> {
  switch (backend.provider) {
    case "anthropic":
    case "openai":
    case "gemini":
    case "openai-compatible":
      return (await import("./http/services.js")).askService(backend, request, key, surroundings.env);
    case "ollama": {
      const { askOllama } = await import("./http/ollama.js");
      return askOllama({ contextTokens: OLLAMA_CONTEXT_TOKENS, ...backend }, request, key);
    }
    case "command":
      return (await import("./agents/command.js")).askCommand(backend.command, request, surroundings);
    default:
      return (await import("./agents/ask-agent.js")).askAgent(backend, request, surroundings);
  }
}

/** An edited script is another model, though the command that starts it reads the same. */
function scriptVersions(backend: Backend, root: string): (number | null)[] {
  const words = "command" in backend ? (backend.command ?? []) : [];
  return words.map((word) => {
    try {
      const stats = statSync(path.resolve(root, word));
      return stats.isFile() ? stats.mtimeMs : null;
    } catch {
      // Most words of a command are not files.
      return null;
    }
  });
}
