/** How each service words its replies, streamed and whole. */
export interface WireFormat {
  path: string;
  /** The header that carries the key. */
  keyHeader: string;
  reply(text: string, ending: "finished" | "cut-off" | "refused"): object;
  /** The events of a streamed reply. The last one says that it finished. */
  events(text: string): object[];
  error(message: string): object;
  overflow: string;
  /** The reply's schema, as a request holds it. */
  schemaIn(body): unknown;
}

const anthropicMessage = (text, stop_reason) => ({
  type: "message",
  id: "msg_1",
  role: "assistant",
  content: text ? [{ type: "text", text }] : [],
  stop_reason,
  usage: { input_tokens: 11, output_tokens: 7 },
});

const openaiResponse = (content, incomplete?) => ({
  id: "resp_1",
  created_at: 1,
  model: "gpt",
  output: [{ type: "message", role: "assistant", id: "msg_1", content: [content] }],
  incomplete_details: incomplete ? { reason: incomplete } : null,
  usage: { input_tokens: 11, output_tokens: 7 },
});

const geminiResponse = (text, finishReason?) => ({
  candidates: [{ content: { role: "model", parts: [{ text }] }, finishReason }],
  usageMetadata: { promptTokenCount: 11, candidatesTokenCount: 7, totalTokenCount: 18 },
});

const chatUsage = { prompt_tokens: 11, completion_tokens: 7, total_tokens: 18 };
const ollamaEnd = (content, done_reason) => ({
  message: { role: "assistant", content },
  done: true,
  done_reason,
  prompt_eval_count: 11,
  eval_count: 7,
});

export const WIRE_FORMATS: Record<string, WireFormat> = {
  anthropic: {
    path: "/messages",
    keyHeader: "x-api-key",
    reply: (text, ending) =>
      anthropicMessage(text, { finished: "end_turn", "cut-off": "max_tokens", refused: "refusal" }[ending]),
    events: (text) => [
      { type: "message_start", message: anthropicMessage("", null) },
      { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
      { type: "content_block_delta", index: 0, delta: { type: "text_delta", text } },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: "end_turn" }, usage: { output_tokens: 7 } },
      { type: "message_stop" },
    ],
    error: (message) => ({ type: "error", error: { type: "api_error", message } }),
    overflow: "prompt is too long: 250000 tokens > 200000 maximum",
    schemaIn: (body) => body.output_config.format.schema,
  },
  openai: {
    path: "/responses",
    keyHeader: "authorization",
    reply: (text, ending) =>
      ending === "refused"
        ? openaiResponse({ type: "refusal", refusal: text })
        : openaiResponse(
            { type: "output_text", text, annotations: [] },
            ending === "cut-off" && "max_output_tokens",
          ),
    events: (delta) => [
      { type: "response.created", response: { id: "resp_1", created_at: 1, model: "gpt" } },
      { type: "response.output_item.added", output_index: 0, item: { type: "message", id: "msg_1" } },
      { type: "response.output_text.delta", item_id: "msg_1", output_index: 0, delta },
      { type: "response.output_item.done", output_index: 0, item: { type: "message", id: "msg_1" } },
      { type: "response.completed", response: { usage: { input_tokens: 11, output_tokens: 7 } } },
    ],
    error: (message) => ({ error: { message, type: "error", code: null } }),
    overflow: "Your input exceeds the context window of this model.",
    schemaIn: (body) => body.text.format.schema,
  },
  gemini: {
    path: "/models/",
    keyHeader: "x-goog-api-key",
    reply: (text, ending) =>
      geminiResponse(text, { finished: "STOP", "cut-off": "MAX_TOKENS", refused: "SAFETY" }[ending]),
    events: (text) => [geminiResponse(text), geminiResponse("", "STOP")],
    error: (message) => ({ error: { code: 400, message, status: "ERROR" } }),
    overflow: "The input token count (1200000) exceeds the maximum number of tokens allowed (1048576).",
    schemaIn: ({ generationConfig }) =>
      generationConfig.responseSchema ?? generationConfig.responseJsonSchema,
  },
  "openai-compatible": {
    path: "/chat/completions",
    keyHeader: "authorization",
    reply: (content, ending) => ({
      choices: [
        {
          message: { role: "assistant", content },
          finish_reason: { finished: "stop", "cut-off": "length", refused: "content_filter" }[ending],
        },
      ],
      usage: chatUsage,
    }),
    events: (content) => [
      { choices: [{ delta: { role: "assistant", content } }] },
      { choices: [{ delta: {}, finish_reason: "stop" }], usage: chatUsage },
    ],
    error: (message) => ({ error: { message } }),
    overflow: "the request exceeds the available context size, try increasing it",
    schemaIn: (body) => body.response_format.json_schema.schema,
  },
  ollama: {
    path: "/api/chat",
    keyHeader: "authorization",
    // Ollama has no word for a refusal: the model says so in prose.
    reply: (text, ending) =>
      ollamaEnd(
        ending === "refused" ? "I cannot help with that." : text,
        ending === "cut-off" ? "length" : "stop",
      ),
    events: (content) => [{ message: { role: "assistant", content }, done: false }, ollamaEnd("", "stop")],
    error: (error) => ({ error }),
    overflow: "the input length exceeds the context length",
    schemaIn: (body) => body.format,
  },
};
