import type { ModelReply, ModelRequest } from "@truegreen/core/models";
import {
  APICallError,
  asSchema,
  generateText,
  streamText,
  wrapLanguageModel,
  type LanguageModelMiddleware,
  type StepResult,
  type ToolSet,
} from "ai";
import { failedReply, unfinishedReply } from "../failure.js";

export type LanguageModelV3 = Parameters<typeof wrapLanguageModel>[0]["model"];
type Call = Parameters<typeof generateText>[0];
type Ending = Pick<StepResult<ToolSet>, "text" | "finishReason" | "rawFinishReason" | "usage">;

export interface Settings extends Pick<Call, "maxOutputTokens" | "providerOptions"> {
  timeout?: number;
  /** False leaves the schema to the prompt. */
  structured?: boolean;
}

/** Node gives up on a response whose headers take longer than this, so a longer call must stream. */
const HEADERS_TIMEOUT_SECONDS = 300;

/** One attempt through the AI SDK. Its own retries are off: they ignore long delays and retry a spent quota. */
export async function generate(
  model: LanguageModelV3,
  { system, prompt, schema, signal }: ModelRequest,
  { timeout = 0, structured = true, ...settings }: Settings,
): Promise<ModelReply> {
  const format = structured
    ? ({ type: "json", schema: await asSchema(schema).jsonSchema } as const)
    : undefined;
  const shaped: LanguageModelMiddleware = {
    specificationVersion: "v3",
    transformParams: ({ params }) => Promise.resolve({ ...params, responseFormat: format }),
  };
  const wrapped = wrapLanguageModel({ model, middleware: [shaped, withoutWarnings] });
  const call = { ...settings, model: wrapped, system, prompt, maxRetries: 0, abortSignal: signal };
  try {
    const ending = await (timeout > HEADERS_TIMEOUT_SECONDS ? streamed(call) : generateText(call));
    const usage = { inputTokens: ending.usage.inputTokens, outputTokens: ending.usage.outputTokens };
    const stop = ending.rawFinishReason ?? ending.finishReason;
    if (ending.finishReason !== "stop") return unfinishedReply(stop, usage);
    return ending.text
      ? { outcome: "answered", text: ending.text, usage }
      : unfinishedReply("no text", usage);
  } catch (error) {
    return replyForError(error);
  }
}

async function streamed(call: Parameters<typeof streamText>[0]): Promise<Ending> {
  const result = streamText({ ...call, onError: () => undefined });
  for await (const part of result.fullStream) if (part.type === "error") throw part.error;
  const [step] = await result.steps;
  if (!step) throw new Error("The stream was empty.");
  return step;
}

function replyForError(error: unknown): ModelReply {
  if (!APICallError.isInstance(error)) {
    const { message } = Object(error) as { message?: unknown };
    return failedReply({ message: typeof message === "string" ? message : JSON.stringify(error) });
  }
  const { message, statusCode: status, responseHeaders: headers, responseBody: body, url } = error;
  if (status === undefined) return { outcome: "busy", reason: `${message} (${new URL(url).origin})` };
  // A gateway can send an error with status 200, which the SDK reports only as invalid JSON.
  const detail = status === 200 || !message ? `${message} ${body ?? ""}` : message;
  return failedReply({ message: detail, status, headers, body });
}

/** The SDK prints warnings to stdout, where they would spoil a document. */
const withoutWarnings: LanguageModelMiddleware = {
  specificationVersion: "v3",
  wrapGenerate: async ({ doGenerate }) => ({ ...(await doGenerate()), warnings: [] }),
  async wrapStream({ doStream }) {
    const result = await doStream();
    const stream: typeof result.stream = result.stream.pipeThrough(
      new TransformStream({
        transform(part, next) {
          next.enqueue(part.type === "stream-start" ? { ...part, warnings: [] } : part);
        },
      }),
    );
    return { ...result, stream };
  },
};
