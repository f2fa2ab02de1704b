import type { LanguageModelV3 } from "@ai-sdk/provider";
import type { Model, ModelLimits } from "@truegreen/core/models";

/** A language model from any provider of the AI SDK, version 6. */
export interface AiSdkModel {
  readonly specificationVersion: string;
  readonly provider: string;
  readonly modelId: string;
}

/** Makes a `Model` of an AI SDK model object. */
export function aiSdkModel(name: string, model: AiSdkModel, limits?: ModelLimits): Model {
  return {
    name,
    apiVersion: 1,
    fingerprint: `${model.provider} ${model.modelId}`,
    limits,
    async ask(request) {
      if (model.specificationVersion !== "v3") {
        const reason = `This model has specification ${model.specificationVersion}. Use its provider's release for AI SDK 6.`;
        return { outcome: "unavailable", reason };
      }
      const { generate } = await import("./http/generate.js");
      const reply = await generate(model as LanguageModelV3, request, { timeout: limits?.timeout });
      // Services quote a wrong key back, and this one is not known, so it could not be masked.
      const [refusal] = ("reason" in reply && /^HTTP 40[13]\b/.exec(reply.reason)) || [];
      if (!refusal) return reply;
      return { outcome: "unavailable", reason: `${refusal}: ${model.provider} refused this model's key.` };
    },
  };
}
