import type { ModelReply, Usage } from "@truegreen/core/models";

const OVERFLOW =
  /prompt is too long|context[_ ](length|size|window)|input token count|input (is )?too (long|large)|exceeds the maximum length|request too large/i;
/** These come as 429 too, and no wait cures them. */
const OUT_OF_CREDIT = /insufficient_quota|billing_hard_limit|credit balance|spend(ing)? (cap|limit)/i;
const LONGEST_DETAIL = 2000;

export interface Failure {
  message: string;
  status?: number;
  headers?: Readonly<Record<string, string>>;
  body?: string;
}

/** The start of a text. The word at the cut goes whole: a part of a key would escape masking. */
export const headOf = (text: string, length: number): string =>
  text.length > length ? text.slice(0, length).replace(/[\w+/=.~-]+$/, "") : text;

/** The end of a text, cut in the same way. */
export const tailOf = (text: string, length: number): string =>
  text.length > length ? text.slice(-length).replace(/^[\w+/=.~-]+/, "") : text;

/** Sorts a failure into one that a smaller prompt would cure, one that waiting would, and the rest. */
export function failedReply({ message, status, headers = {}, body = "" }: Failure): ModelReply {
  const reason = [status && `HTTP ${status}`, headOf(message.trim(), LONGEST_DETAIL)]
    .filter(Boolean)
    .join(": ");
  const said = `${message}\n${body}`;
  const isPassing = status !== undefined && (status === 408 || status === 429 || status >= 500);
  // Gemini words a rate limit as a token count, and says when to come back.
  const retryAfterMs = isPassing ? serverDelayMs(headers, body) : undefined;
  if (status === 413 || (retryAfterMs === undefined && OVERFLOW.test(said))) {
    return { outcome: "too-large", reason };
  }
  if (isPassing && !OUT_OF_CREDIT.test(said)) return { outcome: "busy", reason, retryAfterMs };
  return { outcome: "unavailable", reason };
}

function serverDelayMs(headers: Readonly<Record<string, string>>, body: string): number | undefined {
  const delays = [
    Number(headers["retry-after-ms"]),
    Number(headers["retry-after"]) * 1000,
    Date.parse(headers["retry-after"] ?? "") - Date.now(),
    Number(/"retryDelay"\s*:\s*"([\d.]+)s"/.exec(body)?.[1]) * 1000,
  ];
  return delays.find((delay) => delay >= 0);
}

/** The reply of a model that stopped for any reason but having finished. What it wrote may look whole. */
export function unfinishedReply(stop: string, usage?: Usage): ModelReply {
  if (/context_window/.test(stop)) {
    return { outcome: "too-large", reason: "The reply was cut off by the model's context window.", usage };
  }
  const reason = /length|max_?(output_)?tokens/i.test(stop)
    ? `The reply was cut off (${stop}). Raise this model's \`maxOutputTokens\`.`
    : /filter|refus|safety/i.test(stop)
      ? `The model refused (${stop}).`
      : `The reply did not finish (${stop}).`;
  return { outcome: "unavailable", reason, usage };
}
