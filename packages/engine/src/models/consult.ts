import type { Operation } from "@truegreen/core/contract";
import type { Model, ModelCall, Usage } from "@truegreen/core/models";
import { jsonInReply } from "@truegreen/core/review";
import { oneLine } from "@truegreen/core/text";
import pLimit from "p-limit";
import * as z from "zod";
import type { Project } from "../project/project.js";
import { describeIssues, readCache, writeCache } from "../project/store.js";
import { sha256 } from "../project/tree.js";
import { askPatiently } from "./ask-patiently.js";
import { fence, withoutEchoes, type Material } from "./fence.js";
import askAgain from "./prompts/again.md";
import materialRules from "./prompts/material.md";

export interface Question<Value> {
  /** Our own words, from a prompt file. Nothing from the project belongs here. */
  instructions: string;
  material: readonly Material[];
  /** An object with every field required: services reject `.optional()`, so use `.nullable()`. */
  schema: z.ZodType<Value>;
  /** Finds the value in a reply. Default: its JSON. */
  read?: (reply: string) => unknown;
  /** True where an overflow would be met by splitting the material. Only then is one remembered. */
  canSplit?: boolean;
}

export type Answer<Value> =
  | { outcome: "answered"; value: Value }
  | { outcome: "too-large" | "unavailable" | "dry-run"; reason: string };

export interface Consultation extends Operation {
  /** Record what would be sent, and send nothing. */
  dryRun?: boolean;
  /** Shortens the model's own timeout. */
  timeoutSeconds?: number;
}

export interface Consultant {
  readonly name: string;
  /** How much material one question should hold. */
  readonly maxPromptBytes: number;
  /** Every question so far, in the order asked. */
  readonly calls: readonly ModelCall[];
  /** Rejects only when aborted. */
  ask<Value>(question: Question<Value>): Promise<Answer<Value>>;
}

const DEFAULT_CONCURRENCY = 4;
/** About 100,000 tokens of code. */
const DEFAULT_PROMPT_BYTES = 400_000;
const LONGEST_REASON = 500;

/**
 * The one way to call a model: redacted, fenced, limited in time and number, cached, and checked against the schema.
 * A reply that cannot be read is asked for once more.
 */
export function consult(project: Project, model: Model, options: Consultation = {}): Consultant {
  const redact = project.secrets.mask;
  const inTurn = pLimit(model.limits?.concurrency ?? DEFAULT_CONCURRENCY);
  const calls: ModelCall[] = [];

  async function ask<Value>(question: Question<Value>): Promise<Answer<Value>> {
    const { instructions, schema, read = (reply: string) => jsonInReply(reply, schema) } = question;
    const material = question.material.map(({ title, text }) => ({
      title: redact(title),
      text: text && redact(text),
    }));
    const shape = JSON.stringify(z.toJSONSchema(schema, { io: "input" }));
    const sent = { system: [instructions, materialRules, shape].join("\n"), prompt: fence(material) };
    const bytes = Buffer.byteLength(sent.system + sent.prompt);
    const call: ModelCall = { model: model.name, outcome: "cached", bytes, usage: {} };
    calls.push(call);

    const fail = (outcome: "too-large" | "unavailable", why: string) => {
      const reason = oneLine(redact(why)).slice(0, LONGEST_REASON);
      Object.assign(call, { outcome, reason });
      return { outcome, reason };
    };

    if (options.dryRun) {
      Object.assign(call, { outcome: "dry-run", sent });
      return { outcome: "dry-run", reason: "A dry run: nothing was sent." };
    }
    const content = question.material.map(({ title, text, cacheAs }) => [title, cacheAs ?? text]);
    const entry = `models/${sha256(JSON.stringify([model.name, model.fingerprint, sent.system, content]))}.json`;
    const kept = readCache(project, entry, cacheEntrySchema);
    if (kept && "tooLarge" in kept) return { outcome: "too-large", reason: (call.reason = kept.tooLarge) };
    const remembered = kept && schema.safeParse(read(kept.text));
    if (remembered?.success) return { outcome: "answered", value: remembered.data };

    let fault = "";
    for (const prompt of [sent.prompt, `${sent.prompt}\n\n${askAgain}`]) {
      const request = { ...sent, prompt, schema, signal: options.signal };
      const reply = await inTurn(() => askPatiently(model, request, options.timeoutSeconds));
      call.usage = totalUsage(call.usage, reply.usage);
      if (reply.outcome !== "answered") {
        const failure = fail(reply.outcome, reply.reason);
        if (failure.outcome === "too-large" && question.canSplit)
          writeCache(project, entry, { tooLarge: failure.reason });
        return failure;
      }
      const text = redact(withoutEchoes(reply.text));
      const found = read(text);
      const parsed = schema.safeParse(found);
      if (parsed.success) {
        call.outcome = "answered";
        writeCache(project, entry, { text });
        return { outcome: "answered", value: parsed.data };
      }
      fault = found === undefined ? text.trim() || "it is empty" : describeIssues(parsed.error);
    }
    return fail("unavailable", `The reply cannot be read (asked twice): ${fault.slice(0, 200)}`);
  }

  return {
    name: model.name,
    maxPromptBytes: model.limits?.maxPromptBytes ?? DEFAULT_PROMPT_BYTES,
    calls,
    ask,
  };
}

/** An overflow is remembered too, so that a repeat goes straight to the parts. */
const cacheEntrySchema = z.union([z.object({ text: z.string() }), z.object({ tooLarge: z.string() })]);

function totalUsage(earlier: Usage, later: Usage = {}): Usage {
  const total = { ...earlier };
  for (const kind of ["inputTokens", "outputTokens"] as const) {
    if (later[kind] !== undefined) total[kind] = (total[kind] ?? 0) + later[kind];
  }
  return total;
}
