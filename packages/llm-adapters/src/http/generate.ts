import {
  APICallError,
  type JSONSchema7,
  type LanguageModelV3,
  type LanguageModelV3CallOptions as Call,
  type LanguageModelV3GenerateResult as Generated,
} from "@ai-sdk/provider";
import type { ModelReply, ModelRequest } from "@truegreen/core/models";
import * as z from "zod";
import { failedReply, unfinishedReply } from "../failure.js";

type Ending = Pick<Generated, "finishReason" | "usage"> & { text: string };

export interface Settings extends Pick<Call, "maxOutputTokens" | "providerOptions"> {
  timeout?: number;
  /** False leaves the schema to the prompt. */
  structured?: boolean;
}

/** Node gives up on a response whose headers take longer than this, so a longer call must stream. */
const HEADERS_TIMEOUT_SECONDS = 300;

/** One attempt, through the interface that every provider of the AI SDK has. Retries are the engine's job. */
export async function generate(
  model: LanguageModelV3,
  { system, prompt, schema, signal }: ModelRequest,
  { timeout = 0, structured = true, ...settings }: Settings,
): Promise<ModelReply> {
  const shape = z.toJSONSchema(schema, { target: "draft-7" }) as JSONSchema7;
  const call: Call = {
    ...settings,
    prompt: [
      { role: "system", content: system },
      { role: "user", content: [{ type: "text", text: prompt }] },
    ],
    responseFormat: structured ? { type: "json", schema: shape } : undefined,
    abortSignal: signal,
  };
  try {
    return replyForEnding(await (timeout > HEADERS_TIMEOUT_SECONDS ? streamed : whole)(model, call));
  } catch (error) {
    return replyForError(error);
  }
}

async function whole(model: LanguageModelV3, call: Call): Promise<Ending> {
  const { content, finishReason, usage } = await model.doGenerate(call);
  const text = content.map((part) => (part.type === "text" ? part.text : "")).join("");
  return { text, finishReason, usage };
}

async function streamed(model: LanguageModelV3, call: Call): Promise<Ending> {
  let text = "";
  for await (const part of (await model.doStream(call)).stream) {
    if (part.type === "error") throw part.error;
    if (part.type === "text-delta") text += part.delta;
    if (part.type === "finish") return { ...part, text };
  }
  throw new Error("The stream broke off.");
}

function replyForEnding({ text, finishReason: { unified, raw }, usage: tokens }: Ending): ModelReply {
  const usage = { inputTokens: tokens.inputTokens.total, outputTokens: tokens.outputTokens.total };
  // Together calls an ordinary end "eos", which the client does not know.
  if (unified !== "stop" && raw !== "eos") return unfinishedReply(raw ?? unified, usage);
  return text ? { outcome: "answered", text, usage } : unfinishedReply("no text", usage);
}

function replyForError(error: unknown): ModelReply {
  if (!APICallError.isInstance(error)) {
    const { message } = Object(error) as { message?: unknown };
    const said = typeof message === "string" ? message : JSON.stringify(error);
    return failedReply({ message: said, status: statusInStream(error) });
  }
  const { message, statusCode: status, responseHeaders: headers, responseBody: body, url } = error;
  if (status === undefined) return { outcome: "busy", reason: `${message} (${new URL(url).origin})` };
  // A gateway can send an error with status 200, which the client reports only as invalid JSON.
  const detail = status === 200 || !message ? `${message} ${body ?? ""}` : message;
  return failedReply({ message: detail, status, headers, body });
}

const ANTHROPIC_STATUS: Record<string, number> = {
  rate_limit_error: 429,
  api_error: 500,
  overloaded_error: 529,
};

/** A stream has had its 200 by the time that it fails. This is the status that the error stands for. */
function statusInStream(error: unknown): number | undefined {
  const { statusCode, code, type } = Object(error) as Record<string, unknown>;
  return [statusCode, code, ANTHROPIC_STATUS[String(type)]]
    .map(Number)
    .find((status) => status >= 400 && status < 600);
}
