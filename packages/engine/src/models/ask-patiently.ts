import { setTimeout as sleep } from "node:timers/promises";
import { modelReplySchema, type Model, type ModelReply, type ModelRequest } from "@truegreen/core/models";
import { messageOf } from "@truegreen/core/text";
import { describeIssues } from "../project/store.js";

const DEFAULT_TIMEOUT_SECONDS = 300;
const DEFAULT_RETRIES = 2;
const FIRST_DELAY_MS = 1000;

/** Asks within the model's timeout, and again while it is busy. Rejects only when aborted. */
export async function askPatiently(
  model: Model,
  request: ModelRequest,
  mostSeconds = Infinity,
): Promise<Exclude<ModelReply, { outcome: "busy" }>> {
  const timeoutSeconds = Math.min(mostSeconds, model.limits?.timeout ?? DEFAULT_TIMEOUT_SECONDS);
  const retries = model.limits?.retries ?? DEFAULT_RETRIES;
  for (let attempt = 0; ; attempt += 1) {
    const reply = await askOnce(model, request, timeoutSeconds);
    if (reply.outcome !== "busy") return reply;
    const delayMs = reply.retryAfterMs ?? FIRST_DELAY_MS * 2 ** attempt;
    if (attempt === retries) {
      const attempts = attempt > 0 ? ` (asked ${attempt + 1} times)` : "";
      return { outcome: "unavailable", reason: reply.reason + attempts };
    }
    if (delayMs > timeoutSeconds * 1000) {
      const reason = `${reply.reason} (a wait of ${Math.ceil(delayMs / 1000)} s would pass the timeout)`;
      return { outcome: "unavailable", reason };
    }
    await sleep(delayMs, undefined, { signal: request.signal });
  }
}

async function askOnce(model: Model, request: ModelRequest, timeoutSeconds: number): Promise<ModelReply> {
  request.signal?.throwIfAborted();
  const ending = new AbortController();
  const end = () => ending.abort();
  const timer = setTimeout(end, timeoutSeconds * 1000);
  request.signal?.addEventListener("abort", end);
  // A model may ignore its signal, so the timeout does not wait for it.
  const silence = new Promise<ModelReply>((resolve) => {
    const reason = `No reply within ${timeoutSeconds} s. Raise this model's \`timeout\` if it needs longer.`;
    ending.signal.addEventListener("abort", () => resolve({ outcome: "unavailable", reason }));
  });
  try {
    const reply = modelReplySchema.safeParse(
      await Promise.race([silence, model.ask({ ...request, signal: ending.signal })]),
    );
    if (reply.success) return reply.data;
    return {
      outcome: "unavailable",
      reason: `\`ask\` did not give a ModelReply: ${describeIssues(reply.error)}`,
    };
  } catch (error) {
    return { outcome: "unavailable", reason: messageOf(error) };
  } finally {
    clearTimeout(timer);
    request.signal?.removeEventListener("abort", end);
    request.signal?.throwIfAborted();
  }
}
