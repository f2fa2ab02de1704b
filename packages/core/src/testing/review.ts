import type { Model, ModelReply, ModelRequest } from "../models/model.js";
import { consensus } from "../review/consensus.js";
import type { Quorum, Review } from "../review/quorum.js";

type Scripted = string | ModelReply | Record<string, unknown>;

/** Text, an object to be sent as JSON, a whole `ModelReply`, or a function that gives one of these. */
export type ScriptedReply = Scripted | ((request: ModelRequest) => Scripted | Promise<Scripted>);

/** A model that gives these replies in turn, and repeats the last. `requests` holds what it was asked. */
export function scriptedModel(
  replies: readonly ScriptedReply[],
  overrides: Partial<Omit<Model, "ask">> = {},
): Model & { readonly requests: ModelRequest[] } {
  const requests: ModelRequest[] = [];
  return {
    name: "scripted",
    apiVersion: 1,
    ...overrides,
    requests,
    async ask(request) {
      const next = replies[requests.length] ?? replies.at(-1) ?? "";
      requests.push(request);
      const reply = typeof next === "function" ? await next(request) : next;
      if (typeof reply === "string") return { outcome: "answered", text: reply };
      return "outcome" in reply
        ? (reply as ModelReply)
        : { outcome: "answered", text: JSON.stringify(reply) };
    },
  };
}

export const aReview = (overrides: Partial<Review> = {}): Review => ({
  reviewer: "reviewer",
  verdict: "PASS",
  concerns: [],
  ...overrides,
});

/** A quorum whose consensus follows from its reviews, unless it is given too. */
export function aQuorum(overrides: Partial<Quorum> = {}): Quorum {
  const { reviews = [aReview()], minAvailable = 1 } = overrides;
  return {
    schemaVersion: 1,
    kind: "quorum",
    consensus: consensus(reviews, { minAvailable }),
    reason: "As the reviews say.",
    basis: "models",
    reviews,
    minAvailable,
    reviewedAt: "2025-01-01T00:00:00.000Z",
    run: { receipt: "a".repeat(64), head: "b".repeat(64), files: ["test/cart.test.js"], exit: 0 },
    calls: [],
    ...overrides,
  };
}
