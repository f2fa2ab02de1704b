import type { ModelReply, ModelRequest } from "@truegreen/core/models";
import * as z from "zod";
import type { BackendOf } from "../configured-model.js";
import { failedReply, unfinishedReply } from "../failure.js";
import { jsonLines } from "../json-lines.js";
import { fetchDirectly } from "./fetch-directly.js";

const chunkSchema = z.object({
  error: z.string().optional(),
  message: z.object({ content: z.string() }).optional(),
  done: z.boolean().optional(),
  done_reason: z.string().optional(),
  prompt_eval_count: z.number().optional(),
  eval_count: z.number().optional(),
});

/** Uses Ollama's own API: its OpenAI-compatible one silently cuts a prompt that does not fit. */
export async function askOllama(
  backend: BackendOf<"ollama">,
  { system, prompt, schema, signal }: ModelRequest,
  key: string | undefined,
): Promise<ModelReply> {
  const server = (backend.baseUrl ?? "http://127.0.0.1:11434").replace(/(\/(v1|api))?\/?$/, "");
  const question = {
    model: backend.model,
    messages: [
      { role: "system", content: system },
      { role: "user", content: prompt },
    ],
    format: z.toJSONSchema(schema),
    stream: true,
    truncate: false,
    shift: false,
    options: { num_ctx: backend.contextTokens, num_predict: backend.maxOutputTokens },
  };
  try {
    const response = await fetchDirectly(`${server}/api/chat`, {
      method: "POST",
      headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) },
      body: JSON.stringify(question),
      signal,
    });
    return readReply(response, await response.text());
  } catch {
    return {
      outcome: "busy",
      reason: `No reply from ${server}. Start \`ollama serve\`, or set \`baseUrl\`.`,
    };
  }
}

function readReply({ ok, status, headers }: Response, body: string): ModelReply {
  const chunks = jsonLines(body, chunkSchema);
  const error = chunks.find((chunk) => chunk.error)?.error;
  if (!ok || error)
    return failedReply({ message: error ?? body, status, headers: Object.fromEntries(headers) });
  const last = chunks.find(({ done }) => done);
  const usage = { inputTokens: last?.prompt_eval_count, outputTokens: last?.eval_count };
  if (last?.done_reason !== "stop")
    return unfinishedReply(last?.done_reason ?? "the stream broke off", usage);
  const text = chunks.map(({ message }) => message?.content ?? "").join("");
  return text ? { outcome: "answered", text, usage } : unfinishedReply("no text", usage);
}
